uniform vec4 uPart; // of the screen: its low corner, and its high one
out vec2 vOnScreen;

void main() {
    gl_Position = vec4(mix(uPart.xy, uPart.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0, 1.0);
    vOnScreen = 0.5 + 0.5 * gl_Position.xy;
}
