#pragma once

#include "engine/terrain/path_curve.h"
#include "engine/terrain/sample_grid.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace corbel {

enum class EditOp : std::uint8_t { Dig, Build, Flatten, Smooth, Paint, Path };
constexpr std::array<std::string_view, 6> editOpNames{"dig", "build", "flatten", "smooth", "paint", "path"};
/// The first ones sculpt with a brush. They are actions too.
constexpr std::size_t sculptingOpCount = 4;

enum class GroundType : std::uint8_t { Grass, Soil, Rock, Sand, Gravel, Paving, Snow };
constexpr std::array<std::string_view, 7> groundTypeNames{"grass", "soil", "rock", "sand", "gravel", "paving", "snow"};

struct TerrainEdit {
    EditOp op = EditOp::Dig;
    Vec3 at{0};
    double radius = 0;       ///< of a path, half of its width
    std::optional<Vec3> box; ///< full extents; replaces the radius
    std::string unknownFields;
    double strength = 1;                   ///< the share of the way to its goal that it takes the ground
    double falloff = 0;                    ///< the share of the brush, from its rim inward, over which it fades
    GroundType ground = GroundType::Grass; ///< of paint or a path
    PathCurve path;                        ///< replaces `at`

    bool operator==(const TerrainEdit&) const = default;

    [[nodiscard]] bool isSoft() const { return strength != 1 || falloff != 0; }
    [[nodiscard]] bool paints() const { return op == EditOp::Paint || op == EditOp::Path; }
    /// Whether it takes the whole column of ground to a height.
    [[nodiscard]] bool grades() const { return op == EditOp::Flatten || op == EditOp::Path; }
    [[nodiscard]] Vec3 halfExtent() const { return box ? *box * 0.5 : Vec3(radius); }
    /// Half of its width where it is narrowest on the map.
    [[nodiscard]] double halfWidth() const { return std::min(halfExtent().x, halfExtent().z); }
    /// To the surface of a ball or box brush; negative inside.
    [[nodiscard]] double distanceTo(const Vec3& point) const;

    /// Holds every sample that the edit can change.
    [[nodiscard]] Box reach() const;
    /// The same in one box or, along a path, in many.
    [[nodiscard]] std::vector<Box> reaches() const;
    /// Smoothing reads each sample's neighbours, so it leaves the outermost samples of the grid as they are.
    /// Only the samples in `within` are edited. Returns false if it is known that none of them changed.
    bool applyTo(SampleGrid& grid, const Box& within) const;
};

} // namespace corbel
