#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/forms/keeping.h"

#include <charconv>

namespace corbel {
namespace {

constexpr Vec3 planPart{1, 0, 1};

/// A line of walls. A corner is the middle of the square that two walls share, at their foot.
class WallLine {
public:
    struct Leg {
        double yaw;    ///< of its way, from x in the line's frame
        double length; ///< over both of its corners
    };

    WallLine(const Brush& brush, const Frame& frame, const Vec3& start) : brush_(brush), frame_(frame) {
        const Vec3 local = frame.pose().toLocal(start);
        const double step = blockSizeFor(0);
        first_ = corner_ = round(local * planPart / cellSize) * cellSize + planPart * (thickness() / 2) +
                           upward * (std::floor(local.y / step + 0.1) * step);
    }

    [[nodiscard]] Vec3 corner() const { return frame_.pose().toWorld(corner_); }
    [[nodiscard]] bool canClose() const { return legs_ > 1; }
    [[nodiscard]] bool isClosed() const { return canClose() && distance(corner_, first_) < thickness(); }

    /// In steps of 15 degrees and of half a metre, but right to the first corner where it is near that.
    [[nodiscard]] Leg toward(const Vec3& point) const {
        const Vec3 way = (frame_.pose().toLocal(point) - corner_) * planPart;
        if (canClose() && length(corner_ * planPart + way - first_ * planPart) < 1) {
            return closing();
        }
        return {std::round(yawOf(way) / 15) * 15,
                std::max(cellSize, std::round((length(way) + thickness()) / cellSize) * cellSize)};
    }
    [[nodiscard]] Leg closing() const { return {yawOf(first_ - corner_), distance(first_, corner_) + thickness()}; }
    /// Along the axis of its frame that is nearest to a way in the world.
    [[nodiscard]] Leg along(const Vec3& way, double metres) const {
        return {std::round(yawOf(conjugate(frame_.pose().rotation) * way) / 90) * 90, metres};
    }

    /// One that runs askew gets a frame of its own.
    [[nodiscard]] FormRecord wallOf(const Leg& leg) const {
        const Vec3 half = planPart * (thickness() / 2);
        const bool isSquare = std::remainder(leg.yaw, 90) == 0;
        const Frame frame =
            isSquare
                ? frame_
                : frame_.carrying({GridMove().point(corner_ - Frame{.yaw = leg.yaw}.pose().toWorld(half)), leg.yaw});
        const Vec3 from = isSquare ? corner_ : half;
        const Vec3 to = isSquare ? endOf(leg) : half + Vec3(leg.length - thickness(), 0, 0);
        const Vec3 size = abs(to - from) + 2.0 * half + upward * brush_.wallHeight;
        const double side = blockSizeFor(leg.length);
        const PartRef grid({frame, side < cellSize});
        const BlockKind kind{
            .material = brush_.kind.material, .side = static_cast<std::uint8_t>(side / grid->cell.x), .part = grid};
        const Vec3 low = round((min(from, to) - half) / side) * side;
        return {.spec = {.box = {{grid->origin + Int3(round(low / grid->cell)), kind},
                                 max(Int3(ceil(size / side - 0.01)), 1)},
                         .direction = 1 - 2 * Int3(lessThan(to, from)),
                         .growth = {std::abs(to.x - from.x) > std::abs(to.z - from.z) ? 2 : 0, 1},
                         .options = {.thickness = brush_.formOptions.thickness}}};
    }

    void advance(const Leg& leg) {
        corner_ = endOf(leg);
        ++legs_;
    }

private:
    static double yawOf(const Vec3& way) { return normalisedDegrees(glm::degrees(std::atan2(-way.z, way.x))); }

    [[nodiscard]] Vec3 endOf(const Leg& leg) const {
        return GridMove().point(corner_ + Frame{.yaw = leg.yaw}.pose().toWorld({leg.length - thickness(), 0, 0}));
    }
    [[nodiscard]] double thickness() const {
        return brush_.formOptions.thickness > 0 ? brush_.formOptions.thickness : brush_.kind.size();
    }
    /// At most half a metre, so that floors and openings can meet it anywhere.
    [[nodiscard]] double blockSizeFor(double length) const {
        const auto fits = [](double metres, double size) { return std::abs(std::remainder(metres, size)) < 1e-3; };
        const auto suits = [&](double size) {
            return fits(thickness(), size) && fits(brush_.wallHeight, size) &&
                   (fits(length, size) || !fits(length, fineCellSize));
        };
        double size = std::min(cellSize, brush_.kind.size());
        while (size > fineCellSize && !suits(size)) {
            size /= 2;
        }
        return size;
    }

