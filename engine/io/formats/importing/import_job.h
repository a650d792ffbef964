#pragma once

#include "engine/io/base/read_error.h"
#include "engine/io/formats/importing/material_map.h"
#include "engine/level/level.h"

#include <set>

namespace corbel {

enum class UpAxis : std::uint8_t { Y, Z };
constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

/// How the samples of a raw heightmap lie in its file.
struct RawLayout {
    int width = 0;
    int depth = 0;
    int bits = 16; ///< 8 or 16 for whole numbers, 32 for floats
    bool isBigEndian = false;
};

/// What the user may choose. Each kind of file takes those that apply to it.
struct ImportOptions {
    static constexpr std::array sizes{0.125, 0.25, 0.5, 1.0, 2.0};

    std::optional<double> size; ///< of a block; one of `sizes`
    std::optional<MaterialId> like;
    bool likesByName = false; ///< a mesh's materials are like what their names say
    bool hollows = false;
    std::optional<double> height;
    MaterialMap map;

    std::optional<UpAxis> up;
    bool fills = false;

    std::optional<double> spacing;
    std::optional<std::array<double, 2>> heights;
    std::optional<RawLayout> raw;
};

struct ImportJob {
    std::string_view bytes;
    std::filesystem::path path;
    ImportOptions options;
    Progress* progress = nullptr;

    /// The file's name without its extension, as UTF-8.
    [[nodiscard]] std::string name() const;
    /// In cells, for a file whose blocks cannot be fine ones. Throws a ReadError if those were asked for.
    [[nodiscard]] std::uint8_t coarseSide(double usualSize) const;
};

struct Imported {
    Level level;
    Int3 size{0};           ///< in the file's own cells or samples, with y up
    std::int64_t cells = 0; ///< the filled ones that the file holds
    std::map<std::string, std::int64_t> skipped;
    std::set<std::string> unbuilt; ///< those of them that no map could make blocks of
    std::vector<std::string> warnings;
    /// By the name that a map would use to change each.
    std::map<std::string, MaterialId> materials;
    std::set<std::string> names;     ///< all that a map could have matched
    std::optional<UpAxis> up;        ///< of a mesh
    std::optional<double> blockSize; ///< of a mesh
    bool isUpByShape = false;        ///< neither the file nor the user said
};

/// Text from a file, which may be in any encoding. What is no UTF-8 is replaced.
std::string validText(std::string_view text);

/// Throws a ReadError if that is over the limit.
void requireTriangles(std::size_t count);

/// Gives an import its materials: the user's choice where there is one, and else the reader's.
class MaterialChooser {
public:
    MaterialChooser(const ImportOptions& options, Imported& imported) : options_(options), imported_(imported) {}

    /// `names` are what the file calls it, the most particular first. None if it is to make no block.
    std::optional<MaterialId> choose(std::vector<std::string> names, const std::optional<Material>& proposal);
    /// What a plain colour becomes.
    [[nodiscard]] Material materialOf(std::uint32_t color, double opacity = 1, double glow = 0,
                                      const std::string& name = "") const;

private:
    const ImportOptions& options_;
    Imported& imported_;
};

} // namespace corbel
