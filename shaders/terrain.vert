layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aDepthAndSky;
uniform mat4 uViewProjection;
uniform mat4 uModel;
out vec3 vPosition;
out vec3 vNormal;
out float vDepth;
out float vSky;

void main() {
    vPosition = aPosition + uModel[3].xyz;
    vNormal = aNormal;
    vDepth = aDepthAndSky.x;
    vSky = aDepthAndSky.y;
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
