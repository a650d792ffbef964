// A disc around the eye, in rings that widen outward so that its vertices can carry the fog.
uniform mat4 uViewProjection;
uniform float uWater; // its height over the eye
uniform float uWaterRadius;
out vec3 vPosition;
out vec4 vFog;

const int sectors = 24; // these two are as the renderer has them
const int rings = 16;

void main() {
    int quad = gl_VertexID / 6;
    int corner = gl_VertexID % 6;
    int ring = quad / sectors + ((0x32 >> corner) & 1);
    float angle = float((quad + ((0x2c >> corner) & 1)) % sectors) * (6.2831853 / float(sectors));
    float radius = ring == 0 ? 0.0 : uWaterRadius * pow(0.68, float(rings - ring));
    vPosition = vec3(radius * cos(angle), uWater, radius * sin(angle));
    vFog = fogAt(vPosition + vec3(0.0, 1e-3, 1e-3));
    gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
