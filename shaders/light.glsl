// Shared by the shaders that draw the world. Colours are linear until finish(); positions are relative to the eye.
uniform vec3 uToSun;
uniform vec3 uSunColor; // these are as SkyColors has them
uniform vec3 uZenithColor;
uniform vec3 uSkyColor;
uniform vec3 uHazeColor;
uniform vec3 uFromAbove;
uniform vec3 uFromBelow;
uniform vec3 uIndoors;
uniform float uFog; // the share of light that it takes in a metre
uniform float uHorizon;
uniform mat4 uToShadowMap;
uniform float uShadowTexel; // in metres
uniform float uShadowRange;
uniform sampler2DShadow uShadowMap;
uniform sampler3D uSkyLight;
uniform sampler3D uLampLight;
uniform sampler3D uWalls;
uniform bool uHasWalls;
uniform vec4 uFlash; // its place and its power
uniform float uExposure;
uniform sampler2DShadow uRoofs;
uniform vec3 uEyeOnRoofs;
uniform vec3 uRoofsSize;
uniform vec3 uLitMiddle;
uniform vec3 uLitSize;
uniform vec3 uEyeInTile; // the eye's place, less whole repeats of the widest texture

// A gamma of 2 is close enough to sRGB, and much cheaper without a GPU.
vec3 toLinear(vec3 color) { return color * color; }

// The viewer carries a torch, so that a cave can be seen. It is fainter where the level has lamps of its own.
const vec3 torchColor = vec3(0.984, 0.532, 0.207) * (LAMPS == 1 ? 0.2 : 1.0);
const float torchReach = 24.0;
const float brightestLamp = 4.0; // as in LightVolume

vec3 skyToward(vec3 direction) {
    float up = max(direction.y, 0.0);
    vec3 color = mix(mix(uHazeColor, uSkyColor, min(up * 5.0, 1.0)), uZenithColor, clamp(up * 1.5 - 0.2, 0.0, 1.0));
    float sunward = max(dot(direction, uToSun), 0.0);
    sunward *= sunward;
    return mix(color, uSunColor, 0.6 * sunward * sunward);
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

// Toward the rim of the box where light is known, it gives way to a guess.
float knownShareAt(vec3 position) {
    vec3 toRim = 0.5 * uLitSize - abs(position - uLitMiddle);
    return clamp((min(min(toRim.x, toRim.z), toRim.y) - 1.0) / 8.0, 0.0, 1.0);
}

vec3 inLitBox(vec3 position) { return ((position + uEyeInTile) / uLitSize).xzy; }

// The place whose light a point in the air gets.
vec3 litPlaceOf(vec3 position) {
    if (!uHasWalls) {
        return position;
    }
    vec3 inCells = 2.0 * (position + uEyeInTile);
    vec4 walls = texelFetch(uWalls, ivec3(floor(inCells.xzy)) & (textureSize(uWalls, 0) - 1), 0);
    return clearOfWalls(position, 0.5 * fract(inCells) - 0.25, walls);
}

// The sky's light, a corner's openness, and the share of air.
vec3 skyLightAt(vec3 position, float guess) {
    vec2 texel = textureLod(uSkyLight, inLitBox(position), 0.0).rg;
    return mix(vec3(guess, 1.0, 1.0), vec3(skyAndOpenness(texel), texel.y), knownShareAt(position));
}

// The guess for a place among buildings: little under a roof, and else all.
float openSkyAt(vec3 position) {
    if (knownShareAt(position) == 1.0 || max(abs(position.x), abs(position.z)) > 0.48 * uRoofsSize.x) {
        return 1.0;
    }
    return 1.0 - 0.7 * textureLod(uRoofs, ((position + uEyeOnRoofs) / uRoofsSize).xzy, 0.0);
}

vec3 daylight(vec3 normal, float sky, float sunlight, float openness) {
    // The sun also goes where sky light does not, if the shadow map is too coarse or does not reach.
    float sun = 1.1 * max(dot(normal, uToSun), 0.0) * sunlight * min(1.6 * sky, 1.0);
    return (ambientLight(uFromAbove, uFromBelow, normal, sky) + uIndoors * (1.0 - sky)) * openness + uSunColor * sun;
}

vec3 daylight(vec3 normal, float sky, float sunlight) { return daylight(normal, sky, sunlight, 1.0); }

vec3 lampLightAt(vec3 position) {
#if LAMPS
    return toLinear(textureLod(uLampLight, inLitBox(position), 0.0).rgb) * (brightestLamp * knownShareAt(position));
#else
    return vec3(0.0);
#endif
}

struct Light {
    vec3 diffuse;
    float sky;
    float sun;
    vec3 lamps;
};

// `lift` is how far out from the surface the air that lights it lies.
Light lightAt(vec3 position, vec3 normal, float lift, float guessedSky) {
    vec3 place = litPlaceOf(position + normal * lift);
    vec3 around = skyLightAt(place, guessedSky);
    float sky = around.x;
    float range = length(position);
    float near = max(1.0 - range * (1.0 / torchReach), 0.0);
    float dark = 1.0 - smoothstep(0.2, 0.7, sky);
    float torch = 0.6 * dark * (1.0 - sky) * near * near * (0.3 + 0.7 * max(-dot(normal, position) / range, 0.0));
    float sun = sunlightAt(position, normal, range);
    vec3 lamps = lampLightAt(place) * (around.y / max(around.z * around.z, 0.02));
    vec3 diffuse = daylight(normal, sky, sun, around.y) + torchColor * torch + lamps;
    if (uFlash.w > 0.0) {
        diffuse += flashLight(uFlash, position, normal);
    }
    return Light(diffuse, sky, sun, lamps);
}

// What a mirror of this roughness would show: the sky, a highlight of the sun after Blinn and Phong, and some lamp light.
vec3 mirrored(vec3 position, vec3 normal, float roughness, Light light) {
    vec3 toEye = -normalize(position);
    vec3 way = reflect(-toEye, normal);
    vec3 around = mix(mix(uFromBelow, skyToward(way), smoothstep(-0.2, 0.05, way.y)), uFromAbove, roughness);
    float sharpness = min(2.0 / max(roughness * roughness * roughness * roughness, 1e-4), 2000.0);
    float highlight = pow(max(dot(normal, normalize(toEye + uToSun)), 0.0), sharpness) * (sharpness + 2.0) / 8.0;
    float sun = max(dot(normal, uToSun), 0.0) * light.sun * light.sky;
    return around * (light.sky * light.sky * light.sky) + uSunColor * (highlight * sun) + 0.4 * light.lamps;
}

vec3 finish(vec3 color) {
    color *= uExposure;
    vec3 over = max(color - 0.7, 0.0);
    return sqrt(min(color, 0.7) + over * 0.3 / (0.3 + over));
}

// What the air adds to a colour, and in alpha how much of the colour it lets through.
vec4 fogAt(vec3 position) {
    float range = length(position);
    float haze = 0.3 * range / (range + 0.4 * uHorizon);
    float fog = max(clamp((range / uHorizon - 0.25) / 0.7, 0.0, 1.0), 1.0 - exp(-range * uFog));
    return mix(vec4(0.7 * uSkyColor * haze, 1.0 - haze), vec4(skyToward(position / range), 0.0), fog);
}
