uniform sampler2D uDust;
in vec2 vOnScreen;
out vec4 fragment;

void main() { fragment = textureLod(uDust, vOnScreen, 0.0); }
