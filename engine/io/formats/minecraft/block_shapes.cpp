#include "engine/io/formats/minecraft/block_shapes.h"

#include "engine/core/text.h"

#include <utility>

namespace corbel {
namespace {

constexpr std::array<std::pair<std::string_view, Face>, 4> compassFaces{
    {{"north", {2, -1}}, {"east", {0, 1}}, {"south", {2, 1}}, {"west", {0, -1}}}};

Face facingOf(const BlockState& state) {
    const auto* found = std::ranges::find(compassFaces, state["facing"], [](const auto& named) { return named.first; });
    return (found != compassFaces.end() ? *found : compassFaces[0]).second;
}

Face leftOf(Face facing) {
    return {2 - facing.axis, facing.axis == 2 ? facing.sign : -facing.sign};
}

/// What lies between two heights along `normal`, on the cube [-1, 1]^3.
Shape sheet(const Vec3& normal, double from, double to) {
    return Shape::cutBy(std::array{CutPlane::nearest({normal, to}), CutPlane::nearest({-normal, -from})});
}

Shape leafAgainst(Face face) {
    return sheet(face.step(), 0.6, 1);
}

Shape postAlong(int axis) {
    Shape shape;
    for (const Edge edge : allEdges) {
        shape = edge.axis() == axis ? shape.with(edge, Cut::Round) : shape;
    }
    return shape;
}

/// By the game's rule: stairs turn a corner where those behind or before them run across, unless that would break a
/// row of their own kind.
std::string cornerOf(const BlockState& stairs, const NeighbourAt& neighbourAt) {
    const Face facing = facingOf(stairs);
    const auto facingAt = [&](Face way) {
        const FormedState* other = neighbourAt(way.step());
        const bool isAlike =
            other != nullptr && other->form == BlockForm::Stairs && other->state["half"] == stairs["half"];
        return isAlike ? std::optional(facingOf(other->state)) : std::nullopt;
    };
    for (const auto& [corner, way] : {std::pair{"outer", facing}, {"inner", facing.opposite()}}) {
        const std::optional<Face> across = facingAt(way);
        if (across && across->axis != facing.axis && facingAt(way == facing ? across->opposite() : *across) != facing) {
            return std::string(corner) + (*across == leftOf(facing) ? "_left" : "_right");
        }
    }
    return "straight";
}

Shape stairsShape(const BlockState& stairs, const NeighbourAt& neighbourAt) {
    // Stairs face the way that they climb.
    const Face low = facingOf(stairs).opposite();
    const Face tread{1, stairs["half"] == "top" ? -1 : 1};
    const std::string corner = stairs["shape"].empty() ? cornerOf(stairs, neighbourAt) : std::string(stairs["shape"]);
    const Face lowSide = corner.ends_with("left") ? leftOf(low) : leftOf(low).opposite();
    if (corner.starts_with("inner")) {
        return Shape::cutBy(std::array{CutPlane::nearest({low.step() + lowSide.step() + tread.step(), 1})});
    }
    const Shape ramp = Shape().with(Edge::between(low, tread), Cut::Slope);
    return corner.starts_with("outer") ? ramp.with(Edge::between(lowSide, tread), Cut::Slope) : ramp;
}

/// A wall, a fence or a pane runs toward what it is joined to.
Shape barrierShape(const FormedState& block, double thickness, const NeighbourAt& neighbourAt) {
    Vec3 arms(0);
    Vec3 lean(0);
    for (const auto& [name, face] : compassFaces) {
        const std::string_view given = block.state[name];
        if (block.dependsOnNeighbours() ? neighbourAt(face.step()) != nullptr
                                        : !given.empty() && given != "false" && given != "none") {
            arms[face.axis] += 1;
            lean[face.axis] += face.sign;
        }
    }
    if (arms.x == 1 && arms.z == 1 && block.form == BlockForm::Pane) {
        return sheet(lean, 1 - thickness, 1 + thickness);
    }
    if (arms.x == arms.z && block.form != BlockForm::Pane) {
        return postAlong(1);
    }
    return sheet(axisStep(arms.z > arms.x ? 0 : 2), -thickness, thickness);
}

Shape doorShape(const BlockState& door, const NeighbourAt& neighbourAt) {
    // In old files only the lower half says how the door stands, and only the upper one where its hinge is.
    const FormedState* lower = door["facing"].empty() ? neighbourAt({0, -1, 0}) : nullptr;
    const FormedState* upper = door["hinge"].empty() ? neighbourAt({0, 1, 0}) : nullptr;
    const BlockState& state = lower != nullptr ? lower->state : door;
    const std::string_view hinge = (upper != nullptr ? upper->state : door)["hinge"];
    const Face facing = facingOf(state);
    if (state["open"] != "true") {
        return leafAgainst(facing.opposite());
    }
    return leafAgainst(hinge == "right" ? leftOf(facing).opposite() : leftOf(facing));
}

} // namespace

bool FormedState::dependsOnNeighbours() const {
    switch (form) {
    case BlockForm::Stairs:
        return state["shape"].empty();
    case BlockForm::Wall:
    case BlockForm::Fence:
    case BlockForm::Pane:
        return std::ranges::all_of(compassFaces, [&](const auto& named) { return state[named.first].empty(); });
    case BlockForm::Door:
        return state["hinge"].empty() || state["facing"].empty();
    default:
        return false;
    }
}

BlockState completed(const FormedState& block, const NeighbourAt& neighbourAt) {
    BlockState state = block.state;
    auto& properties = state.properties;
    properties.erase("variant");
    properties.erase("color");
    if (block.form == BlockForm::Slab && properties.erase("half") > 0) {
        properties.try_emplace("type", block.state["half"]);
    }
    if (!block.dependsOnNeighbours()) {
        return state;
    }
    if (block.form == BlockForm::Stairs) {
        properties["shape"] = cornerOf(block.state, neighbourAt);
    } else if (block.form == BlockForm::Door) {
        const bool isUpper = block.state["facing"].empty();
        properties.try_emplace("half", isUpper ? "upper" : "lower");
        const FormedState* other = neighbourAt({0, isUpper ? -1 : 1, 0});
        for (const char* shared : {"facing", "hinge", "open"}) {
            if (other != nullptr && !other->state[shared].empty()) {
                properties.try_emplace(shared, other->state[shared]);
            }
        }
    } else {
        const std::array arms = block.form == BlockForm::Wall ? std::array<const char*, 2>{"none", "low"}
                                                              : std::array<const char*, 2>{"false", "true"};
        for (const auto& [name, face] : compassFaces) {
            properties[std::string(name)] = arms[neighbourAt(face.step()) != nullptr ? 1 : 0];
        }
    }
    return state;
}

std::vector<BlockState> turnsOf(const FormedState& block) {
    std::vector states{block.state};
    const auto vary = [&](const char* property, std::initializer_list<const char*> values) {
        for (const BlockState& state : std::exchange(states, {})) {
            for (const char* value : values) {
                states.emplace_back(state).properties[property] = value;
            }
        }
    };
    switch (block.form) {
    case BlockForm::Stairs:
        vary("shape", {"straight", "inner_left", "outer_left"});
        [[fallthrough]];
    case BlockForm::Trapdoor:
        vary("half", {"bottom", "top"});
        [[fallthrough]];
    case BlockForm::Door:
    case BlockForm::Gate:
        vary("facing", {"north", "east", "south", "west"});
        break;
    case BlockForm::Slab:
        vary("type", {"bottom", "top"});
        break;
    case BlockForm::Log:
        vary("axis", {"y", "x", "z"});
        break;
    case BlockForm::Cube:
        break;
    default:
        for (int turn = 0; turn < 3 && !block.dependsOnNeighbours(); ++turn) {
            BlockState turned = states.back();
            for (std::size_t side = 0; side < compassFaces.size(); ++side) {
                turned.properties[std::string(compassFaces[(side + 1) % 4].first)] =
                    states.back()[compassFaces[side].first];
            }
            states.push_back(std::move(turned));
        }
    }
    return states;
}

Shape shapeOf(const FormedState& block, const NeighbourAt& neighbourAt) {
    const BlockState& state = block.state;
    switch (block.form) {
    case BlockForm::Stairs:
        return stairsShape(state, neighbourAt);
    case BlockForm::Slab:
        if (state["type"] == "double" || state.name.find("double_") != std::string::npos) {
            return {};
        }
        return sheet(state["type"] == "top" || state["half"] == "top" ? upward : -upward, 0, 1);
    case BlockForm::Log:
        return postAlong(
            static_cast<int>(findName(state["axis"], std::array<std::string_view, 3>{"x", "y", "z"}).value_or(1)));
    case BlockForm::Wall:
        return barrierShape(block, 0.4, neighbourAt);
    case BlockForm::Fence:
        return barrierShape(block, 0.2, neighbourAt);
    case BlockForm::Pane:
        return barrierShape(block, 0.125, neighbourAt);
    case BlockForm::Gate:
        return sheet(facingOf(state).step(), -0.125, 0.125);
    case BlockForm::Door:
        return doorShape(state, neighbourAt);
    case BlockForm::Trapdoor:
        return leafAgainst(state["open"] == "true" ? facingOf(state).opposite()
                                                   : Face{1, state["half"] == "top" ? 1 : -1});
    default:
        return {};
    }
}

} // namespace corbel
