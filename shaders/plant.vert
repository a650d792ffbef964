// With SHADOW it only places its vertices. Else it lights them too, which is fine enough for a plant.
out vec4 vColor;
uniform vec3 uWind;
uniform float uSeconds;
uniform float uPliancy; // of this model; 0 for a stone

// How far the wind takes a point, for each metre of the plant's size. Waves run downwind, and small plants flutter faster.
vec3 bending(float height, vec3 place, float size) {
    float speed = length(uWind);
    vec3 way = uWind / max(speed, 1e-3);
    float wave = sin(uSeconds * 7.0 / sqrt(size + 0.5) - dot(place + uEyeInTile, way) * 0.49 + 20.0 * size);
    float lean = uPliancy * speed / (speed + 25.0) * (0.75 + 0.25 * wave) * max(height, 0.0);
    return (way - vec3(0.0, 0.5 * lean, 0.0)) * lean * min(height, 1.0);
}

void main() {
    vec4 placeAndSize = texelFetch(uCopies, 2 * copyNumber());
    vec4 tintAndTurn = texelFetch(uCopies, 2 * copyNumber() + 1);
    vec4 corner = ofModel(0);
    vec2 way = vec2(cos(tintAndTurn.w), sin(tintAndTurn.w));
    mat3 turn = mat3(way.x, 0.0, way.y, 0.0, 1.0, 0.0, -way.y, 0.0, way.x);
    vec4 stain = vec4(0.0);
    if (uHasStains) {
        stain = stainAt(placeAndSize.xyz);
        turn *= flattening(stain, placeAndSize.w);
    }
    vec3 position = placeAndSize.xyz + (turn * corner.xyz + bending(corner.y, placeAndSize.xyz, placeAndSize.w)) * placeAndSize.w;
    gl_Position = uViewProjection * vec4(position, 1.0);
#ifndef SHADOW
    vec3 normal = turn * ofModel(1).xyz;
    vec3 color = ofModel(2).rgb * mix(vec3(1.0), tintAndTurn.rgb, corner.w);
    color = toLinear(stainedPlant(sqrt(color), stain));
    // The light is looked up toward the sun, clear of the plant's own shadow.
    vec3 inSun = position + uToSun * (0.55 * placeAndSize.w);
#if HIGH_QUALITY
    vec3 light = lightAt(inSun, normal, 0.1, 1.0).diffuse;
#else
    vec3 light = daylight(normal, 1.0, sunlightAt(inSun, normal, length(position))) + lampLightAt(inSun);
#endif
    vec4 fog = fogAt(position);
    vColor = vec4(finish(color * light * fog.a + fog.rgb), 1.0);
#endif
}
