uniform sampler2D uGround; // its broad patches serve as clouds
uniform float uClouds;
uniform float uStars;
in vec3 vDirection;
out vec4 fragment;

// One cell in a hundred of a grid around the eye has a star.
float starsToward(vec3 direction) {
    vec3 cell = floor(direction * 130.0);
    vec3 mixed = fract(cell * vec3(0.1031, 0.11369, 0.13787));
    mixed += dot(mixed, mixed.yzx + 19.19);
    float chance = fract((mixed.x + mixed.y) * mixed.z);
    float spot = 1.0 - smoothstep(0.0, 0.26, length(direction * 130.0 - cell - 0.5));
    return max(chance - 0.96, 0.0) * 22.0 * spot * smoothstep(0.03, 0.25, direction.y);
}

void main() {
    vec3 direction = normalize(vDirection);
    float disc = smoothstep(0.9990, 0.9996, dot(direction, uToSun));
    // Clouds thin out toward the horizon, where fogged ground must match the bare sky.
    vec2 onCeiling = direction.xz / (max(direction.y, 0.0) + 0.16) * vec2(0.17, 0.25);
    float cloud = texture(uGround, onCeiling).a;
#if HIGH_QUALITY
    cloud += 0.22 * (texture(uGround, 3.3 * onCeiling).a - 0.5);
#endif
    float cover = 0.8 * smoothstep(0.52, 0.72, cloud + uClouds) * smoothstep(0.06, 0.3, direction.y);
    vec3 clear = skyToward(direction);
    if (uStars > 0.0) {
        clear += starsToward(direction) + 0.6 * disc;
    }
    fragment = vec4(finish(mix(clear, mix(uHazeColor, uSunColor, 0.35), cover) + 4.0 * disc * uSunColor * (1.0 - 5.0 * max(uClouds, 0.0))), 1.0);
}