    const Brush& brush_;
    Frame frame_; ///< that the corners are in
    Vec3 first_{0};
    Vec3 corner_{0};
    int legs_ = 0;
};

/// Each wall is a form of its own, and an undo step.
class WallTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool reachesSky() const override { return line_.has_value(); }
    [[nodiscard]] bool takesTyping() const override { return true; }

    bool forget() override {
        const bool wasDrawing = line_ || !typed_.empty();
        line_.reset();
        typed_.clear();
        building_.reset();
        return wasDrawing;
    }

    void decorate(Preview& preview) override {
        if (line_ && stage_ != stageNow()) {
            forget();
        }
        if (line_) {
            preview.knobs.push_back(line_->corner());
        }
        if (!typed_.empty()) {
            preview.message =
                Text::tr("{0} m. An arrow key gives the way, and Enter takes that of the pointer.", typed_);
        }
    }

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        preview.aimed.reset();
        follow(aim, pointer);
        if (!line_) {
            preview.knobs.push_back(WallLine(brush(), frame_, pointed_).corner());
            return;
        }
        const FormRecord wall = line_->wallOf(legToPointer());
        preview.frame = wall.part()->frame;
        preview.ghost = {wall.box(), Shape(), true};
        preview.measured = wall.box();
        preview.knobs.clear();
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        follow(aim, pointer);
        if (pointer.isSecondClick) {
            forget();
        } else if (line_ && stage_ == stageNow()) {
            build(legToPointer());
        } else {
            begin();
        }
        return nullptr;
    }

    void type(const Keystroke& key) override {
        constexpr std::size_t longestNumber = 8;
        if (key.letter == '\b') {
            typed_.resize(typed_.size() - (typed_.empty() ? 0 : 1));
        } else if (key.letter == '\n' && typed_.empty()) {
            if (line_ && line_->canClose()) {
                build(line_->closing());
            }
            forget();
        } else if (key.letter != '\n' && key.letter != 0) {
            typed_ += typed_.size() < longestNumber ? std::string(1, key.letter) : "";
        } else if (!typedLength()) {
            session().notify(Text::tr("Type a length in metres, in steps of {0}, and then an arrow key", fineCellSize));
            typed_.clear();
        } else {
            if (!line_ || stage_ != stageNow()) {
                begin();
            }
            build(key.letter == 0 ? line_.value().along(key.way, typedLength().value()) : legToPointer());
        }
    }

private:
    [[nodiscard]] std::pair<int, std::uint64_t> stageNow() const {
        return {session().documentNumber(), session().document().revision()};
    }

    [[nodiscard]] std::optional<double> typedLength() const {
        constexpr double longestWall = 1000;
        double metres = 0;
        const bool isRead =
            std::from_chars(typed_.data(), typed_.data() + typed_.size(), metres).ptr == typed_.data() + typed_.size();
        return isRead && metres >= cellSize && metres <= longestWall && std::remainder(metres, fineCellSize) == 0
                   ? std::optional(metres)
                   : std::nullopt;
    }

    [[nodiscard]] WallLine::Leg legToPointer() const {
        const WallLine::Leg leg = line_.value().toward(pointed_);
        return {leg.yaw, typedLength().value_or(leg.length)};
    }

    void follow(const RayHit& aim, const Pointer& pointer) {
        pointed_ = line_ ? pointInPlane(pointer.ray, line_->corner(), 1).value_or(pointed_) : aim.point;
        frame_ = line_ ? frame_ : pointer.frameAt(aim);
    }

    void begin() {
        line_.emplace(brush(), frame_, pointed_);
        building_.reset();
        stage_ = stageNow();
    }

    void build(const WallLine::Leg& leg) {
        const Level& level = session().document().level();
        const FormRecord wall = line_.value().wallOf(leg);
        typed_.clear();
        Result<BlockEdit> edit = drawForm(wall, level, session().formSite(), building_);
        if (edit) {
            building_ = buildingOf(*edit);
            recordForm(wall, level, session().ground(), *edit);
        }
        if (session().apply(Text::tr("Draw a wall"), edit)) {
            line_->advance(leg);
            stage_ = stageNow();
        }
        if (line_->isClosed()) {
            forget();
        }
    }

    std::optional<WallLine> line_;
    std::optional<BuildingId> building_;
    std::string typed_;
    Vec3 pointed_{0};
    Frame frame_;
    std::pair<int, std::uint64_t> stage_; ///< any other change, or an undo, ends the line
};

} // namespace

ToolInfo describeWallTool() {
    const auto help = [] {
        return Text::tr("Click from corner to corner, or type each length and an arrow key. Enter closes the line, and "
                        "Esc ends it.");
    };
    return {.name = "wall",
            .label = [] { return Text::tr("Wa&lls by corners"); },
            .key = "Shift+L",
            .editing = {makeTool<WallTool>, help},
            .dock = "build"};
}

} // namespace corbel
