#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Corbel's engine for other programs. Lengths are metres; the axes are right-handed, with y up.
namespace corbel {

using Point = std::array<double, 3>;

/// Its text names the file or the argument, the place and the cause.
class [[gnu::visibility("default")]] Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A level being simulated, at 60 frames a second. It gives the same bits as the editor and `corbel simulate`.
/// One thread at a time may use it. Whatever cannot be done throws an Error and changes nothing.
class [[gnu::visibility("default")]] World {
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

    /// At frame 0, with the actions of the named scenario, else of the first, else none.
    explicit World(const std::filesystem::path& level, const std::optional<std::string>& scenario = std::nullopt);
    struct NoScenario {};
    /// At frame 0, with no actions, whatever scenarios the level has.
    World(const std::filesystem::path& level, NoScenario /*none*/);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    [[nodiscard]] std::vector<std::string> warnings() const;
    /// The length of its scenario.
    [[nodiscard]] int plannedFrames() const;
    [[nodiscard]] int frame() const;
    [[nodiscard]] bool isAtRest() const;
    [[nodiscard]] Counts counts() const;
    [[nodiscard]] std::string hash() const;
    [[nodiscard]] std::vector<Cube> standingBlocks() const;
    [[nodiscard]] std::vector<Body> pieces() const;
    [[nodiscard]] std::vector<Cube> blocksOf(std::uint32_t piece) const;

    void step();
    /// Forward or back.
    void seek(int frame);

    /// Each takes effect in the next step, and replaces the actions of later frames.
    void breakBlock(const Point& at);
    void dig(const Point& at, double radius);
    void blast(const Point& at, double radius, double strength);

    /// Writes this frame as a level, with its pieces as rubble.
    void save(const std::filesystem::path& level) const;

private:
    struct Run;
    std::unique_ptr<Run> run_;
};

} // namespace corbel
