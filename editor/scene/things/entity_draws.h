#pragma once

#include "editor/document/session.h"
#include "editor/scene/things/asset_cache.h"
#include "engine/light/lamp_light.h"

namespace corbel {

/// The colour that stands for an entity's type.
std::uint32_t markerColorOf(const Entity& entity, const Level& level);

/// Draws a level's entities, and finds its lamps. It keeps up with the level at the cost of what changed.
class EntityDraws {
public:
    void update(const WorldView& world, AssetCache& assets);

    /// Where they are in the world of the last update.
    [[nodiscard]] std::vector<Lamp> lamps(const WorldView& world) const;
    void add(const WorldView& world, const Playback* playback, Picture& picture) const;
    /// What shows only while editing: the entities without a look of their own, and the zones.
    void addMarkers(const WorldView& world, Picture& picture);

private:
    struct Shown {
        PropDraw draw;
        std::optional<Lamp> lamp;
    };

    static std::optional<Shown> shownFor(const Entity& entity, AssetCache& assets);

    EntityList entities_;
    BuildingList buildings_;
    std::vector<BuildingId> hidden_;
    Shared<std::vector<EntityType>> types_;
    std::optional<int> slice_;
    std::map<EntityId, Shown> shown_;
    std::set<EntityId> lights_;
    std::map<EntityId, Box> zones_;
    /// Markers are many and never move, so those of a region are one mesh. A null one is stale.
    std::map<Int3, std::shared_ptr<const PropMesh>, GridOrder> markers_;
};

} // namespace corbel
