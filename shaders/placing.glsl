// Where a mesh is, relative to the eye: by uModel, or for a piece in the pool by its slot's pose.
layout(location = 3) in float aSlot;
uniform mat4 uModel;
uniform bool uIsPooled;
uniform samplerBuffer uPoses;  // for each slot a quaternion, and then a place

mat4 placing() {
    if (!uIsPooled) {
        return uModel;
    }
    vec4 q = texelFetch(uPoses, 2 * int(aSlot));
    vec3 place = texelFetch(uPoses, 2 * int(aSlot) + 1).xyz;
    mat3 crossed = mat3(0.0, q.z, -q.y, -q.z, 0.0, q.x, q.y, -q.x, 0.0);
    mat4 model = mat4(mat3(1.0) + 2.0 * (q.w * crossed + crossed * crossed));
    model[3].xyz = place;
    return model;
}

