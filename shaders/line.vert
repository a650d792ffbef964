uniform mat4 uViewProjection;
uniform vec3 uFrom;
uniform vec3 uTo;
uniform float uWidth; // at a distance of one

// A strip of four vertices that faces the eye, since core OpenGL has no wide lines.
void main() {
    vec3 end = gl_VertexID < 2 ? uFrom : uTo;
    vec3 side = normalize(cross(uTo - uFrom, end)) * ((gl_VertexID & 1) == 0 ? -0.5 : 0.5);
    gl_Position = uViewProjection * vec4((end + side * uWidth * length(end)) * 0.994, 1.0);
}
