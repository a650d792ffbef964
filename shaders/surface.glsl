// How patterns lie on blocks, and the colour of the ground. The glTF export compiles this same file as C++, with GLM, so
// it keeps to what the two languages share: no swizzles. There, `real` and the vectors are doubles.
#ifndef __cplusplus
#define real float
#endif

// A pattern's coordinates on a flat face. Its rows lie level, and are not stretched on a slope.
vec2 patternPlace(vec3 point, vec3 normal) {
    vec3 along = abs(normal.y) > 0.99 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    return vec2(dot(point, along), dot(point, cross(normal, along)));
}

real rise(real from, real to, real value) { return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0); }

// These are in sRGB. `fine` and `broad` are the ground texture at two scales, and 0.5 in them is neutral.
vec3 grassColor(vec4 fine, vec4 broad) {
    return mix(vec3(0.33, 0.50, 0.30), vec3(0.50, 0.62, 0.35), broad.a) * (0.64 + 0.52 * fine.r + 0.2 * broad.r);
}

vec3 soilColor(vec4 fine) { return vec3(0.44, 0.36, 0.28) * (0.6 + 0.8 * fine.g); }

vec3 rockColor(vec4 fine, vec4 broad) {
    return mix(vec3(0.44, 0.46, 0.50), vec3(0.57, 0.56, 0.53), broad.a) * (0.35 + 0.7 * fine.b + 0.6 * broad.b);
}

// `upward` is the y of the normal, and `depth` how far the point lies under the generated surface. Grass turns to rock
// within `blend` of a slope, and `ragged` shifts each such border.
vec3 groundColor(vec4 fine, vec4 broad, real upward, real depth, real blend, real ragged) {
    vec3 rock = rockColor(fine, broad);
    // Steep ground is rock, except where it was dug into the soil.
    vec3 top = mix(rock, grassColor(fine, broad), rise(0.76 - blend, 0.76 + blend, upward + 0.15 * ragged));
    vec3 dug = mix(soilColor(fine), rock, rise(2.7, 3.5, depth + 2.0 * ragged));
    return mix(top, dug, rise(0.17, 0.38, depth + 0.3 * ragged));
}

// Paint over the natural ground. `first` has the shares of grass, soil, rock and sand, and `second` those of gravel,
// paving and snow. Whichever has most shows, so that borders are crisp.
vec3 paintedColor(vec3 natural, vec4 fine, vec4 broad, vec4 first, vec4 second, real ragged) {
    real bare = max(1.0 - dot(first + second, vec4(1.0)), 0.0) * (1.0 + 1.6 * ragged) + 1e-3;
    first *= first * first * first;
    second *= second * second * second;
    bare *= bare * bare * bare;
    vec3 sum = natural * bare + grassColor(fine, broad) * first.x + soilColor(fine) * first.y + rockColor(fine, broad) * first.z;
    sum += vec3(0.80, 0.72, 0.54) * ((0.8 + 0.4 * fine.r) * first.w);
    sum += vec3(0.66, 0.61, 0.53) * ((0.3 + 0.8 * fine.r + 0.4 * fine.g + 0.2 * broad.a) * second.x);
    sum += vec3(0.60, 0.58, 0.56) * ((0.4 + 0.9 * fine.a + 0.25 * broad.a) * second.y);
    sum += vec3(0.93, 0.95, 0.99) * ((0.88 + 0.2 * fine.b) * second.z);
    return sum / (bare + dot(first + second, vec4(1.0)));
}
