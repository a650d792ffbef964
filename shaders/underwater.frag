uniform float uWater; // its height over the eye

void main() {
    vec3 behind = pointBehind();
    float inWater = length(behind) * min(uWater / max(behind.y, 1e-4), 1.0);
    float murk = murkOf(2.0 + 0.4 * inWater);
    fragment = vec4(finish(waterColor(0.8 * murk, 1.0)), 1.0) * murk;
}
