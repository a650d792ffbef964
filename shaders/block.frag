uniform sampler2DArray uPatterns;

vec4 patternAt(vec2 place) { return texture(uPatterns, vec3(place, floor(vMaterial.a * 255.0 + 0.5))); }

void main() {
    #if HIGH_QUALITY
    vec3 weight = vGridNormal * vGridNormal;
    weight *= weight;
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    vec4 pattern = vRound > 0.5 ? patternAt(vInGrid.zy) * weight.x + patternAt(vInGrid.xz) * weight.y + patternAt(vInGrid.xy) * weight.z
                                : patternAt(vOnFace);
#else
    vec4 pattern = patternAt(onAnyFace());
#endif
    vec3 color = toLinear(vMaterial.rgb * 2.0 * pattern.a + pattern.rgb);
    fragment = vec4(finish(color * lightAt(vPosition, vNormal, 0.25, 1.0) * vFog.a + vFog.rgb), 1.0);
}
