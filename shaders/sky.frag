in vec3 vDirection;
out vec4 fragment;

void main() {
    vec3 direction = normalize(vDirection);
    float disc = smoothstep(0.9990, 0.9996, dot(direction, uToSun));
    fragment = vec4(finish(skyToward(direction) + 4.0 * disc * sunColor), 1.0);
}
