#pragma once

#include "editor/scene/picture.h"
#include "engine/runtime/character_query.h"
#include "engine/runtime/effect_events.h"

#include <random>

namespace corbel {

/// Chips and clouds of dust, and the shake that a heavy impact gives the camera.
class Dust {
public:
    static constexpr std::size_t maxParticles = 20'000;

    [[nodiscard]] std::size_t size() const { return particles_.size(); }
    [[nodiscard]] bool isActive() const { return !particles_.empty() || unrest_ > 0.01; }

    void add(const EffectEvent& effect, const MaterialTable& materials, const SolidWorld& world, const Vec3& eye);
    void advance(double seconds);
    void clear();

    [[nodiscard]] std::vector<ParticleDraw> draws(const Vec3& eye) const;
    [[nodiscard]] Camera shaken(Camera camera) const;

private:
    struct Particle {
        Vec3f position;
        Vec3f velocity;
        Vec3f color;
        float size;
        float floor; ///< the height that it cannot sink below
        float life;
        float seed;
        bool isChip;
        float age = 0;
    };

    float between(double least, double most);
    Vec3f scatter();
    void addTrickle(const Vec3& at, const Vec3f& color, float floor);
    void addBillows(const EffectEvent& impact, const Vec3f& color, float floor);
    /// The same pieces, indexed once many effects of a frame have looked for a floor among them.
    const PieceSet& searchable(const PieceSet& pieces);
    void addChips(const EffectEvent& effect, const Vec3f& color, float floor);
    void addCloud(const Vec3& at, double count, double spread, double speed, const Vec3f& color, float floor);

    std::vector<Particle> particles_;
    PieceSet searched_;
    int searches_ = 0;
    std::minstd_rand random_;
    double unrest_ = 0;
    double surge_ = 0;   ///< the energy of recent impacts that has not yet raised a billow
    double billows_ = 0; ///< about how many are in the air
    double time_ = 0;
};

} // namespace corbel
