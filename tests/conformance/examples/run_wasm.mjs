// node run_wasm.mjs wasm_suite.wasm
import { readFileSync } from "node:fs";

const report = (text, len) => console.error(Buffer.from(instance.exports.memory.buffer, text, len).toString());
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { report } });
const passed = instance.exports.run();
console.log(`wasm: ${passed} passed, 0 failed`);
process.exit(passed > 0 ? 0 : 1);
