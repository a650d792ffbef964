#include "engine/io/base/paths.h"

#include <charconv>
#include <vector>

namespace corbel {
namespace {

namespace fs = std::filesystem;

/// `path`, and then the target of each symbolic link on the way to its file. The folder of each is a real one.
std::vector<fs::path> linkChainOf(fs::path path) {
    // Linux gives up after as many.
    constexpr std::size_t maxLinks = 40;
    std::vector<fs::path> chain;
    for (std::error_code notALink; !notALink && chain.size() <= maxLinks;) {
        std::error_code unreachable;
        const fs::path folder = fs::weakly_canonical(fs::absolute(path, unreachable).parent_path(), unreachable);
        chain.push_back(unreachable ? path : folder / path.filename());
        path = chain.back().parent_path() / fs::read_symlink(chain.back(), notALink);
    }
    return chain;
}

bool isSpecialFile(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(fs::status(path, missing));
}

} // namespace

fs::path realPathOf(const fs::path& path) {
    return linkChainOf(path).back();
}

fs::path realFolderOf(const fs::path& file) {
    return realPathOf(isSpecialFile(file) ? "file" : file).parent_path();
}

std::string nameForPathIn(const fs::path& file, const std::string& path) {
    return path.empty() || file.empty() ? path : fs::path(path).lexically_proximate(realFolderOf(file)).string();
}

std::optional<int> descriptorNamedBy(const fs::path& path) {
    const fs::path descriptors = realPathOf("/dev/fd/.").parent_path();
    for (const fs::path& link : linkChainOf(path)) {
        const std::string name = link.filename().string();
        int descriptor = 0;
        const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), descriptor);
        if (link.parent_path() == descriptors && error == std::errc() && *end == '\0') {
            return descriptor;
        }
    }
    return std::nullopt;
}

bool isStream(const fs::path& path) {
    return isSpecialFile(path) || descriptorNamedBy(path).has_value();
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return !isSpecialFile(a) && (fs::equivalent(a, b, missing) || realPathOf(a) == realPathOf(b));
}

} // namespace corbel
