uniform sampler2D uRipples;
uniform sampler2D uReflection;
uniform float uMirrors; // 1 if there is a reflection
uniform float uSeconds;
in vec3 vPosition;
in vec4 vFog;

void main() {
    vec3 bed = pointBehind();
    float range = length(vPosition);
    // Far off, the depth buffer's steps would show along the shore.
    float doubt = 2e-6 * range * abs(vPosition.y);
    float depth = max(vPosition.y - bed.y - doubt, 0.0);
    vec2 at = (vPosition.xz + uEyeInTile.xz) / 16.0;
    vec2 ripple = texture(uRipples, at + vec2(0.004, 0.012) * uSeconds).rg - 0.5;
#if HIGH_QUALITY
    ripple = 0.75 * (ripple + texture(uRipples, 1.75 * at - vec2(0.016, 0.006) * uSeconds).ba - 0.5);
    float sunlight = sunlightAt(vPosition, vec3(0.0, 1.0, 0.0), range);
#else
    float sunlight = 0.8;
#endif
    // Schlick's Fresnel term, made stronger so that water reads as water from above too.
    float slant = clamp(1.0 - abs(vPosition.y) / range + 0.16 * ripple.y, 0.0, 1.0);
    float mirroring = uMirrors * (0.14 + 0.74 * slant * slant * slant);
    vec2 bent = ripple * vec2(0.5, 1.0) * (min(depth, 1.0) / (14.0 + 0.35 * range));
    vec3 reflection = textureLod(uReflection, gl_FragCoord.xy / uScreen.xy + bent, 0.0).rgb;

    float murk = murkOf(depth + distance(bed, vPosition));
    float foam = 0.3 * rise(0.0, 0.08, 0.1 + 0.2 * ripple.x - depth);
    vec3 color = waterColor(murk, sunlight) * (1.0 + 0.3 * ripple.x) + foam * uFromAbove * 2.0;
    float hidden = max(murk, foam) * (1.0 - mirroring);
    // Its alpha is premultiplied.
    fragment = vec4(finish(color * vFog.a + vFog.rgb) * hidden + reflection * mirroring, hidden + mirroring) * rise(0.0, 0.04 + doubt, depth);
}
