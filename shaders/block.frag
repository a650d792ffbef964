uniform sampler2DArray uPatterns;

vec4 patternAt(vec2 place) { return texture(uPatterns, vec3(place, floor(vMaterial.a * 255.0 + 0.5))); }

void main() {
    vec3 gridNormal = normalize(vGridNormal);
    vec3 weight = gridNormal * gridNormal;
#if HIGH_QUALITY
    weight *= weight;
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    vec4 pattern = vRound > 0.5 ? patternAt(vInGrid.zy) * weight.x + patternAt(vInGrid.xz) * weight.y + patternAt(vInGrid.xy) * weight.z
                                : patternAt(onFlatFace(gridNormal));
#else
    vec2 nearestProjection = weight.y > max(weight.x, weight.z) ? vInGrid.xz : weight.x > weight.z ? vInGrid.zy : vInGrid.xy;
    vec4 pattern = patternAt(vRound > 0.5 ? nearestProjection : onFlatFace(gridNormal));
#endif
    vec3 color = toLinear(vMaterial.rgb * 2.0 * pattern.a + pattern.rgb);
    fragment = vec4(finish(fogged(color * lightAt(vPosition, toWorld(gridNormal), 0.25, 1.0), vPosition)), 1.0);
}
