in vec3 vPosition;
in vec3 vNormal;
in vec4 vFog;
in vec2 vOnFace;
out vec4 fragment;

const float panesLayer = 6.0; // as Pattern::Panes

void main() {
    vec4 pattern = patternAt(vOnFace);
    vec3 normal = normalize(vNormal);
    Light light = lightAt(vPosition, normal, 0.25, 1.0);
    float bars = vMaterial.a == panesLayer ? clamp(1.0 - 2.1 * pattern.a, 0.0, 1.0) : 0.0;
    float opacity = mix(vFinish.w, 1.0, bars);
    // Schlick's Fresnel term: glass mirrors more the more it is seen from the side.
    float slant = 1.0 - abs(dot(normal, normalize(vPosition)));
    float mirroring = (0.08 + 0.7 * slant * slant * slant * slant) * (1.0 - vFinish.y) * (1.0 - bars);
    float cover = opacity + mirroring * (1.0 - opacity);
    vec3 color = colorOf(pattern) * (light.diffuse + vFinish.x) * opacity + mirrored(vPosition, normal, vFinish.y, light) * mirroring;
    fragment = vec4(finish(color / max(cover, 1e-3) * vFog.a + vFog.rgb), cover);
}
