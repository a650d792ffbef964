layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aNormalAndCorner;
layout(location = 2) in float aMaterial;
uniform mat4 uViewProjection;
uniform float uPixel;          // its width at a distance of one
out vec3 vPosition;
out vec3 vNormal;
out vec4 vFog;
out vec3 vInGrid;
out vec3 vGridNormal;
flat out vec2 vRoundAndScale;
out vec2 vOnFace;
// Marks are drawn over the same triangles, and must get the same depth.
invariant gl_Position;


void main() {
    mat4 model = placing();
    vec3 normal = normalize(aNormalAndCorner.xyz);
    int corner = int(aNormalAndCorner.w) - 1; // as BlockVertex has it, less one
    vInGrid = aPosition;
    if (corner >= 0) {
        vec3 across = abs(normal);
        vec3 outward = across.zxy * ((corner & 1) != 0 ? 1.0 : -1.0) + across.yzx * ((corner & 2) != 0 ? 1.0 : -1.0);
        vInGrid += outward * (0.06 * uPixel * length((model * vec4(aPosition, 1.0)).xyz) / length(model[0].xyz));
    }
    vPosition = (model * vec4(vInGrid, 1.0)).xyz;
    vNormal = normalize(mat3(model) * normal);
    float scale = useMaterial(aMaterial, corner == -3);
    vOnFace = patternPlace(vInGrid, normal) * scale;
    vFog = fogAt(vPosition);
    vGridNormal = normal;
    vRoundAndScale = vec2(corner == -2 ? 1.0 : 0.0, scale);
    // Light and shadow are those of the place where it rests.
    vec3 sway = swayAt(vPosition);
#ifdef MARK
    // A bent mark does not lie quite in the face that it marks.
    sway += vNormal * min(0.05 * length(sway), 0.03);
#endif
    gl_Position = uViewProjection * vec4(vPosition + sway, 1.0);
}
