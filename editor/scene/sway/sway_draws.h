#pragma once

#include "editor/scene/picture.h"
#include "engine/simulation/sway/sway.h"

namespace corbel {

/// One mode of one structure, swinging to be looked at.
struct ShownMode {
    std::shared_ptr<const ModelledStructure> structure;
    std::size_t mode = 0;
    double swing = 0; ///< from -1 to 1

    bool operator==(const ShownMode&) const = default;
};

/// Bends what stands in a picture, for the structures nearest to the eye.
class SwayDraws {
public:
    /// Gives the picture its field. A building is never drawn bent much further than a sixteenth of its size.
    void addSway(const Sway& sway, double exaggeration, Picture& picture);
    void addMode(const ShownMode& shown, Picture& picture);
    /// Once all blocks are in the picture.
    void bendMeshes(Picture& picture);

private:
    using Structures = std::vector<std::shared_ptr<const ModelledStructure>>;
    /// A node of the field, and the lump that it moves with.
    struct Binding {
        std::uint32_t node;
        std::uint32_t structure;
        std::uint32_t lump;
        Vec3f arm;
    };

    void bind(Structures structures);
    [[nodiscard]] std::shared_ptr<const SwayField> fieldOf(std::span<const std::vector<Twist>> shapes) const;

    Structures structures_;
    SwayField lattice_; ///< without moves
    std::vector<Binding> bindings_;
    std::map<std::shared_ptr<const BlockMesh>, std::shared_ptr<const BlockMesh>> subdivided_;
};

} // namespace corbel
