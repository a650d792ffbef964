// The renderer's map of stains.
uniform sampler2D uStains;
uniform bool uHasStains;
uniform vec3 uEyeOnStains;

const float stainsSide = 512.0; // as in StainTexture

vec4 stainAt(vec3 position) {
    float within = clamp((0.47 * stainsSide - max(abs(position.x), abs(position.z))) * 0.05, 0.0, 1.0);
    return textureLod(uStains, (position.xz + uEyeOnStains.xz) / stainsSide, 0.0) * within;
}
