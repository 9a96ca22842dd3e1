precision mediump float;
in float across;
out vec4 color;

void main() {
    color = vec4(paint.color * (paint.fades ? across : 1.0), 1.0);
}
