// For vertex shaders that a ModelBuffer feeds.
uniform mat4 uViewProjection;
uniform samplerBuffer uModels; // of PlantVertex
uniform samplerBuffer uCopies;
uniform int uFirstVertex;
uniform int uVertexCount;

int copyNumber() { return int((float(gl_VertexID) + 0.5) / float(uVertexCount)); }

// 0 gives the vertex's position, 1 its normal, and 2 its colour.
vec4 ofModel(int field) { return texelFetch(uModels, 3 * (uFirstVertex + gl_VertexID - copyNumber() * uVertexCount) + field); }
