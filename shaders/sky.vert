uniform mat4 uFromScreen;
out vec3 vDirection;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    vDirection = (uFromScreen * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
