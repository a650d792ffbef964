// Shared by the shaders that draw on blocks. Patterns go by position in the block's own grid, so that they run on across
// blocks and stay put on a piece.
in vec3 vPosition;
in vec3 vNormal;
in vec4 vFog;
in vec3 vInGrid;
in vec3 vGridNormal;
flat in vec4 vMaterial;
flat in float vRound;
in vec2 vOnFace;
out vec4 fragment;

// A curved face takes the nearest of the three projections.
vec2 onAnyFace() {
    vec3 weight = abs(vGridNormal);
    return vRound < 0.5 ? vOnFace : weight.y > max(weight.x, weight.z) ? vInGrid.xz : weight.x > weight.z ? vInGrid.zy : vInGrid.xy;
}
