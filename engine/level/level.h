#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joins/yielding.h"
#include "engine/blocks/joint_states.h"
#include "engine/level/buildings.h"
#include "engine/level/challenge.h"
#include "engine/level/scenario.h"
#include "engine/level/things/prefab.h"
#include "engine/terrain/environment.h"
#include "engine/terrain/terrain.h"

namespace corbel {

enum class Rules : std::uint8_t { Classic, Physical };
constexpr std::array<std::string_view, 2> rulesNames{"classic", "physical"};

struct Spawn {
    Vec3 at{0};
    double yaw = 0; ///< degrees, counter-clockwise from above; 0 looks along -z
    std::string unknownFields;
    bool operator==(const Spawn&) const = default;
};

/// A piece kept from a simulation. Its blocks lie in a grid of its own, which `pose` places.
struct KeptRubble {
    Pose pose;
    std::vector<Block> blocks; ///< in grid order, each with the building that it came from or `noBuilding`
    DamageMap damage;
    std::string unknownFields;
    JointStates joints;

    struct Motion {
        Vec3 velocity{0}; ///< of its centre of mass
        Vec3 spin{0};
    };
    std::optional<Motion> motion; ///< none if it was at rest
    bool isRagged = false;        ///< as a Piece has it
};

/// What a kept result knows of the run that it came from. Its rubble is not woken, nor are its buildings solved anew,
/// so what was at rest stays so. It counts only until an edit changes anything that has weight or bears it.
struct KeptRun {
    std::uint64_t digest = 0;   ///< the level's `staticsDigest` when it was kept
    std::vector<Cell> unsolved; ///< of the blocks near which loads had changed, and were yet to be solved
    std::string unknownFields;
};

/// Fields of a level file that this version does not know, as JSON text, kept to be written back.
struct UnknownFields {
    std::string level;
    std::string terrain;
    std::vector<std::string> blockNotes{""};
};

/// The level as authored. Copying one costs a few pointers, so undo steps, saves and simulations each hold their own.
struct Level {
    Rules rules = Rules::Physical;
    double detail = 1; ///< scales how many fragments a collapse makes
    Terrain terrain;
    std::optional<Spawn> spawn;
    MaterialTable materials;
    BuildingList buildings;
    BlockGrid blocks;
    Shared<DamageMap> damage;
    JointStates joints; ///< of the standing blocks
    Shared<std::vector<KeptRubble>> rubble;
    Shared<std::vector<Scenario>> scenarios;
    Shared<UnknownFields> unknownFields;
    PrefabList prefabs;
    EntityList entities; ///< with those of linked copies, as are the links
    LinkList links;
    Shared<std::vector<EntityType>> entityTypes;
    Environment environment;
    std::optional<Challenge> challenge;
    Shared<std::optional<KeptRun>> keptRun;
    Shared<std::vector<KeptTie>> ties; ///< of its rubble

    /// Whether joints carry loads, and can fail.
    [[nodiscard]] bool hasLoads() const { return rules == Rules::Physical; }
    /// Of all that decides whether it is at rest. Names, looks, entities and the order of records are left out.
    [[nodiscard]] std::uint64_t staticsDigest() const;
    /// Null unless it is a kept result that is still as it was kept.
    [[nodiscard]] const KeptRun* runToResume() const;

    /// Adds an empty building and returns its id. A number makes its name differ from all others.
    BuildingId addBuilding(const std::string& name = "");
    /// Conditions that name it follow, unless another building keeps that name.
    void renameBuilding(BuildingId id, const std::string& name);
    /// Gives out no id from now on that `other` has used.
    void skipIdsOf(const Level& other);
    [[nodiscard]] const Scenario* findScenario(std::string_view name) const;
    /// Visit those of its scenarios and its challenge.
    void forEachCondition(const std::function<void(const Condition&)>& visit) const;
    void editEachCondition(const std::function<void(Condition&)>& edit);
    /// Its blocks but for those of loose buildings, which are pieces from the start.
    [[nodiscard]] BlockGrid fixedBlocks() const;
    [[nodiscard]] BlockGrid looseBlocks() const;
};

/// `name`, or if that is taken the next free one: the copy of "Tower 2" is "Tower 3".
std::string freeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

} // namespace corbel
