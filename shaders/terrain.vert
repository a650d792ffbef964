layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec3 aGround; // depth, groundUpward and skyLight of TerrainVertex
uniform mat4 uViewProjection;
uniform mat4 uModel;
out vec3 vPosition;
out vec3 vNormal;
out vec3 vGround;
out vec4 vFog;
out vec3 vLight;
out vec4 vBroad; // near vertices are close enough together to carry the broad patches
uniform sampler2D uGround;

void main() {
    vPosition = aPosition + uModel[3].xyz;
    vNormal = aNormal;
    vGround = vec3(aGround.xy, aGround.z * openSkyAt(vPosition + aNormal));
    vec3 at = (vPosition + uEyeInTile) / 128.0;
    vec3 weight = aNormal * aNormal;
    vBroad = textureLod(uGround, weight.y > 0.35 ? at.xz : weight.x > weight.z ? at.zy : at.xy, 1.0);
    vFog = fogAt(vPosition);
    vLight = daylight(aNormal, vGround.z, 1.0);
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
