#include "tests/support/vox_writer.h"

namespace corbel::test {
namespace {

std::string word(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
            static_cast<char>(value >> 24)};
}

std::string dictionary(const VoxWriter::Attributes& attributes) {
    std::string bytes = word(attributes.size());
    for (const auto& [key, value] : attributes) {
        bytes.append(word(key.size())).append(key).append(word(value.size())).append(value);
    }
    return bytes;
}

} // namespace

VoxWriter& VoxWriter::chunk(const std::string& id, const std::string& content) {
    chunks_ += id + word(content.size()) + word(0) + content;
    return *this;
}

VoxWriter& VoxWriter::material(int colour, const Attributes& attributes) {
    return chunk("MATL", word(colour) + dictionary(attributes));
}

VoxWriter& VoxWriter::model(const Int3& size, const std::vector<glm::ivec4>& voxels) {
    std::string content = word(voxels.size());
    for (const glm::ivec4& voxel : voxels) {
        content += word(voxel.x | voxel.y << 8 | voxel.z << 16 | static_cast<unsigned>(voxel.w) << 24);
    }
    return chunk("SIZE", word(size.x) + word(size.y) + word(size.z)).chunk("XYZI", content);
}

VoxWriter& VoxWriter::transform(int id, int child, const std::vector<Attributes>& keyframes,
                                const Attributes& attributes, int layer) {
    std::string content =
        word(id) + dictionary(attributes) + word(child) + word(-1) + word(layer) + word(keyframes.size());
    for (const Attributes& keyframe : keyframes) {
        content += dictionary(keyframe);
    }
    return chunk("nTRN", content);
}

VoxWriter& VoxWriter::group(int id, const std::vector<int>& children) {
    std::string content = word(id) + dictionary({}) + word(children.size());
    for (const int child : children) {
        content += word(child);
    }
    return chunk("nGRP", content);
}

VoxWriter& VoxWriter::shape(int id, int model) {
    return chunk("nSHP", word(id) + dictionary({}) + word(1) + word(model) + dictionary({}));
}

VoxWriter& VoxWriter::hiddenLayer(int id) {
    return chunk("LAYR", word(id) + dictionary({{"_hidden", "1"}}) + word(-1));
}

std::string VoxWriter::bytes() const {
    return "VOX " + word(150) + "MAIN" + word(0) + word(chunks_.size()) + chunks_;
}

} // namespace corbel::test
