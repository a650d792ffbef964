uniform sampler2D uGround; // its broad patches serve as clouds
in vec3 vDirection;
out vec4 fragment;

void main() {
    vec3 direction = normalize(vDirection);
    float disc = smoothstep(0.9990, 0.9996, dot(direction, uToSun));
    // Clouds thin out toward the horizon, where fogged ground must match the bare sky.
    vec2 onCeiling = direction.xz / (max(direction.y, 0.0) + 0.16) * vec2(0.17, 0.25);
    float cloud = texture(uGround, onCeiling).a;
#if HIGH_QUALITY
    cloud += 0.22 * (texture(uGround, 3.3 * onCeiling).a - 0.5);
#endif
    float cover = 0.8 * smoothstep(0.52, 0.72, cloud) * smoothstep(0.06, 0.3, direction.y);
    fragment = vec4(finish(mix(skyToward(direction), mix(hazeColor, sunColor, 0.35), cover) + 4.0 * disc * sunColor), 1.0);
}
