uniform sampler2D uImage;
uniform float uGlow;
uniform float uOpacity;
uniform float uCutoff;
uniform bool uBlends;
uniform bool uIsMarker;
in vec3 vPosition;
in vec3 vNormal;
in vec4 vFog;
in vec2 vOnImage;
in vec4 vColor;
out vec4 fragment;

void main() {
    vec4 texel = texture(uImage, vOnImage);
    // A mesh without normals is shaded flat, and either side of a face may be seen.
    vec3 facing = normalize(cross(dFdx(vPosition), dFdy(vPosition)));
    vec3 normal = dot(vNormal, vNormal) > 1e-12 ? normalize(vNormal) : facing;
    normal *= dot(normal, facing) < 0.0 ? -1.0 : 1.0;
    // The marker of a camera would blind whoever looks through it.
    if (texel.a * vColor.a < uCutoff || (uIsMarker && length(vPosition) < 1.0)) {
        discard;
    }
    vec3 light = uIsMarker ? vec3(0.62 + 0.25 * dot(normal, uToSun) + 0.1 * normal.y) : lightAt(vPosition, normal, 0.25, openSkyAt(vPosition + normal)).diffuse;
    fragment = vec4(finish(vColor.rgb * toLinear(texel.rgb) * (light + uGlow) * vFog.a + vFog.rgb), uOpacity * (uBlends ? texel.a * vColor.a : 1.0));
}
