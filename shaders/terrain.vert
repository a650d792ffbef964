layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec3 aGround; // depth, groundUpward and skyLight of TerrainVertex
uniform mat4 uViewProjection;
uniform mat4 uModel;
uniform float uWater; // its height over the eye
uniform sampler2D uGround;
out vec3 vPosition;
out vec3 vNormal;
out vec3 vGround;
out vec4 vFog;
out vec3 vLight;
out vec4 vBroad; // near vertices are close enough together to carry the broad patches
#ifdef PAINTED
layout(location = 4) in vec4 aPaint[2];
out vec4 vPaint[2];
#endif

void main() {
    vPosition = aPosition + uModel[3].xyz;
    vNormal = aNormal;
    // No grass grows under water, or on the shore just above it.
    float bareShore = min(0.42 - 0.6 * (vPosition.y - uWater), 1.0);
    vGround = vec3(max(aGround.x, bareShore), aGround.y, aGround.z * openSkyAt(vPosition + aNormal));
    // One slanted projection serves level and steep ground alike, so it has no seam to smear across.
    vec3 at = (vPosition + uEyeInTile) / 128.0;
    vBroad = textureLod(uGround, at.xz + at.y * vec2(0.5, 1.0), 1.0);
    vFog = fogAt(vPosition);
    vLight = daylight(aNormal, vGround.z, 1.0);
#ifdef PAINTED
    vPaint[0] = aPaint[0] / 255.0;
    vPaint[1] = aPaint[1] / 255.0;
#endif
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
