// The look of a material, for the vertex shaders that draw blocks.
uniform sampler2D uMaterials;
flat out vec4 vMaterial; // colour, and pattern layer
flat out vec4 vFinish;   // glow, roughness, metal and opacity
flat out vec4 vCoursing; // as Coursing has it

// Sets the three above, and returns how many times its pattern repeats in a metre. A fresh break shows its inside.
float useMaterial(float id, bool isFresh) {
    ivec2 at = ivec2(4 * (int(id) & 63), int(id) >> 6);
    vMaterial = texelFetch(uMaterials, at, 0);
    vFinish = texelFetch(uMaterials, at + ivec2(1, 0), 0);
    vCoursing = texelFetch(uMaterials, at + ivec2(3, 0), 0);
    vec2 scaleAndInside = texelFetch(uMaterials, at + ivec2(2, 0), 0).xy;
    vMaterial.a = isFresh ? scaleAndInside.y : vMaterial.a;
    return isFresh ? 1.0 : scaleAndInside.x;
}
