// Shared by the water's surface and the view from under it.
uniform sampler2D uSceneDepth;
uniform mat4 uFromScreen;
uniform vec3 uScreen; // its width and height in pixels
out vec4 fragment;

// The opaque point behind this pixel.
vec3 pointBehind() {
    float depth = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
    vec4 point = uFromScreen * vec4(vec3(gl_FragCoord.xy / uScreen.xy, depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// What this many metres of water hide of that, nearly after Beer and Lambert.
float murkOf(float metres) { return 1.0 - 1.0 / (1.0 + metres * (0.3 + 0.07 * metres)); }

// The light that water scatters back. Red is the first to go.
vec3 waterColor(float murk, float sunlight) {
    return mix(vec3(0.07, 0.26, 0.24), vec3(0.012, 0.075, 0.115), murk) * daylight(vec3(0.0, 1.0, 0.0), 1.0, sunlight);
}
