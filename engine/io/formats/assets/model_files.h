#pragma once

#include "engine/core/error.h"
#include "engine/looks/prop_mesh.h"

#include <filesystem>
#include <functional>
#include <map>

namespace corbel {

/// A file that a model in `folder` names. It is never a device, a pipe or an address on a network.
Result<std::string> readCompanion(const std::filesystem::path& folder, std::string name);

/// Decodes each of a model's textures once. One that cannot be read is null, with a warning.
class ModelImages {
public:
    ModelImages(std::filesystem::path folder, std::vector<std::string>& warnings)
        : folder_(std::move(folder)), warnings_(warnings) {}

    /// An empty name is no texture.
    std::shared_ptr<const Image> named(const std::string& name);
    /// One that `read` gives the file of.
    std::shared_ptr<const Image> named(const std::string& name, const std::function<Result<std::string>()>& read);

    /// One that is made from others.
    std::shared_ptr<const Image> kept(const std::string& name, const std::function<Result<Image>()>& make);

private:
    std::filesystem::path folder_;
    std::vector<std::string>& warnings_;
    std::map<std::string, std::shared_ptr<const Image>> known_;
    std::size_t bytes_ = 0;
};

} // namespace corbel
