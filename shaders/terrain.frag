// With DISTANT, for ground beyond the shadows and the known sky light, the light comes from the vertices.
uniform sampler2D uGround; // grass, soil, rock, and broad patches
in vec3 vPosition;
in vec3 vNormal;
in vec3 vGround;
in vec4 vFog;
in vec3 vLight;
in vec4 vBroad;
out vec4 fragment;

vec4 groundAt(vec3 at, vec3 normal) {
    vec3 weight = normal * normal;
#if HIGH_QUALITY
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    return texture(uGround, at.zy) * weight.x + texture(uGround, at.xz) * weight.y + texture(uGround, at.xy) * weight.z;
#else
    return texture(uGround, weight.y > 0.35 ? at.xz : weight.x > weight.z ? at.zy : at.xy);
#endif
}


void main() {
#if HIGH_QUALITY
    vec3 normal = normalize(vNormal);
#else
    vec3 normal = vNormal;
#endif
    vec3 at = vPosition + uEyeInTile;
    vec4 near = vec4(0.5, 0.53, 0.48, 0.5);
#ifndef DISTANT
    // From afar the grain would show only that it repeats.
    near = mix(groundAt(at * 0.25, normal), near, rise(0.006, 0.035, 1.0 - vFog.a));
#endif
    vec4 broad = vBroad;
#if HIGH_QUALITY || defined(DISTANT)
    broad = groundAt(at * (1.0 / 128.0), normal);
#endif

    vec3 color = toLinear(groundColor(near, broad, max(normal.y, vGround.y), vGround.x, 0.02, near.g + broad.a - 1.0));
#ifdef DISTANT
    vec3 light = vLight;
#else
    vec3 light = lightAt(vPosition, normal, 0.75, vGround.z).diffuse;
#endif
    fragment = vec4(finish(color * light * vFog.a + vFog.rgb), 1.0);
}
