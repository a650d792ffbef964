uniform sampler2D uGround; // grass, soil, rock, and broad patches
in vec3 vPosition;
in vec3 vNormal;
in float vDepth;
in float vSky;
out vec4 fragment;

void main() {
    vec3 normal = normalize(vNormal);
    vec3 at = vPosition + uEyeInTile;
    vec3 weight = normal * normal;
    vec2 onWall = weight.x > weight.z ? at.zy : at.xy;
#if HIGH_QUALITY
    weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    vec4 near = texture(uGround, at.zy / 4.0) * weight.x + texture(uGround, at.xz / 4.0) * weight.y +
                texture(uGround, at.xy / 4.0) * weight.z;
#else
    vec4 near = texture(uGround, (weight.y > 0.4 ? at.xz : onWall) / 4.0);
#endif
    vec4 broad = texture(uGround, (at.xz + at.y * vec2(0.5, 1.5)) / 128.0);

    float ragged = near.g + broad.a - 1.0;
    vec3 grass = mix(vec3(0.33, 0.50, 0.30), vec3(0.50, 0.62, 0.35), broad.a) * (0.64 + 0.52 * near.r + 0.2 * broad.r);
    vec3 soil = vec3(0.44, 0.36, 0.28) * (0.6 + 0.8 * near.g);
    vec3 rock = mix(vec3(0.44, 0.46, 0.50), vec3(0.57, 0.56, 0.53), broad.a) * (0.35 + 0.7 * near.b + 0.6 * broad.b);
    // Steep ground is rock, except where it was dug into the soil.
    float steep = 1.0 - smoothstep(0.72, 0.80, normal.y + 0.15 * ragged);
    vec3 dug = mix(soil, rock, smoothstep(2.6, 3.6, vDepth + 2.0 * ragged));
    vec3 color = toLinear(mix(mix(grass, rock, steep), dug, smoothstep(0.15, 0.4, vDepth + 0.3 * ragged)));
    fragment = vec4(finish(fogged(color * lightAt(vPosition, normal, 0.75, vSky), vPosition)), 1.0);
}
