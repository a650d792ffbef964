#pragma once

#include "editor/scene/picture.h"

#include <filesystem>

namespace corbel {

/// A level's images and meshes, or their stand-ins. A file is read again if it is asked for after it has changed.
class AssetCache {
public:
    std::shared_ptr<const PropMesh> mesh(const std::string& path);
    /// They stay the same object for as long as the materials do.
    const Shared<TextureImages>& texturesOf(const MaterialTable& materials);

private:
    template <class Asset>
    using Files = std::map<std::string, std::pair<std::filesystem::file_time_type, std::weak_ptr<const Asset>>>;

    Files<PropMesh> meshes_;
    Files<Image> images_;
    MaterialTable materials_;
    Shared<TextureImages> textures_;
};

} // namespace corbel
