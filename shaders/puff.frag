uniform sampler2D uSceneDepth;
uniform sampler2D uBillow;
uniform vec3 uScreen; // its width and height in pixels, and the near plane's distance
in vec2 vCorner;
in vec3 vSunlit;
flat in vec4 vShaded;
flat in vec3 vToSun;
flat in vec4 vDepthRadiusGlowAndGrain;
out vec4 fragment;

void main() {
    float sceneDepth = uScreen.z / max(1.0 - textureLod(uSceneDepth, gl_FragCoord.xy / uScreen.xy, 0.0).r, 1e-6);
    // It is a ball, of which only what lies before the scene counts.
    float before = clamp(0.4 + (sceneDepth - vDepthRadiusGlowAndGrain.x) / vDepthRadiusGlowAndGrain.y, 0.0, 1.0);
    vec4 billow = texture(uBillow, 0.5 + 0.5 * vCorner);
    fragment = before * puffColor(billow, vToSun, vSunlit, vShaded, vDepthRadiusGlowAndGrain.z, vDepthRadiusGlowAndGrain.w);
}
