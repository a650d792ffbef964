// Shared by the shaders that draw on blocks. Patterns go by position in the block's own grid, so that they run on across
// blocks and stay put on a piece.
uniform mat4 uModel;
in vec3 vPosition;
in vec3 vInGrid;
in vec3 vGridNormal;
flat in vec4 vMaterial;
flat in float vRound;
out vec4 fragment;

// On a wall or a slope, rows lie level and are not stretched.
vec2 onFlatFace(vec3 normal) {
    vec3 along = abs(normal.y) > 0.99 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    return vec2(dot(vInGrid, along), dot(vInGrid, cross(normal, along)));
}

vec3 toWorld(vec3 gridNormal) { return normalize(mat3(uModel) * gridNormal); }
