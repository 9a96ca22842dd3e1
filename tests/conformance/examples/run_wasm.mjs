// node run_wasm.mjs wasm_suite.wasm +simd128|-simd128
import { readFileSync } from "node:fs";

const report = (text, len) => console.error(Buffer.from(instance.exports.memory.buffer, text, len).toString());
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { report } });
const passed = instance.exports.run();
const built = instance.exports.uses_simd128() ? "+simd128" : "-simd128";
console.log(`wasm, ${built}: ${passed} structs agree with the compilers`);
process.exit(passed > 0 && built === process.argv[3] ? 0 : 1);
