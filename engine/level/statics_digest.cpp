// Level::staticsDigest. Kept results store it, so a change here makes their rubble settle anew.

#include "engine/core/hash.h"
#include "engine/level/level.h"

namespace corbel {

namespace {

std::uint64_t staticsOf(const Block& block, const MaterialTable& materials) {
    const MaterialPhysics& physics = materials[block.kind.material].physics;
    Hasher hasher;
    hasher.addEach(block.cell).add(block.kind.shape.code()).add(block.kind.side);
    hasher.add(physics.density).add(physics.stiffness).add(physics.tensionLimit()).add(physics.compressionLimit());
    if (physics.isDuctile()) {
        hasher.add(physics.yieldTension());
    }
    return hasher.value();
}

std::uint64_t staticsOf(const JointStates& joints) {
    Hasher hasher;
    for (const auto& [cells, state] : joints.all()) {
        hasher.addEach(cells.first).addEach(cells.second).add(static_cast<int>(state));
    }
    return hasher.value();
}

std::uint64_t staticsOf(const KeptRubble& rubble, const MaterialTable& materials) {
    Hasher hasher;
    hasher.addEach(rubble.pose.position).addEach(rubble.pose.rotation).add(staticsOf(rubble.joints));
    for (const Block& block : rubble.blocks) {
        hasher.add(staticsOf(block, materials));
    }
    return hasher.value();
}

std::uint64_t staticsOf(const Link& link) {
    Hasher hasher;
    hasher.add(static_cast<int>(link.type)).addEach(link.ends[0]).addEach(link.ends[1]).add(link.strength.value_or(0));
    if (link.type == LinkType::Rope) {
        hasher.add(link.ropeLength());
    } else {
        hasher.addEach(link.grip(0));
    }
    if (link.type == LinkType::Hinge) {
        const std::array<double, 2> turns = link.limits.value_or(std::array{0.0, 0.0});
        hasher.addEach(link.axis).add(turns[0]).add(turns[1]);
    }
    return hasher.value();
}

} // namespace

std::uint64_t Level::staticsDigest() const {
    std::uint64_t sum = staticsOf(joints);
    fixedBlocks().forEach([&](const Block& block) { sum += staticsOf(block, materials); });
    for (const KeptRubble& piece : *rubble) {
        sum += staticsOf(piece, materials);
    }
    links.forEach([&](LinkId, const Link& link) { sum += staticsOf(link); });
    return Hasher().add(static_cast<int>(rules)).add(terrain.digest()).add(blocks.size()).add(sum).value();
}

const KeptRun* Level::runToResume() const {
    const std::optional<KeptRun>& run = *keptRun;
    return run && run->digest == staticsDigest() ? &*run : nullptr;
}

} // namespace corbel
