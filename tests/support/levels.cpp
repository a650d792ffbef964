#include "tests/support/levels.h"

namespace corbel::test {

Stage::Stage(const Vec3& offset) : offset_(offset) {
    level_.addBuilding();
}

Stage& Stage::blocks(const Vec3& at, const Int3& count, const BlockKind& kind) {
    level_.blocks.insert(BlockRun{{cellAt(at + offset_), kind}, count});
    return *this;
}

Stage& Stage::rubble(const Vec3& centre, const Quat& rotation, const Int3& count, const BlockKind& kind) {
    BlockRun run{{Cell(0), kind}, count};
    run.first.kind.building = noBuilding;
    KeptRubble kept{.pose = {centre + offset_ - rotation * toMetres(run.cells()).centre(), rotation}};
    run.forEach([&](const Block& block) { kept.blocks.push_back(block); });
    level_.rubble.edit().push_back(kept);
    return *this;
}

Stage& Stage::edit(TerrainEdit edit) {
    edit.at += offset_;
    level_.terrain.add(edit);
    return *this;
}

Stage& Stage::loose(const Vec3& at, const Int3& count, BlockKind kind) {
    kind.building = level_.addBuilding();
    level_.buildings.edit(kind.building).isLoose = true;
    level_.blocks.insert(BlockRun{{cellAt(at + offset_), kind}, count});
    return *this;
}

Stage& Stage::link(const Link& link) {
    level_.links.add(link.moved({cellAt(offset_)}));
    return *this;
}

Stage& Stage::entity(const Entity& entity) {
    level_.entities.add(entity.moved({cellAt(offset_)}));
    return *this;
}

Stage& Stage::act(int frame, Action::Operation operation) {
    std::visit(
        [&]<class Operation>(Operation& moved) {
            if constexpr (std::is_same_v<Operation, BlockRun>) {
                moved.first.cell += cellAt(offset_);
            } else if constexpr (requires { moved.at; }) {
                moved.at += offset_;
            }
        },
        operation);
    if (auto* breaking = std::get_if<BreakAction>(&operation); breaking != nullptr && breaking->to) {
        *breaking->to += offset_;
    }
    actions_.push_back({frame, operation});
    return *this;
}

SimulationState Stage::run(int frames, const std::function<void(const SimulationState&)>& watch) const {
    Simulation simulation(level_, actions_);
    while (simulation.state().frame < frames) {
        simulation.step();
        if (watch) {
            watch(simulation.state());
        }
    }
    return simulation.state();
}

BlockKind kindOf(MaterialId material, double size, std::string_view shape) {
    return {material, static_cast<std::uint8_t>(size / cellSize), shapeNamed(shape).value_or(Shape())};
}

MaterialId addUnbreakable(Level& level, MaterialId like) {
    Material material = builtInMaterial(like);
    material.name = "unbreakable " + material.name;
    material.physics.isUnbreakable = true;
    return level.materials.adopt(material).value();
}

std::vector<Event> eventsOf(const SimulationState& state, EventType type) {
    std::vector<Event> events;
    for (const Event& event : state.events) {
        if (event.type == type) {
            events.push_back(event);
        }
    }
    return events;
}

double deepestOverlap(const PieceSet& pieces) {
    PieceSet indexed = pieces;
    indexed.setFallingIndexed(true);
    double deepest = 0;
    pieces.forEach([&](PieceId id, const Piece& piece) {
        const Collider solid = Collider::of(piece);
        for (std::uint32_t part = 0; part < solid.set->parts.size(); ++part) {
            const Convex convex = solid.convex(part, Vec3(0));
            deepest = std::max(deepest, convex.extent(-upward));
            for (const PieceId otherId : indexed.near(convex.bounds())) {
                const Collider other = Collider::of(pieces[otherId]);
                for (std::uint32_t i = 0; otherId > id && i < other.set->parts.size(); ++i) {
                    deepest = std::max(deepest, -separate(convex, other.convex(i, Vec3(0)), 0).gap);
                }
            }
        }
    });
    return deepest;
}

Shape Dice::shape() {
    // Evenly random edges seldom give a ball's corner or a whole face, so the odds vary from shape to shape.
    const double cutShare = real(0.1, 1.1);
    const double roundShare = real(-0.1, 1.2);
    Shape shape;
    for (const Edge edge : allEdges) {
        if (chance(cutShare)) {
            shape = shape.with(edge, chance(roundShare) ? Cut::Round : Cut::Slope);
        }
    }
    return shape;
}

BlockKind Dice::kind(double chiselledShare) {
    return {static_cast<MaterialId>(whole(Stone, Copper)), blockSides[whole(0, 2)],
            chance(chiselledShare) ? shape() : Shape()};
}

BlockGrid Dice::blocks(const IntBox& cells, int tries, double chiselledShare) {
    BlockGrid grid;
    for (int i = 0; i < tries; ++i) {
        const Block block{cellAt(point(toMetres(cells))), kind(chiselledShare)};
        if (!grid.firstIn(block.cells())) {
            grid.insert(block);
        }
    }
    return grid;
}

Action::Operation Dice::operation(const Box& box) {
    const Vec3 at = point(box);
    switch (whole(0, 6)) {
    case 0:
        return BreakAction{at};
    case 1:
        return BreakAction{at, point(box)};
    case 2:
        return BlockRun{{cellAt(at), kind(0.3)}, {whole(1, 3), 1, 1}};
    case 3:
        return TerrainEdit{static_cast<EditOp>(whole(0, 3)), at * Vec3(1, 0.2, 1), real(1, 3)};
    case 4:
        return BlastAction{at, real(1, 6), real(5, 150)};
    default:
        const Vec3 heading = direction();
        return ThrowAction{at, heading * real(0, limits::speed * real(0, 1)), kind(0.5)};
    }
}

Stage felledTower(int side, int storeys, const Vec3& offset, bool isMirrored) {
    Stage stage(offset);
    for (const int far : {0, side - 1}) {
        stage.blocks({0, 0, far}, {side, 5 * storeys, 1}).blocks({far, 0, 1}, {1, 5 * storeys, side - 2});
    }
    for (int storey = 0; storey < storeys; ++storey) {
        stage.blocks({1, 5 * storey + 4, 1}, {side - 2, 1, side - 2}, {Planks});
    }
    const int first = isMirrored ? 1 : 0;
    stage.act(0, BreakAction{{first, 0, 0}, {{first + side - 1, 4, side}}});
    return stage;
}

Stage felledChimney(int height) {
    Stage stage;
    stage.blocks({0, 0, 0}, {3, height, 3}, {Bricks}).act(0, BreakAction{{1, 0, 0}, {{3, 2, 3}}});
    return stage;
}

Stage randomStage(std::uint64_t seed) {
    Dice dice(seed);
    const IntBox cells{{-8, 0, -8}, {8, 16, 8}};
    Stage stage;
    stage.level().blocks = dice.blocks(cells, 70, 0.25);
    stage.edit({EditOp::Dig, dice.point(toMetres(cells)) * Vec3(1, 0, 1), 2.5});
    for (int i = 0; i < 12; ++i) {
        const int frame = dice.whole(0, 60);
        stage.act(frame, dice.operation(toMetres(cells)));
    }
    return stage;
}

Stage classicStage(const Vec3& offset) {
    Stage stage(offset);
    stage.level().rules = Rules::Classic;
    return stage;
}

} // namespace corbel::test
