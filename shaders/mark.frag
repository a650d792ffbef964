uniform int uLook; // as BlockDraw::Look
uniform vec3 uColor;
uniform float uStrength;
uniform sampler2D uCracks;

const int stripes = 2;
const int cracks = 3;
const int ghost = 4;

void main() {
    vec3 normal = normalize(vNormal);
    if (uLook == cracks) {
        float threshold = texture(uCracks, onAnyFace()).r;
        fragment = vec4(0.06, 0.04, 0.08, 0.85 * smoothstep(0.0, 0.15, 0.2 + 0.6 * uStrength - threshold));
        return;
    }
    // Marks keep their colour in shadow, with only enough shading to show the form.
    vec3 color = uColor * (0.76 + 0.2 * dot(normal, uToSun) + 0.1 * normal.y);
    float opacity = uStrength;
    if (uLook == stripes) {
        float wave = abs(fract(vInGrid.x + vInGrid.y + vInGrid.z) - 0.5);
        color *= mix(0.45, 1.0, smoothstep(-1.0, 1.0, (wave - 0.17) / max(fwidth(wave), 1e-3)));
    } else if (uLook == ghost) {
        opacity *= 1.4 - 0.8 * abs(dot(normal, normalize(vPosition)));
    }
    fragment = vec4(color, opacity);
}
