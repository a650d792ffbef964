// The other side of material.glsl, for fragment shaders.
uniform sampler2DArray uPatterns;
flat in vec4 vMaterial;
flat in vec4 vFinish;

vec4 patternAt(vec2 place) { return texture(uPatterns, vec3(place, vMaterial.a)); }
vec3 colorOf(vec4 pattern) { return toLinear(vMaterial.rgb * 2.0 * pattern.a + pattern.rgb); }
