// A point of a puff, premultiplied. `billow` is the texel of its image. The web page uses this too.
vec4 puffColor(vec4 billow, vec3 toSun, vec3 sunlit, vec4 shaded, float glow, float grain) {
    // Light passes through dust, so its far side is lit too.
    float lit = clamp(0.55 + 0.25 * toSun.z + 1.5 * dot(billow.rg - 0.5, toSun.xy), 0.0, 1.0);
    float heat = glow * (0.4 + 1.4 * billow.b * (1.0 - 1.2 * length(billow.rg - 0.5)));
    vec3 fire = clamp(vec3(2.6, 1.25, 0.9) * heat - vec3(0.0, 0.12, 0.5), 0.0, 1.0);
    float cover = shaded.a * mix(billow.b, billow.a, grain);
    return vec4(max(mix(shaded.rgb, sunlit, lit), fire) * cover, cover * (1.0 - 0.35 * glow));
}
