// The light that casts no sharp shadow. The web page uses this too.

// Light is known for cells of half a metre, and a thin wall may pass anywhere through one.
// This moves a point away from the walls near it, until no light from their other sides is blended in. `walls` is the
// CellWalls of the point's cell, and `fromCentre` its offset from the centre of that.
vec3 clearOfWalls(vec3 point, vec3 fromCentre, vec4 walls) {
    const float clearance = 0.56;
    float yaw = walls.x * 1.5707963;
    mat3 axes = mat3(cos(yaw), 0.0, -sin(yaw), 0.0, 1.0, 0.0, sin(yaw), 0.0, cos(yaw));
    vec3 away = fromCentre * axes - (walls.yzw * (255.0 / 128.0) - 1.0);
    return point + axes * (sign(away) * max(clearance - abs(away), 0.0) * step(0.002, walls.yzw));
}

// From a blended SkyTexel: the sky's light there, and how much of all light a corner lets in.
vec2 skyAndOpenness(vec2 texel) { return vec2(min(texel.x / max(texel.y, 0.02), 1.0), 0.4 + 0.6 * texel.y); }

// Indoors, light has bounced off the ground and the walls. So it is less blue, and comes more from the side than from above.
vec3 ambientLight(vec3 fromAbove, vec3 fromBelow, vec3 normal, float sky) {
    vec3 outdoors = mix(fromBelow, fromAbove, 0.5 + 0.5 * normal.y);
    float level = dot(fromAbove + fromBelow, vec3(0.125, 0.325, 0.05)) * (1.0 + dot(normal, vec3(0.16, 0.17, 0.07)));
    return mix(level * vec3(1.07, 1.0, 0.9), outdoors, 0.2 + 0.8 * smoothstep(0.85, 1.0, sky)) * (sky * sky * sky);
}

// `flash` is a blast's place and its power.
vec3 flashLight(vec4 flash, vec3 position, vec3 normal) {
    vec3 way = flash.xyz - position;
    float square = dot(way, way) + 1.0;
    return vec3(9.0, 4.6, 1.6) * (flash.w / (square + flash.w) * max(dot(normal, way) * inversesqrt(square), 0.05));
}
