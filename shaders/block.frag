uniform vec4 uScorches[6]; // as Picture::maxScorches
uniform int uScorchCount;

void main() {
#if HIGH_QUALITY
    vec3 weight = vGridNormal * vGridNormal;
    weight *= weight;
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    vec3 at = vInGrid * vRoundAndScale.y;
    vec4 pattern = vRoundAndScale.x > 0.5 ? patternAt(at.zy) * weight.x + patternAt(at.xz) * weight.y + patternAt(at.xy) * weight.z
                                          : patternAt(vOnFace);
#else
    vec4 pattern = patternAt(onAnyFace());
#endif
    vec3 color = colorOf(pattern) * toneAt(onAnyFace());
    // A roof cuts through the cells of the light aslant, so the air that lights it lies further out.
    float lift = 0.25 + 2.0 * max(vNormal.y, 0.0) * (1.0 - vNormal.y);
    Light light = lightAt(vPosition, vNormal, lift, openSkyAt(vPosition + vNormal));
    if (uHasStains) {
        color = toLinear(stainedSolid(sqrt(color), stainAt(vPosition) * vec4(light.sky, 1.0, 1.0, 1.0), vNormal.y));
    }
    for (int i = 0; i < uScorchCount; ++i) {
        color *= sootAt(vPosition - uScorches[i].xyz, uScorches[i].w, pattern.a - 0.45);
    }
    vec3 shaded = color * (light.diffuse + vFinish.x);
#if HIGH_QUALITY
    // A metal has little diffuse light, and tints what it mirrors.
    shaded = shaded * (1.0 - 0.45 * vFinish.z) + mix(vec3(0.04), color, vFinish.z) * mirrored(vPosition, normalize(vNormal), vFinish.y, light);
#endif
    fragment = vec4(finish(shaded * vFog.a + vFog.rgb), 1.0);
}
