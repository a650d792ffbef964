layout(location = 0) in vec4 aFromAndWidth; // in pixels
layout(location = 1) in vec4 aToAndOnTop;
layout(location = 2) in vec4 aColor;
uniform mat4 uViewProjection;
uniform float uPixel; // its width at a distance of one
flat out vec4 vColor;

// A strip of four vertices that faces the eye, since core OpenGL has no wide lines.
void main() {
    vec3 end = gl_VertexID < 2 ? aFromAndWidth.xyz : aToAndOnTop.xyz;
    vec3 side = normalize(cross(aToAndOnTop.xyz - aFromAndWidth.xyz, end)) * ((gl_VertexID & 1) == 0 ? -0.5 : 0.5);
    gl_Position = uViewProjection * vec4((end + side * aFromAndWidth.w * uPixel * length(end)) * 0.994, 1.0);
    gl_Position.z = mix(gl_Position.z, -0.99 * gl_Position.w, aToAndOnTop.w);
    vColor = aColor;
}
