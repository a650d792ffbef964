#pragma once

#include "corbel/corbel.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>

#include <set>

namespace corbel::test {

/// A world of the C interface, whose calls must succeed.
class Runtime {
public:
    explicit Runtime(const Level& level, const corbel_options& options = corbel_default_options()) {
        const std::string text = levelText(level);
        world_.reset(corbel_world_open_memory(text.data(), text.size(), &options));
    }
    Runtime(const std::string& path, const corbel_options& options) {
        world_.reset(corbel_world_open_with(sourcePath(path).c_str(), &options));
    }

    operator corbel_world*() const { return world_.get(); }

    template <class Value, class Function, class... Arguments>
    Value get(const Function& function, Arguments... arguments) const {
        Value value{};
        EXPECT_EQ(function(world_.get(), arguments..., &value), CORBEL_OK) << corbel_last_error();
        return value;
    }

    template <class Item, class Function, class... Arguments>
    std::vector<Item> list(const Function& function, Arguments... arguments) const {
        const Item* items = nullptr;
        const auto count = get<std::uint32_t>(function, arguments..., &items);
        return {items, items + count};
    }

    void step(int frames = 1) const {
        for (int frame = 0; frame < frames; ++frame) {
            ASSERT_EQ(corbel_world_step(world_.get()), CORBEL_OK) << corbel_last_error();
        }
    }

    void act(std::string_view text) const {
        EXPECT_EQ(corbel_world_act_bytes(world_.get(), text.data(), text.size()), CORBEL_OK) << corbel_last_error();
    }

    [[nodiscard]] corbel_info info() const { return get<corbel_info>(corbel_world_info); }
    [[nodiscard]] std::string hash() const { return fmt::format("{:016x}", corbel_world_hash(world_.get())); }

private:
    std::unique_ptr<corbel_world, void (*)(corbel_world*)> world_{nullptr, corbel_world_close};
};

inline corbel_options optionsFor(const char* scenario, std::uint32_t history = 0) {
    corbel_options options = corbel_default_options();
    options.scenario = scenario;
    options.history_mib = history;
    options.terrain_radius = 40;
    return options;
}

/// What a game would have on screen, if it did just as the lists of changes say.
class Mirror {
public:
    struct Shown {
        std::array<double, 4> place;
        std::uint32_t indices;
        bool operator==(const Shown&) const = default;
    };

    void follow(const Runtime& world) {
        const auto changes = world.get<corbel_changes>(corbel_world_changes);
        const auto placeOf = [](const corbel_pose& pose) {
            return std::array{pose.position.x, pose.position.y, pose.position.z, pose.rotation.w};
        };
        const auto sizeOf = [&](corbel_id id) { return world.get<corbel_mesh>(corbel_world_mesh, id).index_count; };
        for (const corbel_drawable& gone : std::span(changes.removed, changes.removed_count)) {
            EXPECT_EQ(shown.erase(gone.id), 1);
        }
        for (const corbel_drawable& made : std::span(changes.made, changes.made_count)) {
            EXPECT_TRUE(shown.insert({made.id, {placeOf(made.pose), sizeOf(made.id)}}).second);
        }
        for (const corbel_drawable& changed : std::span(changes.changed, changes.changed_count)) {
            shown.at(changed.id).indices = sizeOf(changed.id);
        }
        for (const corbel_drawable& moved : std::span(changes.moved, changes.moved_count)) {
            shown.at(moved.id).place = placeOf(moved.pose);
        }
    }

    /// Without the ids, which differ between worlds.
    [[nodiscard]] std::multiset<std::pair<std::array<double, 4>, std::uint32_t>> picture() const {
        std::multiset<std::pair<std::array<double, 4>, std::uint32_t>> all;
        std::ranges::for_each(shown, [&](const auto& entry) { all.emplace(entry.second.place, entry.second.indices); });
        return all;
    }

    std::map<corbel_id, Shown> shown;
};

} // namespace corbel::test
