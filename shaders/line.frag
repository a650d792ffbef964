uniform vec3 uColor;
uniform float uStrength;
out vec4 fragment;

void main() { fragment = vec4(uColor, uStrength); }
