#include "editor/scene/things/asset_cache.h"

#include "editor/scene/things/fixtures.h"
#include "engine/io/formats/assets/assets.h"

namespace corbel {
namespace {

template <class Files, class Asset>
std::shared_ptr<const Asset> cached(Files& files, const std::string& path,
                                    Result<Asset> (*load)(const std::filesystem::path&),
                                    const std::shared_ptr<const Asset>& standIn) {
    std::error_code missing;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path, missing);
    std::shared_ptr<const Asset> asset = files[path].first == written ? files[path].second.lock() : nullptr;
    if (!asset) {
        Result<Asset> loaded = load(path);
        asset = loaded ? std::make_shared<const Asset>(std::move(*loaded)) : standIn;
        files[path] = {written, asset};
    }
    return asset;
}

} // namespace

std::shared_ptr<const PropMesh> AssetCache::mesh(const std::string& path) {
    return cached(meshes_, path, loadPropMesh, standInMesh());
}

const Shared<TextureImages>& AssetCache::texturesOf(const MaterialTable& materials) {
    if (!materials_.sameAs(materials)) {
        materials_ = materials;
        TextureImages images;
        for (MaterialId id = BuiltInMaterialCount; id < materials.size(); ++id) {
            if (const std::string& path = materials[id].look.texture; !path.empty()) {
                images[id] = cached(images_, path, loadImage, standInImage());
            }
        }
        if (images != *textures_) {
            textures_ = Shared(std::move(images));
        }
    }
    return textures_;
}

} // namespace corbel
