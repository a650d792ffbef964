layout(location = 0) in vec4 aFromAndWidth; // in pixels
layout(location = 1) in vec4 aToAndOnTop;
layout(location = 2) in vec4 aColor;
uniform mat4 uViewProjection;
uniform float uPixel; // its width at a distance of one
uniform vec4 uFlatView; // without perspective, the way that it looks and a pixel's width; else zero
flat out vec4 vColor;

// A strip of four vertices that faces the eye, since core OpenGL has no wide lines. A line of no length is a square.
void main() {
    vec3 end = gl_VertexID < 2 ? aFromAndWidth.xyz : aToAndOnTop.xyz;
    bool isFlat = uFlatView.w > 0.0;
    vec3 across = cross(aToAndOnTop.xyz - aFromAndWidth.xyz, isFlat ? uFlatView.xyz : end);
    vec3 side = across / max(length(across), 1e-9) * ((gl_VertexID & 1) == 0 ? -0.5 : 0.5);
    if (aFromAndWidth.xyz == aToAndOnTop.xyz) {
        mat3 rows = transpose(mat3(uViewProjection));
        side = normalize(rows[0]) * (float(gl_VertexID & 1) - 0.5) + normalize(rows[1]) * (float(gl_VertexID >> 1) - 0.5);
    }
    vec3 place = end + side * aFromAndWidth.w * (isFlat ? uFlatView.w : uPixel * length(end));
    gl_Position = uViewProjection * vec4(isFlat ? place - 0.05 * uFlatView.xyz : place * 0.994, 1.0);
    gl_Position.z = mix(gl_Position.z, -0.99 * gl_Position.w, aToAndOnTop.w);
    vColor = aColor;
}
