#include "editor/tools/ground_stroke.h"

namespace corbel {
namespace {

class GroundStroke final : public Gesture {
public:
    GroundStroke(Session& session, Dab dab, const Vec3& start, const std::optional<MirrorPlane>& mirror)
        : session_(session), dab_(std::move(dab)), mirror_(mirror), level_(session.document().level()),
          ground_(session.shownGround()), last_(start) {
        dabAt(start);
    }

    void update(const Pointer& pointer) override {
        constexpr int maxDabs = 32;
        Vec3 target = groundUnder(pointer, ground_).value_or(last_);
        target.y = dab_.keepsHeight ? last_.y : target.y;
        const double spacing = dab_.radius / 2;
        for (int i = 0; i < maxDabs && distance(target, last_) >= spacing; ++i) {
            dabAt(last_ + normalize(target - last_) * spacing);
        }
    }

    void describe(Preview& preview) const override { dab_.show(last_, preview); }

    void end() override {
        if (changed_) {
            session_.document().apply(dab_.name, level_);
        }
    }

private:
    void dabAt(const Vec3& point) {
        last_ = point;
        bool changes = dab_.apply(level_.terrain, point);
        if (mirror_ && distance(mirror_->reflect(point), point) > 0.01) {
            changes = dab_.apply(level_.terrain, mirror_->reflect(point)) || changes;
        }
        if (changes) {
            session_.document().setDraft(level_);
            changed_ = true;
        }
    }

    Session& session_;
    Dab dab_;
    std::optional<MirrorPlane> mirror_;
    Level level_;
    GroundField ground_;
    Vec3 last_;
    bool changed_ = false;
};

} // namespace

std::unique_ptr<Gesture> startStroke(Session& session, Dab dab, const Vec3& start,
                                     const std::optional<MirrorPlane>& mirror) {
    return std::make_unique<GroundStroke>(session, std::move(dab), start, mirror);
}

std::optional<Vec3> groundUnder(const Pointer& pointer, GroundField& ground) {
    if (pointer.looksAtSection()) {
        return pointer.ray.at(draftingDistance);
    }
    const std::optional<GroundHit> hit = ground.cast(pointer.ray, aimingReach);
    return hit ? std::optional(pointer.ray.at(hit->distance)) : std::nullopt;
}

void showCircle(const Vec3& centre, double radius, GroundField& ground, Preview& preview) {
    constexpr int segments = 32;
    std::vector<Vec3>& curve = preview.curves.emplace_back();
    for (int index = 0; index <= segments; ++index) {
        const double angle = 2 * std::numbers::pi * index / segments;
        const Ray down{centre + Vec3(std::cos(angle), 1, std::sin(angle)) * radius, -upward};
        curve.push_back(down.at(ground.cast(down, 2 * radius).value_or(GroundHit{radius}).distance));
    }
}

} // namespace corbel
