#pragma once

#include "editor/tools/tool.h"
#include "engine/edits/thing_bounds.h"

/// What the tools that drag across blocks share.
namespace corbel {

/// An edit of more blocks than this is not tried out while it is only previewed.
constexpr std::int64_t maxPreviewed = 20'000;

/// Where the ray meets the plane through `point` across `axis`, if that is within reach.
std::optional<Vec3> pointInPlane(const Ray& ray, const Vec3& point, int axis);

/// How far from `point` along `axis` the ray passes closest.
double placeAlong(const Ray& ray, const Vec3& point, int axis);

/// What the pointer is on. In the front and side views that is a block, or else the working plane.
std::optional<RayHit> aimOf(Session& session, const Pointer& pointer);

/// The block that a tool cuts where a standing one was hit. A fine brush takes only its own size out of a larger cube.
Block cutAt(const RayHit& aim, const BlockKind& brush);

/// The plane that a drag from this block keeps to.
Preview::Grid gridUnder(const Block& anchor, Face growth, const Int3& reach = Int3(0));

/// The entity or link under the pointer, if it is nearer than what was aimed at.
std::optional<ObjectRef> thingAt(Session& session, const RayHit& aim, const Ray& ray);

/// A drag that starts as one block and spreads in the plane of the face that it began on.
class SweepGesture : public Gesture {
public:
    SweepGesture(Form form, const Sweep& sweep, const Vec3& start) : form_(form), sweep_(sweep), start_(start) {}

    void update(const Pointer& pointer) final;
    void scroll(int notches) final;
    void describe(Preview& preview) const final { preview = preview_; }

protected:
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    /// Called whenever the sweep has changed.
    virtual Preview propose() = 0;

private:
    Form form_;
    Sweep sweep_;
    Vec3 start_;
    std::optional<Sweep> proposed_;
    Preview preview_;
};

IntBox cellsAround(std::span<const BlockRun> runs);
/// "4 × 3 m, 6 m high"
std::string sizeText(const Box& box);
/// The runs, and their reflections if there is a mirror.
std::vector<BlockRun> withReflections(std::vector<BlockRun> runs, const std::optional<MirrorPlane>& mirror);
/// Marks what would float after the edit and does not now, and adds how many to the message.
void previewSupport(Session& session, const BlockEdit& edit, Preview& preview);

/// Marks the overloads of a preview's `outcome`, and adds to the message how many are new. They are solved in the
/// background, so this is asked each time that the preview is shown.
void previewOverloads(Session& session, Preview& preview);

} // namespace corbel
