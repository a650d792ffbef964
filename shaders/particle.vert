layout(location = 0) in vec4 aPlaceAndSize;
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec2 aTurnAndChip;
uniform mat4 uViewProjection;
uniform float uDrawnShare; // of the puffs; the others' share of the cloud goes to these
out vec2 vCorner;
out vec4 vColor;
flat out vec3 vDepthSizeAndChip;

void main() {
    vec3 centre = aPlaceAndSize.xyz;
    float size = aPlaceAndSize.w;
    bool isChip = aTurnAndChip.y > 0.5;
    vec3 away = normalize(centre);
    vec3 right = normalize(cross(away, vec3(0.0, 1.0, 0.0)));
    vec2 turn = vec2(cos(aTurnAndChip.x), sin(aTurnAndChip.x));
    vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 flattened = vCorner * vec2(1.0, isChip ? 0.45 + 0.4 * abs(turn.x) : 1.0);
    vec2 across = mat2(turn, -turn.y, turn.x) * flattened;
    vec3 outward = right * across.x + cross(right, away) * across.y;

    // A puff around the eye would only blind it.
    float opacity = aColor.a * (isChip ? 1.0 : clamp(length(centre) / size * 0.5 - 0.75, 0.0, 1.0));
    if (!isChip) {
        opacity = fract(aColor.r * 977.0) < uDrawnShare ? 1.0 - pow(1.0 - opacity, inversesqrt(uDrawnShare)) : 0.0;
    }
    // Light passes through dust, so its far side is lit too.
    vec3 normal = normalize(0.6 * outward - 0.4 * away + (isChip ? 0.4 : 0.9) * uToSun);
    vec3 lit = daylight(normal, max(skyLightAt(centre + vec3(0.0, 0.3, 0.0), 1.0), 0.3), sunlightAt(centre + 0.5 * size * outward, uToSun, length(centre)));
    vec4 fog = fogAt(centre);
    vColor = vec4(finish(toLinear(aColor.rgb) * lit * fog.a + fog.rgb), opacity);
    gl_Position = opacity > 0.004 ? uViewProjection * vec4(centre + outward * size, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    vDepthSizeAndChip = vec3((uViewProjection * vec4(centre, 1.0)).w, size, aTurnAndChip.y);
}
