layout(location = 0) in vec3 aFromEye;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec3 aOnFaceAndMaterial;
uniform mat4 uViewProjection;
out vec3 vPosition;
out vec3 vNormal;
out vec4 vFog;
out vec2 vOnFace;

void main() {
    vPosition = aFromEye;
    vNormal = aNormal;
    vFog = fogAt(aFromEye);
    bool isFresh = fract(aOnFaceAndMaterial.z) > 0.25;
    vOnFace = aOnFaceAndMaterial.xy * useMaterial(aOnFaceAndMaterial.z, isFresh);
    // Broken glass scatters the light.
    vFinish.w = isFresh ? 0.45 + 0.55 * vFinish.w : vFinish.w;
    gl_Position = uViewProjection * vec4(aFromEye + swayAt(aFromEye), 1.0);
}
