#include "engine/io/native/level_reader.h"
#include "tests/api/runtime.h"
#include "tests/support/heap.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

corbel_vec3 inC(const Vec3& point) {
    return {point.x, point.y, point.z};
}

/// A tower and a wall, with a loose crate, a load on a rope, a charge and a trigger.
Level playground(Rules rules, Dice& dice) {
    Stage stage;
    stage.level().rules = rules;
    stage.blocks({-1, 0, -1}, {2, dice.whole(4, 12), 1}, {Bricks})
        .blocks({-6, 0, 3}, {7, 3, 1},
                {.material = static_cast<MaterialId>(dice.whole(Stone, Copper)),
                 .building = stage.level().addBuilding("Wall")})
        .blocks({1, 3, -1}, {3, 1, 1}, {Planks})
        .loose({3, 1, -1})
        .loose({4, 0, 4}, {2, 1, 1}, {Planks})
        .link({.ends = {Vec3(3.5, 3.5, -0.5), Vec3(3.5, 1.5, -0.5)}})
        .entity({.type = "charge", .at = {-0.5, 1.5, -0.5}});
    Entity trigger{.type = "trigger", .when = Condition{}, .actions = {{5, BlastAction{{0, 1, 0}, 3, 100}}}};
    trigger.when->ranges[Measure::Broken] = Condition::Range{4, 1000};
    return stage.entity(trigger).level();
}

/// Uses every tool and action on whatever is there, and goes back and forth in time.
class RandomPlayer {
public:
    RandomPlayer(const Level& level, Dice& dice)
        : dice_(dice), world_(level, optionsFor(nullptr, 64)), twin_(level, optionsFor(nullptr)) {
        EXPECT_EQ(corbel_world_keep_aftermath(world_), CORBEL_OK);
    }

    void play(int turns) {
        for (int turn = 0; turn < turns && !testing::Test::HasFailure(); ++turn) {
            if (const double choice = dice_.real(0, 1); choice < 0.4) {
                useTool();
            } else if (choice < 0.85) {
                act();
            } else if (choice < 0.95) {
                rewind();
            } else {
                goOnFromSnapshot();
            }
            watch(dice_.whole(0, dice_.chance(0.1) ? 150 : 12));
        }
    }

    [[nodiscard]] const std::set<int>& seenEvents() const { return seenEvents_; }

private:
    /// Mostly something that is there, standing or fallen, and else thin air or the ground.
    Vec3 target() {
        const Vec3 anywhere = dice_.point({{-8, -1, -8}, {8, 9, 8}});
        if (mirror_.shown.empty() || dice_.chance(0.5)) {
            return anywhere * Vec3(1, dice_.real(0, 1), 1);
        }
        const auto& [x, y, z, turn] =
            std::next(mirror_.shown.begin(), dice_.whole(0, static_cast<int>(mirror_.shown.size()) - 1))->second.place;
        return Box{Vec3(-50), Vec3(50)}.contains(Vec3(x, y, z)) ? Vec3(x, y, z) + anywhere * 0.05 : anywhere;
    }

    void useTool() {
        const Vec3 eye = dice_.point({{-9, 1, -9}, {9, 4, 9}});
        const corbel_ray ray{inC(eye), inC(directionOr(target() - eye, upward))};
        corbel_action action{};
        const int status = corbel_world_aim_tool(world_, dice_.whole(0, CORBEL_TORCH), &ray, &action);
        if (status != CORBEL_REFUSED) {
            ASSERT_EQ(status, CORBEL_OK) << corbel_last_error();
            carryOut(action);
        }
    }

    void act() {
        const int type = dice_.chance(0.25) ? CORBEL_BLAST : dice_.whole(CORBEL_DIG, CORBEL_REMOVE_BODY);
        corbel_action action = corbel_default_action(type);
        const Vec3 at = target();
        action.at = inC(type == CORBEL_PLACE ? floor(at) : at);
        action.to = inC(at + dice_.point({Vec3(-3), Vec3(3)}));
        action.vector = inC(dice_.direction() * dice_.real(1, type == CORBEL_PUSH ? 20'000 : 30));
        action.radius = dice_.real(0.5, 4);
        action.extent = inC(dice_.point({Vec3(0.5), Vec3(3)}));
        action.mass = dice_.real(50, 5000);
        action.body = dice_.whole(0, 2);
        action.name = type == CORBEL_ENTER ? "nowhere" : action.name;
        carryOut(action);
    }

    void carryOut(const corbel_action& action) {
        const auto encoded = world_.get<corbel_bytes>(corbel_world_encode_action, &action);
        const std::string bytes(static_cast<const char*>(static_cast<const void*>(encoded.data)), encoded.size);
        const std::string before = world_.hash();
        world_.get<std::int32_t>(corbel_world_would_act, bytes.data(), bytes.size());
        EXPECT_EQ(world_.hash(), before);
        world_.act(bytes);
    }

    void rewind() {
        // What was just done happens in the next step.
        watch(1);
        const int frame = world_.info().frame;
        const std::string hash = world_.hash();
        EXPECT_EQ(corbel_world_seek(world_, dice_.whole(world_.info().first_frame, frame)), CORBEL_OK);
        mirror_.follow(world_);
        if (dice_.chance(0.7)) {
            watch(frame - world_.info().frame);
            EXPECT_EQ(world_.hash(), hash);
        }
    }

    void goOnFromSnapshot() {
        watch(1);
        EXPECT_EQ(corbel_world_drop_future(world_), CORBEL_OK);
        const auto snapshot = world_.get<corbel_bytes>(corbel_world_snapshot);
        ASSERT_EQ(corbel_world_restore(twin_, snapshot.data, snapshot.size), CORBEL_OK) << corbel_last_error();
        watch(20);
        twin_.step(20);
        EXPECT_EQ(twin_.hash(), world_.hash());
        const auto back = twin_.get<corbel_bytes>(corbel_world_snapshot);
        EXPECT_EQ(corbel_world_restore(world_, back.data, back.size), CORBEL_OK) << corbel_last_error();
    }

    /// Asks for all that a game asks for in each frame.
    void watch(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            world_.step();
            mirror_.follow(world_);
            world_.list<corbel_rigging>(corbel_world_rigging);
            const auto aftermath = world_.get<corbel_aftermath>(corbel_world_aftermath);
            EXPECT_TRUE(std::all_of(aftermath.bits, aftermath.bits + aftermath.bit_count, [](const corbel_bit& bit) {
                return std::isfinite(bit.position[1] + bit.rotation[0] + bit.scale[0]);
            }));
            world_.list<corbel_entity>(corbel_world_entities);
            for (const corbel_event& event : world_.list<corbel_event>(corbel_world_events)) {
                EXPECT_TRUE(std::isfinite(event.at.x + event.at.y + event.at.z + event.energy + event.size));
                EXPECT_TRUE(event.number < 0 || event.cause_event < event.number);
                seenEvents_.insert(event.type);
            }
        }
    }

    Dice& dice_;
    Runtime world_;
    Runtime twin_;
    Mirror mirror_;
    std::set<int> seenEvents_;
};

} // namespace

