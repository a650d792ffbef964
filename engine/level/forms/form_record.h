#pragma once

#include "engine/level/forms/form_spec.h"

namespace corbel {

/// What a drag with the beam tool makes.
enum class BeamForm : std::uint8_t { Single, Joists, RoofTruss, BridgeTruss, Bays, TimberFrame };
constexpr std::array<std::string_view, 6> beamFormNames{"beam",         "joists", "roof-truss",
                                                        "bridge-truss", "bays",   "timber-frame"};

struct BeamOptions {
    static constexpr int maxStoreys = 60;

    BeamForm form = BeamForm::Single;
    BeamSection section{0.2, 0.2};
    double spacing = 0; ///< of joists, of a bridge's two trusses, or of columns; 0 for the usual
    double height = 0;  ///< of a truss, or of a storey; 0 for the usual
    int storeys = 2;

    bool operator==(const BeamOptions&) const = default;
};

/// A shape as it was dragged, from which its blocks can be worked out again.
struct FormRecord {
    enum class Purpose : std::uint8_t { Build, Erase, Window, Door, Beams };

    Purpose purpose = Purpose::Build;
    /// An opening grows into its wall. Of beams it has only the material, and the fine cells around their two points.
    FormSpec spec;
    bool hasLeaves = false; ///< an opening's doors or shutters
    BeamOptions beams;
    std::array<Vec3, 2> points{}; ///< of beams, in their frame
    std::string unknownFields;

    static FormRecord ofBeams(const BeamOptions& options, const Frame& frame, const std::array<Vec3, 2>& points,
                              MaterialId material);

    [[nodiscard]] bool isOpening() const { return purpose == Purpose::Window || purpose == Purpose::Door; }
    [[nodiscard]] PartRef part() const { return spec.box.first.kind.part; }
    /// In its frame.
    [[nodiscard]] Box box() const { return part()->boxOf(spec.box.cells()); }
    [[nodiscard]] FormRecord moved(const GridMove& move) const;
    /// The same measures in another frame.
    [[nodiscard]] FormRecord in(const Frame& frame) const;
    /// With another box on the same grid. The points of beams go with its corners.
    [[nodiscard]] FormRecord withBox(const BlockRun& wanted) const;
    bool operator==(const FormRecord&) const = default;
};

/// How a building was drawn. Its blocks are the truth: where they differ from what these give, that was done by hand.
struct FormList {
    std::vector<BlockRun> found;     ///< the blocks made by hand that an opening was cut into, or that a form met
    std::vector<FormRecord> records; ///< in the order in which they were drawn

    [[nodiscard]] bool empty() const { return records.empty(); }
    [[nodiscard]] FormList moved(const GridMove& move) const;
    bool operator==(const FormList&) const = default;
};

/// The frame that blocks of `frame` lie in after a move.
Frame movedFrame(const Frame& frame, const GridMove& move);

} // namespace corbel
