// How far a point of what stands is drawn from its place. Both are relative to the eye.
uniform bool uSways;
uniform sampler3D uSway;
uniform vec3 uSwayCorner;
uniform vec3 uSwaySize;

vec3 swayAt(vec3 place) { return uSways ? textureLod(uSway, (place - uSwayCorner) / uSwaySize, 0.0).xyz : vec3(0.0); }