TEST(RandomPlay, EveryToolOnAnythingWithSeeksAndSnapshots) {
    const char* const seeds = std::getenv("CORBEL_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    std::set<int> seen;
    forSeeds(seeds != nullptr ? std::stoi(seeds) : 12, [&](Dice& dice) {
        const Rules rules = dice.chance(0.7) ? Rules::Physical : static_cast<Rules>(dice.whole(0, 1));
        RandomPlayer player(playground(rules, dice), dice);
        player.play(80);
        seen.insert(player.seenEvents().begin(), player.seenEvents().end());
    });
    for (const int type : {CORBEL_EVENT_HIT, CORBEL_EVENT_SPLIT, CORBEL_EVENT_RESTED, CORBEL_EVENT_MISSED,
                           CORBEL_EVENT_DETONATED, CORBEL_EVENT_TRIGGERED}) {
        EXPECT_TRUE(seen.contains(type)) << type;
    }
}

TEST(RandomPlay, RubbleThatABlastSplitsHasNoHitToReport) {
    const Runtime world(Stage().loose({-3, 0, 0}, {7, 1, 1}, {Bricks}).level());
    world.step(60);
    world.act(R"({"do": "blast", "at": [0.5, 0.5, 0.5], "radius": 1.5, "strength": 120})");
    world.step();
    const auto events = world.list<corbel_event>(corbel_world_events);
    EXPECT_GT(std::ranges::count(events, CORBEL_EVENT_SPLIT, &corbel_event::type), 0);
}

TEST(Rewinding, AskingAboutAnActionKeepsWhatCameLater) {
    const Runtime world(Stage().blocks({0, 0, 0}, {1, 3, 1}).level(), optionsFor(nullptr, 16));
    const auto wouldAct = [&](std::string_view text) {
        return world.get<std::int32_t>(corbel_world_would_act, text.data(), text.size()) != 0;
    };
    const std::string cut = R"({"do": "break", "at": [0.5, 2.5, 0.5]})";
    world.step(5);
    world.act(cut);
    world.step(5);
    EXPECT_FALSE(wouldAct(cut));
    ASSERT_EQ(corbel_world_seek(world, 2), CORBEL_OK);
    EXPECT_TRUE(wouldAct(cut));
    EXPECT_FALSE(wouldAct(R"({"do": "detonate", "name": "stuck"})"));
    EXPECT_EQ(corbel_world_place_walker(world, nullptr), CORBEL_OK);
    EXPECT_EQ(world.info().last_frame, 10);
}

TEST(Rewinding, HistoryKeepsToItsBudgetWhileAGamesBodiesMove) {
    const Runtime world(Stage().blocks({0, 0, 0}).level(), optionsFor(nullptr, 2));
    const double before = heapBytes();
    double most = 0;
    corbel_action move = corbel_default_action(CORBEL_MOVE_BODY);
    move.extent = {1, 1, 1};
    move.mass = 80;
    for (int frame = 0; frame < 6000; ++frame) {
        for (move.body = 0; move.body < 10; ++move.body) {
            move.at = {5.0 + 3 * move.body, 0.6, 0.01 * frame};
            ASSERT_EQ(corbel_world_act(world, &move), CORBEL_OK) << corbel_last_error();
        }
        world.step();
        most = frame % 20 == 0 ? std::max(most, heapBytes() - before) : most;
    }
    EXPECT_LT(most, 2.5 * (1 << 20));
    const std::string hash = world.hash();
    const corbel_info info = world.info();
    EXPECT_GT(info.last_frame - info.first_frame, framesPerSecond);
    EXPECT_EQ(corbel_world_seek(world, info.first_frame), CORBEL_OK);
    world.step(info.last_frame - info.first_frame);
    EXPECT_EQ(world.hash(), hash);
}

} // namespace corbel::test
