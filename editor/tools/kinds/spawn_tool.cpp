#include "editor/tools/sweeping.h"

#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

class SpawnDrag final : public Gesture {
public:
    SpawnDrag(Session& session, const Vec3& at, const Vec3& facing)
        : session_(session), level_(session.document().level()) {
        level_.spawn = Spawn{snappedIntoWorld(at), yawToward(facing), level_.spawn.value_or(Spawn()).unknownFields};
    }

    void update(const Pointer& pointer) override {
        Spawn& spawn = *level_.spawn;
        if (const auto point = pointInPlane(pointer.ray, spawn.at, 1); point && distance(*point, spawn.at) > 0.5) {
            spawn.yaw = yawToward(*point - spawn.at);
        }
        session_.document().setDraft(level_);
    }

    void describe(Preview& preview) const override { preview.message = Text::tr("Facing {0}°", level_.spawn->yaw); }
    void end() override { session_.document().apply(Text::tr("Set the spawn point"), level_); }

private:
    Session& session_;
    Level level_;
};

class SpawnTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        const Vec3 half(0.3, 0.9, 0.3);
        const Vec3 feet =
            pointer.opposite ? session().document().level().spawn.value_or(Spawn{aim.point}).at : aim.point;
        preview.ghost = {Box::around(feet + upward * half.y, half), shapeNamed("pillar").value(), !pointer.opposite};
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        if (!pointer.opposite) {
            return std::make_unique<SpawnDrag>(session(), aim.point, pointer.ray.direction);
        }
        if (Level level = session().document().level(); std::exchange(level.spawn, std::nullopt)) {
            session().document().apply(Text::tr("Remove the spawn point"), level);
        }
        return nullptr;
    }
};

} // namespace

ToolInfo describeSpawnTool() {
    const auto help = [] {
        return Text::tr("Click where the player starts, and drag the way to face. Shift removes the spawn point.");
    };
    return {.name = "spawn",
            .label = [] { return Text::tr("Spa&wn"); },
            .key = "J",
            .editing = {makeTool<SpawnTool>, help}};
}

} // namespace corbel
