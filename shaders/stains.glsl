// How a collapse soils things. Colours are in sRGB, and a stain is as Stain has it. The web page uses this too.

vec3 filmed(vec3 color, vec4 stain, float share) {
    return mix(color, mix(vec3(0.66, 0.64, 0.6), vec3(0.67, 0.52, 0.42), stain.g), share);
}

// `grain` is noise around 0, which keeps the borders from looking sprayed.
vec3 stainedGround(vec3 color, vec4 stain, float grain) {
    color = mix(color, vec3(0.33, 0.26, 0.19) * (1.0 + grain), smoothstep(0.2, 0.6, stain.b * (1.0 + 2.4 * grain)));
    color = mix(color, filmed(color, stain, 1.0) * (1.0 + 0.7 * grain), min(stain.r * (0.92 + 1.1 * grain), 0.94));
    return color * (1.0 - 0.75 * min(stain.a * (1.1 + 1.5 * grain), 1.0) * (1.0 - 0.5 * stain.r));
}

// Dust lies on what faces up, and a little clings to the rest.
vec3 stainedSolid(vec3 color, vec4 stain, float upward) { return filmed(color, stain, stain.r * (0.1 + 0.3 * max(upward, 0.0))); }

// What is left of a colour at this offset from a blast.
float sootAt(vec3 offset, float radius, float grain) {
    return 1.0 - 0.8 * clamp(1.25 - dot(offset, offset) / (radius * radius) * (1.5 + 4.0 * grain), 0.0, 1.0);
}

vec3 stainedPlant(vec3 color, vec4 stain) { return filmed(color * (1.0 - 0.7 * stain.a), stain, 0.7 * stain.r); }

// Lays a plant of this size over where the ground is scarred. A tree takes more.
mat3 flattening(vec4 stain, float size) {
    float down = size > 2.0 ? smoothstep(0.6, 0.8, stain.b) : smoothstep(0.05, 0.45, stain.b);
    float sine = sin(1.45 * down);
    float cosine = cos(1.45 * down);
    return mat3(vec3(cosine, -sine, 0.0) * (1.0 - 0.6 * down), sine, cosine, 0.0, 0.0, 0.0, 1.0);
}
