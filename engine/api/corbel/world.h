#pragma once

#include "corbel/corbel.h"

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// A C++ wrapper of the C interface. Lengths are metres; the axes are right-handed, with y up.
namespace corbel {

using Point = std::array<double, 3>;

/// Its text names the file or the argument, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A level being simulated, at 60 frames a second. It gives the same bits as the editor and `corbel simulate`.
/// One thread at a time may use it. Whatever cannot be done throws an Error and changes nothing.
class World {
public:
    /// Of blocks.
    struct Counts {
        std::int64_t standing;
        std::int64_t falling;
        std::int64_t rubble;
        std::int64_t broken;
        std::int64_t lost;
    };
    struct Cube {
        Point centre; ///< for a piece's block, from the piece's centre of mass and in its axes
        double size;
        std::string material;
    };
    struct Body {
        std::uint32_t id;
        bool isRubble;
        double mass;
        Point centre;                   ///< of mass
        std::array<double, 4> rotation; ///< a quaternion x, y, z, w
        Point velocity;
        Point spin;
    };

    struct NoScenario {};

    /// At frame 0, with the actions of the named scenario, else of the first, else none.
    explicit World(const std::filesystem::path& level, const std::optional<std::string>& scenario = std::nullopt) {
        open(corbel_world_open_first, level, scenario ? scenario->c_str() : nullptr);
        plannedFrames_ = info().scenario_frames;
    }
    /// At frame 0, with no actions, whatever scenarios the level has.
    World(const std::filesystem::path& level, NoScenario /*none*/) { open(corbel_world_open_with, level, nullptr); }

    [[nodiscard]] std::vector<std::string> warnings() const {
        const auto texts = list<const char*>(corbel_world_warnings);
        return {texts.begin(), texts.end()};
    }
    /// The length of its scenario.
    [[nodiscard]] int plannedFrames() const { return plannedFrames_; }
    [[nodiscard]] int frame() const { return info().frame; }
    [[nodiscard]] bool isAtRest() const { return info().is_at_rest != 0; }
    [[nodiscard]] Counts counts() const {
        const corbel_info now = info();
        return {now.standing, now.falling, now.rubble, now.broken, now.lost};
    }
    [[nodiscard]] std::string hash() const {
        std::array<char, 17> digits{};
        std::snprintf(digits.data(), digits.size(), "%016llx",
                      static_cast<unsigned long long>(corbel_world_hash(world_.get())));
        return digits.data();
    }
    [[nodiscard]] std::vector<Cube> standingBlocks() const { return cubesOf(0); }
    [[nodiscard]] std::vector<Body> pieces() const {
        std::vector<Body> bodies;
        for (const corbel_id id : list<corbel_id>(corbel_world_pieces)) {
            corbel_piece piece{};
            check(corbel_world_piece(world_.get(), id, &piece));
            const corbel_quat& turn = piece.pose.rotation;
            bodies.push_back({static_cast<std::uint32_t>(id),
                              piece.is_rubble != 0,
                              piece.mass,
                              pointOf(piece.pose.position),
                              {turn.x, turn.y, turn.z, turn.w},
                              pointOf(piece.velocity),
                              pointOf(piece.spin)});
        }
        return bodies;
    }
    [[nodiscard]] std::vector<Cube> blocksOf(std::uint32_t piece) const {
        for (const corbel_id id : list<corbel_id>(corbel_world_pieces)) {
            if (static_cast<std::uint32_t>(id) == piece) {
                return cubesOf(id);
            }
        }
        throw Error("there is no piece " + std::to_string(piece) + " in this frame");
    }

    void step() { check(corbel_world_step(world_.get())); }
    /// Forward or back.
    void seek(int frame) {
        constexpr int mostFrames = 1'000'000;
        const int known = info().last_frame;
        check(corbel_world_seek(world_.get(), frame > known && frame <= mostFrames ? known : frame));
        while (this->frame() < frame) {
            step();
        }
    }

    /// Each takes effect in the next step, and replaces the actions of later frames.
    void breakBlock(const Point& at) { act(CORBEL_BREAK, at, 0, 0); }
    void dig(const Point& at, double radius) { act(CORBEL_DIG, at, radius, 0); }
    void blast(const Point& at, double radius, double strength) { act(CORBEL_BLAST, at, radius, strength); }

    /// Writes this frame as a level, with its pieces as rubble.
    void save(const std::filesystem::path& level) const {
        check(corbel_world_save(world_.get(), level.string().c_str()));
    }

private:
    static void check(int status) {
        if (status != CORBEL_OK) {
            throw Error(corbel_last_error());
        }
    }
    static Point pointOf(const corbel_vec3& vector) { return {vector.x, vector.y, vector.z}; }

    void open(corbel_world* (*opener)(const char*, const corbel_options*), const std::filesystem::path& level,
              const char* scenario) {
        corbel_options options = corbel_default_options();
        options.scenario = scenario;
        options.history_mib = 320;
        world_.reset(opener(level.string().c_str(), &options));
        check(world_ ? CORBEL_OK : CORBEL_BAD_DATA);
    }
    [[nodiscard]] corbel_info info() const {
        corbel_info now{};
        check(corbel_world_info(world_.get(), &now));
        return now;
    }
    template <class Item, class Lister, class... Arguments>
    [[nodiscard]] std::vector<Item> list(Lister lister, Arguments... arguments) const {
        const Item* first = nullptr;
        std::uint32_t count = 0;
        check(lister(world_.get(), arguments..., &first, &count));
        return {first, first + count};
    }
    [[nodiscard]] std::vector<Cube> cubesOf(corbel_id piece) const {
        const auto materials = list<corbel_material>(corbel_world_materials);
        std::vector<Cube> cubes;
        for (const corbel_block& block : list<corbel_block>(corbel_world_blocks, piece)) {
            cubes.push_back(
                {pointOf(block.centre), block.size, materials[static_cast<std::size_t>(block.material)].name});
        }
        return cubes;
    }
    void act(corbel_action_type type, const Point& at, double radius, double strength) {
        corbel_action action = corbel_default_action(type);
        action.at = {at[0], at[1], at[2]};
        action.radius = radius;
        action.strength = strength;
        corbel_bytes bytes{};
        check(corbel_world_encode_action(world_.get(), &action, &bytes));
        check(corbel_world_drop_scenario(world_.get()));
        check(corbel_world_act_bytes(world_.get(), bytes.data, bytes.size));
    }

    std::unique_ptr<corbel_world, void (*)(corbel_world*)> world_{nullptr, corbel_world_close};
    int plannedFrames_ = 600;
};

} // namespace corbel
