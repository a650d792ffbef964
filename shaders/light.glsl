// Shared by the shaders that draw the world. Colours are linear until finish(); positions are relative to the eye.
uniform vec3 uToSun;
uniform float uHorizon;
uniform mat4 uToShadowMap;
uniform float uShadowTexel; // in metres
uniform float uShadowRange;
uniform sampler2DShadow uShadowMap;
uniform sampler3D uSkyLight;
uniform vec3 uLitMiddle;
uniform vec3 uLitSize;
uniform vec3 uEyeInTile; // the eye's place, less whole repeats of the widest texture

// A gamma of 2 is close enough to sRGB, and much cheaper without a GPU.
vec3 toLinear(vec3 color) { return color * color; }
#define LINEAR(r, g, b) (vec3(r * r, g * g, b * b) / 65025.0)

const vec3 sunColor = LINEAR(0xff, 0xd8, 0xa8);
const vec3 skyColor = LINEAR(0xc4, 0xb5, 0xfd);
const vec3 belowColor = LINEAR(0x3b, 0x16, 0x76);
const vec3 glowColor = LINEAR(0x5b, 0x21, 0xb6);
const vec3 lampColor = LINEAR(0xfd, 0xba, 0x74);
const float lampReach = 24.0;
const vec3 zenithColor = LINEAR(0x7f, 0x86, 0xe6);
const vec3 hazeColor = LINEAR(0xf3, 0xdb, 0xe4);

vec3 skyToward(vec3 direction) {
    float up = max(direction.y, 0.0);
    vec3 color = mix(mix(hazeColor, skyColor, min(up * 5.0, 1.0)), zenithColor, clamp(up * 1.5 - 0.2, 0.0, 1.0));
    float sunward = max(dot(direction, uToSun), 0.0);
    sunward *= sunward;
    return mix(color, sunColor, 0.6 * sunward * sunward);
}

float sunlightAt(vec3 position, vec3 normal, float range) {
    vec3 at = (uToShadowMap * vec4(position + normal * (1.6 * uShadowTexel), 1.0)).xyz;
    vec2 fromMiddle = abs(at.xy - 0.5);
    float fade = clamp(max(max(fromMiddle.x, fromMiddle.y) * 20.0 - 9.0, range / uShadowRange * 5.0 - 4.0), 0.0, 1.0);
#if HIGH_QUALITY
    vec2 texel = 1.0 / vec2(textureSize(uShadowMap, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        lit += 0.25 * textureLod(uShadowMap, at + vec3((vec2(i & 1, i >> 1) - 0.5) * texel, 0.0), 0.0);
    }
#else
    float lit = textureLod(uShadowMap, at, 0.0);
#endif
    return max(lit, fade);
}

// Toward the rim of the box where sky light is known, it gives way to a guess.
float skyLightAt(vec3 position, float guess) {
    vec3 toRim = 0.5 * uLitSize - abs(position - uLitMiddle);
    float known = clamp((min(min(toRim.x, toRim.z), toRim.y) - 1.0) / 8.0, 0.0, 1.0);
    return mix(guess, textureLod(uSkyLight, ((position + uEyeInTile) / uLitSize).xzy, 0.0).r, known);
}

vec3 daylight(vec3 normal, float sky, float sunlight) {
    // Sunlit ground throws a little of its light back up.
    vec3 ambient = mix(belowColor + 0.16 * sunColor, 0.5 * skyColor + vec3(0.05, 0.12, 0.08), 0.5 + 0.5 * normal.y);
    // The sun also goes where sky light does not, if the shadow map is too coarse or does not reach.
    float sun = 1.1 * max(dot(normal, uToSun), 0.0) * sunlight * min(1.6 * sky, 1.0);
    return ambient * (sky * sky * sky) + 0.08 * glowColor * (1.0 - sky) + sunColor * sun;
}

// `lift` is how far out from the surface the air that lights it lies.
vec3 lightAt(vec3 position, vec3 normal, float lift, float guessedSky) {
    float sky = skyLightAt(position + normal * lift, guessedSky);
    float range = length(position);
    float near = max(1.0 - range * (1.0 / lampReach), 0.0);
#if HIGH_QUALITY
    // The lamp goes by the air a step out from the surface, or it would light up every shaded corner.
    float dark = 1.0 - smoothstep(0.2, 0.7, skyLightAt(position * max(1.0 - 1.2 / range, 0.0) + normal * lift, guessedSky));
#else
    float dark = clamp(1.3 - 2.6 * sky, 0.0, 1.0);
#endif
    float lamp = 0.6 * dark * (1.0 - sky) * near * near * (0.3 + 0.7 * max(-dot(normal, position) / range, 0.0));
    return daylight(normal, sky, sunlightAt(position, normal, range)) + lampColor * lamp;
}

vec3 finish(vec3 color) {
    vec3 over = max(color - 0.7, 0.0);
    return sqrt(min(color, 0.7) + over * 0.3 / (0.3 + over));
}

// What the air adds to a colour, and in alpha how much of the colour it lets through.
vec4 fogAt(vec3 position) {
    float range = length(position);
    float haze = 0.3 * range / (range + 0.4 * uHorizon);
    float fog = clamp((range / uHorizon - 0.25) / 0.7, 0.0, 1.0);
    return mix(vec4(0.7 * skyColor * haze, 1.0 - haze), vec4(skyToward(position / range), 0.0), fog);
}
