// With DISTANT, for ground beyond the shadows and the known sky light, the light comes from the vertices.
uniform sampler2D uGround; // grass, soil, rock, and broad patches
uniform sampler2D uGrain;  // the same with paving in place of the patches
in vec3 vPosition;
in vec3 vNormal;
in vec3 vGround;
in vec4 vFog;
in vec3 vLight;
in vec4 vBroad;
#ifdef PAINTED
in vec4 vPaint[2];
#endif
out vec4 fragment;

// `steep` scales the texture on what is steep.
vec4 groundAt(sampler2D image, vec3 at, vec3 normal, float steep) {
    vec3 weight = normal * normal;
#if HIGH_QUALITY
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    return texture(image, steep * at.zy) * weight.x + texture(image, at.xz) * weight.y + texture(image, steep * at.xy) * weight.z;
#else
    return texture(image, weight.y > 0.55 ? at.xz : steep * (weight.x > weight.z ? at.zy : at.xy));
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
    // The broad patches bend the grain out of its rows. From afar it would still show only that it repeats.
    float afar = rise(0.012, 0.045, 1.0 - vFog.a);
    // A cliff is seen face on and from far, so it gets a larger one.
    float steep = vGround.x > 3.0 || (vGround.x < 0.3 && vGround.y < 0.7) ? 0.375 : 1.0;
    near = mix(groundAt(uGrain, at * 0.25 + vBroad.a * vec3(0.9, 0.6, -0.7), normal, steep), near, afar);
#endif
    vec4 broad = vBroad;
#if HIGH_QUALITY || defined(DISTANT)
    broad = groundAt(uGround, at * (1.0 / 128.0), normal, 1.0);
#endif

    float ragged = near.g + broad.a - 1.0;
    vec3 color = groundColor(near, broad, max(normal.y, vGround.y), vGround.x, 0.02, ragged);
#ifdef PAINTED
    color = paintedColor(color, near, broad, vPaint[0], vPaint[1], ragged);
#endif
    if (uHasStains) {
        color = stainedGround(color, stainAt(vPosition), near.g + 0.6 * near.r - 0.83);
    }
#ifdef DISTANT
    vec3 light = vLight;
#else
    vec3 light = lightAt(vPosition, normal, 0.75, vGround.z).diffuse;
#endif
    fragment = vec4(finish(toLinear(color) * light * vFog.a + vFog.rgb), 1.0);
}
