// With SHADOW it only places its vertices. Else it lights them too, which is fine enough for a plant.
uniform mat4 uViewProjection;
uniform samplerBuffer uPlantModels; // of PlantVertex
uniform samplerBuffer uPlants;      // of PlantDraw
uniform int uFirstVertex;
uniform int uVertexCount;
out vec4 vColor;

void main() {
    int plant = int((float(gl_VertexID) + 0.5) / float(uVertexCount));
    int vertex = 3 * (uFirstVertex + gl_VertexID - plant * uVertexCount);
    vec4 placeAndSize = texelFetch(uPlants, 2 * plant);
    vec4 tintAndTurn = texelFetch(uPlants, 2 * plant + 1);
    vec4 corner = texelFetch(uPlantModels, vertex);
    vec2 way = vec2(cos(tintAndTurn.w), sin(tintAndTurn.w));
    mat3 turn = mat3(way.x, 0.0, way.y, 0.0, 1.0, 0.0, -way.y, 0.0, way.x);
    vec3 position = placeAndSize.xyz + turn * corner.xyz * placeAndSize.w;
    gl_Position = uViewProjection * vec4(position, 1.0);
#ifndef SHADOW
    vec3 normal = turn * texelFetch(uPlantModels, vertex + 1).xyz;
    vec3 color = texelFetch(uPlantModels, vertex + 2).rgb * mix(vec3(1.0), tintAndTurn.rgb, corner.w);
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
