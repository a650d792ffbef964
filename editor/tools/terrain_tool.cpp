#include "editor/tools/tool.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// To the centimetre, which keeps files readable.
TerrainEdit brushEdit(const Vec3& point, double radius, bool digs) {
    return {digs ? EditOp::Dig : EditOp::Build, clamp(round(point * 100.0) / 100.0, worldBounds.min, worldBounds.max),
            radius};
}

/// A line of balls along the ground as it was when the stroke began, so that it neither bores in nor grows toward the
/// eye.
class TerrainStroke final : public Gesture {
public:
    TerrainStroke(Session& session, const TerrainEdit& first)
        : session_(session), level_(session.document().level()), ground_(level_.terrain), last_(first) {
        dab(first);
    }

    void update(const Pointer& pointer) override {
        constexpr int mostDabs = 32;
        const std::optional<GroundHit> hit = ground_.cast(pointer.ray, aimingReach);
        const Vec3 target = hit ? pointer.ray.at(hit->distance) : last_.at;
        const double spacing = last_.radius / 2;
        for (int i = 0; i < mostDabs && distance(target, last_.at) >= spacing; ++i) {
            dab(brushEdit(last_.at + normalize(target - last_.at) * spacing, last_.radius, digs()));
        }
    }

    void describe(Preview& preview) const override { preview.ghost = ballGhost(last_.at, last_.radius, !digs()); }

    void end() override {
        if (changed_) {
            session_.document().apply(digs() ? Text::tr("Dig") : Text::tr("Build ground"), level_);
        }
    }

private:
    [[nodiscard]] bool digs() const { return last_.op == EditOp::Dig; }

    void dab(const TerrainEdit& edit) {
        last_ = edit;
        if (std::cmp_less(level_.terrain.edits().size(), limits::edits) && level_.terrain.wouldChange(edit)) {
            level_.terrain.add(edit);
            session_.document().setDraft(level_);
            changed_ = true;
        }
    }

    Session& session_;
    Level level_;
    GroundField ground_;
    TerrainEdit last_;
    bool changed_ = false;
};

class TerrainTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const Aim& aim, const Pointer& pointer, Preview& preview) override {
        preview.ghost = ballGhost(aim.point, brush().radius, !digs(pointer));
    }

    std::unique_ptr<Gesture> press(const Aim& aim, const Pointer& pointer) override {
        const TerrainEdit edit = brushEdit(aim.point, brush().radius, digs(pointer));
        if (Playback* playback = session().playback()) {
            playback->act(edit);
            return nullptr;
        }
        return std::make_unique<TerrainStroke>(session(), edit);
    }

private:
    [[nodiscard]] bool digs(const Pointer& pointer) const {
        return pointer.opposite != (session().playback() != nullptr);
    }
};

} // namespace

std::unique_ptr<Tool> makeTerrainTool(Session& session, const Brush& brush) {
    return std::make_unique<TerrainTool>(session, brush);
}

} // namespace corbel
