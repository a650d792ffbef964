layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aOnImage;
layout(location = 3) in float aAlpha;
layout(location = 4) in vec3 aColor;
uniform mat4 uViewProjection;
uniform mat4 uModel;
uniform vec3 uTint;
out vec3 vPosition;
out vec3 vNormal;
out vec4 vFog;
out vec2 vOnImage;
out vec4 vColor;

void main() {
    vPosition = (uModel * vec4(aPosition, 1.0)).xyz;
    vNormal = mat3(uModel) * aNormal;
    vFog = fogAt(vPosition);
    vOnImage = aOnImage;
    vColor = vec4(aColor * toLinear(uTint), aAlpha);
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
