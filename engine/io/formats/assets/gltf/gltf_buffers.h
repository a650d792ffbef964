#pragma once

#include "engine/core/error.h"
#include "engine/io/formats/assets/gltf/gltf_item.h"

#include <filesystem>
#include <map>

namespace corbel {

/// The bytes of a glTF file, each stretch read and unpacked when it is first asked for. Faults throw a ReadError.
class GltfBuffers {
public:
    /// `chunk` is the binary part of a .glb file.
    GltfBuffers(GltfItem root, std::string_view chunk, std::filesystem::path folder)
        : root_(std::move(root)), chunk_(chunk), folder_(std::move(folder)) {}

    /// Of the buffer view that `index` names.
    std::string_view view(const GltfItem& index);
    /// What a data URI holds, or else the file that it names.
    [[nodiscard]] Result<std::string> fetch(std::string_view uri) const;
    /// Counts memory that the file's size does not bound, before it is taken.
    void reserve(std::size_t bytes);

private:
    std::string_view stretchOf(const GltfItem& view);
    std::string unpack(const GltfItem& packed);

    GltfItem root_;
    std::string_view chunk_;
    std::filesystem::path folder_;
    std::map<std::string, std::string> held_; ///< buffers and unpacked views, by their places
    std::size_t reserved_ = 0;
};

} // namespace corbel
