// With SHADOW it only places its vertices. Without a GPU it lights them too, which is fine enough for a brick.
uniform sampler2D uMaterials;
out vec3 vPosition;
out vec3 vNormal;
out vec3 vColor;
out vec4 vFog;
out vec2 vOnBit;
flat out float vRoughness;

vec3 turned(vec4 turn, vec3 point) { return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point); }

void main() {
    vec4 placeAndColor = texelFetch(uCopies, 3 * copyNumber());
    vec4 turn = texelFetch(uCopies, 3 * copyNumber() + 1);
    vec4 halfAndMaterial = texelFetch(uCopies, 3 * copyNumber() + 2);
    vec4 corner = ofModel(0);
    vec3 local = corner.xyz * halfAndMaterial.xyz;
    vPosition = placeAndColor.xyz + turned(turn, local);
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
#ifndef SHADOW
    vNormal = turned(turn, normalize(ofModel(1).xyz / halfAndMaterial.xyz));
    vec3 tint = vec3((ivec3(placeAndColor.w) >> ivec3(16, 8, 0)) & 255) / 255.0;
    vColor = sqrt(ofModel(2).rgb) * mix(vec3(1.0), tint, corner.w);
    if (uHasStains) {
        vColor = stainedSolid(vColor, 0.6 * stainAt(vPosition), vNormal.y);
    }
    vFog = fogAt(vPosition);
#if HIGH_QUALITY
    int material = int(halfAndMaterial.w);
    vRoughness = texelFetch(uMaterials, ivec2(4 * (material & 63) + 1, material >> 6), 0).y;
    vOnBit = 0.4 * (local.xz + local.y * vec2(0.7, 0.9)) + tint.rg * 37.0;
#else
    vColor = finish(toLinear(vColor) * lightAt(vPosition + vec3(0.0, 0.1, 0.0), vNormal, 0.2, 1.0).diffuse * vFog.a + vFog.rgb);
#endif
#endif
}
