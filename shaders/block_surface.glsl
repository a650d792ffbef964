// Shared by the shaders that draw on blocks. Patterns go by position in the block's own grid, so that they run on across
// blocks and stay put on a piece.
in vec3 vPosition;
in vec3 vNormal;
in vec4 vFog;
in vec3 vInGrid;
in vec3 vGridNormal;
flat in vec2 vRoundAndScale; // whether the face is curved, and the pattern's repeats in a metre
in vec2 vOnFace;
out vec4 fragment;

// A curved face takes the nearest of the three projections.
vec2 onAnyFace() {
    vec3 weight = abs(vGridNormal);
    vec3 at = vInGrid * vRoundAndScale.y;
    return vRoundAndScale.x < 0.5 ? vOnFace : weight.y > max(weight.x, weight.z) ? at.xz : weight.x > weight.z ? at.zy : at.xy;
}
