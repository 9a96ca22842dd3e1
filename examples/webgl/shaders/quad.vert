out float across;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    across = corner.x;
    gl_Position = vec4(model * vec3(corner - 0.5, 1.0), 0.0, 1.0);
}
