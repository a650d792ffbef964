// The first three are a PuffLook.
layout(location = 0) in vec4 aPlaceAndRadius;
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec4 aTurnSunGlowAndGrain;
layout(location = 3) in vec2 aCorner;
uniform mat4 uViewProjection;
out vec2 vCorner;
out vec3 vSunlit;
flat out vec4 vShaded; // with its opacity
flat out vec3 vToSun;  // in the puff's own axes
flat out vec4 vDepthRadiusGlowAndGrain;

void main() {
    vec3 centre = aPlaceAndRadius.xyz;
    float radius = aPlaceAndRadius.w;
    vec3 away = normalize(centre);
    vec3 level = normalize(cross(away, vec3(0.0, 1.0, 1e-4)));
    vec3 right = level * cos(aTurnSunGlowAndGrain.x) + cross(level, away) * sin(aTurnSunGlowAndGrain.x);
    vec3 up = cross(right, away);
    vec3 outward = (right * aCorner.x + up * aCorner.y) * radius;
    gl_Position = uViewProjection * vec4(centre + outward, 1.0);
    vCorner = aCorner;
    vToSun = vec3(dot(uToSun, right), dot(uToSun, up), -dot(uToSun, away));
    vDepthRadiusGlowAndGrain = vec4((uViewProjection * vec4(centre, 1.0)).w, radius, aTurnSunGlowAndGrain.zw);

    vec3 lit = centre + vec3(0.0, 0.3, 0.0);
    vec3 around = skyLightAt(lit, 1.0);
    float sky = mix(0.9, max(around.x, 0.5), around.z);
    float through = aTurnSunGlowAndGrain.y;
    float sun = through * sunlightAt(centre + 0.45 * outward + 0.3 * radius * uToSun, uToSun, length(centre));
    // Light is scattered within the cloud, so even its shade has some of the sun's.
    vec3 shade = (ambientLight(uFromAbove, uFromBelow, vec3(0.0, 0.5, 0.0), sky) + 0.17 * uSunColor * sky) * (0.62 + 0.38 * through);
    shade += lampLightAt(lit) + 0.5 * flashLight(uFlash, centre, normalize(uFlash.xyz - centre));
    vec4 fog = fogAt(centre);
    vec3 color = toLinear(aColor.rgb) * fog.a;
    vShaded = vec4(finish(color * shade + fog.rgb), aColor.a);
    vSunlit = finish(color * (shade + 0.85 * uSunColor * sun) + fog.rgb);
}
