uniform sampler2D uSceneDepth;
uniform float uNear;
in vec2 vCorner;
in vec4 vColor;
flat in vec3 vDepthSizeAndChip;
out vec4 fragment;

void main() {
    float sceneDepth = uNear / max(1.0 - texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r, 1e-6);
    float soft = clamp((sceneDepth - vDepthSizeAndChip.x) / vDepthSizeAndChip.y, 0.0, 1.0);
    // Off-centre lobes keep a cloud from looking like a heap of discs.
    float body = max(1.0 - dot(vCorner, vCorner), 0.0);
    body *= body * (1.0 + 2.0 * vCorner.x * vCorner.y);
    float shard = step(abs(vCorner.x + 0.4 * vCorner.y), 1.0) * step(vCorner.y - 0.5 * vCorner.x, 0.9);
    fragment = vec4(vColor.rgb, vColor.a * mix(body * soft, shard, vDepthSizeAndChip.z));
}
