// Shared by every fragment shader. Colours are linear until finish(); positions are relative to the eye.
uniform vec3 uToSun;
uniform float uHorizon;
uniform mat4 uToShadowMap;
uniform float uShadowTexel; // in metres
uniform sampler2DShadow uShadowMap;

// A gamma of 2 is close enough to sRGB, and much cheaper without a GPU.
vec3 toLinear(vec3 color) { return color * color; }
#define LINEAR(r, g, b) (vec3(r * r, g * g, b * b) / 65025.0)

const vec3 sunColor = LINEAR(0xff, 0xd8, 0xa8);
const vec3 skyColor = LINEAR(0xc4, 0xb5, 0xfd);
const vec3 belowColor = LINEAR(0x3b, 0x16, 0x76);
const vec3 zenithColor = LINEAR(0x7f, 0x86, 0xe6);
const vec3 hazeColor = LINEAR(0xf3, 0xdb, 0xe4);

vec3 skyToward(vec3 direction) {
    float up = max(direction.y, 0.0);
    vec3 color = mix(mix(hazeColor, skyColor, min(up * 5.0, 1.0)), zenithColor, clamp(up * 1.5 - 0.2, 0.0, 1.0));
    float sunward = max(dot(direction, uToSun), 0.0);
    sunward *= sunward;
    return mix(color, sunColor, 0.6 * sunward * sunward);
}

float sunlightAt(vec3 position, vec3 normal) {
    vec3 at = (uToShadowMap * vec4(position + normal * (1.6 * uShadowTexel), 1.0)).xyz;
    vec2 fromMiddle = abs(at.xy - 0.5);
    float fade = smoothstep(0.45, 0.5, max(fromMiddle.x, fromMiddle.y));
#if HIGH_QUALITY
    vec2 texel = 1.0 / vec2(textureSize(uShadowMap, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        lit += 0.25 * texture(uShadowMap, at + vec3((vec2(i & 1, i >> 1) - 0.5) * texel, 0.0));
    }
#else
    float lit = texture(uShadowMap, at);
#endif
    return max(lit, fade);
}

vec3 lightAt(vec3 position, vec3 normal) {
    float facing = max(dot(normal, uToSun), 0.0);
    // Sunlit ground throws a little of its light back up.
    vec3 ambient = mix(belowColor + 0.16 * sunColor, 0.5 * skyColor + vec3(0.05, 0.12, 0.08), 0.5 + 0.5 * normal.y);
    return ambient + sunColor * (1.1 * facing * sunlightAt(position, normal));
}

vec3 finish(vec3 color) {
    vec3 over = max(color - 0.7, 0.0);
    return sqrt(min(color, 0.7) + over * 0.3 / (0.3 + over));
}

vec3 fogged(vec3 color, vec3 position) {
    float range = length(position);
    float haze = 0.3 * range / (range + 0.4 * uHorizon);
    float fog = clamp((range / uHorizon - 0.25) / 0.7, 0.0, 1.0);
    return mix(mix(color, 0.7 * skyColor, haze), skyToward(position / range), fog);
}
