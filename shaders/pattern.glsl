// The other side of material.glsl, for fragment shaders.
uniform sampler2DArray uPatterns;
flat in vec4 vMaterial;
flat in vec4 vFinish;
flat in vec4 vCoursing;

vec4 patternAt(vec2 place) { return texture(uPatterns, vec3(place, vMaterial.a)); }
vec3 colorOf(vec4 pattern) { return toLinear(vMaterial.rgb * 2.0 * pattern.a + pattern.rgb); }

// A tone around 1 for the stone or brick at this place. It fades out before a row is a pixel high.
float toneAt(vec2 place) {
    vec2 unit = place * vCoursing.xy;
    float shown = clamp(1.6 - 2.0 * fwidth(unit.y), 0.0, 1.0);
    unit = floor(vec2(unit.x + vCoursing.z * floor(unit.y), unit.y));
    vec2 mixed = fract(unit * vec2(0.3183, 0.3679) + 0.1) * 17.0;
    return 1.0 + vCoursing.w * shown * (2.0 * fract(mixed.x * mixed.y * (mixed.x + mixed.y)) - 1.0);
}
