uniform sampler2D uGrain;
in vec3 vPosition;
in vec3 vNormal;
in vec3 vColor;
in vec4 vFog;
in vec2 vOnBit;
flat in float vRoughness;
out vec4 fragment;

void main() {
#if HIGH_QUALITY
    Light light = lightAt(vPosition, vNormal, 0.25, 1.0);
    vec3 color = toLinear(vColor * (1.0 + 0.6 * vRoughness * (texture(uGrain, vOnBit).g - 0.53)));
    vec3 shaded = color * light.diffuse + 0.3 * (1.0 - vRoughness) * mirrored(vPosition, vNormal, max(vRoughness, 0.25), light);
    fragment = vec4(finish(shaded * vFog.a + vFog.rgb), 1.0);
#else
    fragment = vec4(vColor, 1.0);
#endif
}
