// Draws the square from (-1, -1) to (1, 1), as the attribute `corner`, once for each upload.
// Returns each picture as RGBA floats, bottom row first.
// An upload is { uniforms: [{ name, call, data }] } or { block: { name, bytes } }.
function run({ version, vertex, fragment, width, height, uploads }) {
  const gl = document.createElement("canvas").getContext(version === 1 ? "webgl" : "webgl2");
  if (!gl) throw new Error(`no WebGL ${version}`);
  const program = link(gl, vertex, fragment);
  bindFloatTarget(gl, version, width, height);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, -1, 1, 1, 1]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

  return uploads.map(({ uniforms = [], block }) => {
    for (const uniform of uniforms) setUniform(gl, program, uniform);
    if (block) setBlock(gl, program, block);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    const pixels = new Float32Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, pixels);
    check(gl, "drawing");
    return Array.from(pixels);
  });
}

function check(gl, doing) {
  const error = gl.getError();
  if (error) throw new Error(`error 0x${error.toString(16)} from ${doing}`);
}

function link(gl, vertex, fragment) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "corner");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  return program;
}

function bindFloatTarget(gl, version, width, height) {
  for (const name of version === 1 ? ["OES_texture_float", "WEBGL_color_buffer_float"] : ["EXT_color_buffer_float"]) {
    if (!gl.getExtension(name)) throw new Error(`no ${name}`);
  }
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, version === 1 ? gl.RGBA : gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.viewport(0, 0, width, height);
  check(gl, "making a float target");
}

function setUniform(gl, program, { name, call, data }) {
  // WebGL ignores an upload to no location, which would hide a wrong name.
  const location = gl.getUniformLocation(program, name);
  if (!location) throw new Error(`no uniform ${name}`);
  if (call.startsWith("uniformMatrix")) gl[call](location, false, data);
  else gl[call](location, data);
  check(gl, `${call} for ${name}`);
}

function setBlock(gl, program, { name, bytes }) {
  const index = gl.getUniformBlockIndex(program, name);
  if (index === gl.INVALID_INDEX) throw new Error(`no block ${name}`);
  gl.uniformBlockBinding(program, index, 0);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, new Uint8Array(bytes), gl.STATIC_DRAW);
  check(gl, `uploading ${name}`);
}
