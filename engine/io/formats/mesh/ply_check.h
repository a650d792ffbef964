#pragma once

#include <string_view>

namespace corbel {

/// Throws a ReadError unless a PLY file has faces, is within the limit, and holds all that its header lists. Assimp
/// would take the memory that the header asks for, and make up what the file lacks.
void checkPly(std::string_view bytes);

} // namespace corbel
