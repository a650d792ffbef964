#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/physics/bodies/collider.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// The terrain and the standing blocks in the form that collides. It is a cache: what it held before never changes an
/// answer. After `set`, any number of threads may ask it at once.
class StaticWorld {
public:
    StaticWorld();
    StaticWorld(const StaticWorld&) = delete;
    StaticWorld& operator=(const StaticWorld&) = delete;
    ~StaticWorld();

    void set(const Terrain& terrain, const BlockGrid& standing);
    [[nodiscard]] const BlockGrid& standing() const;
    /// Lets the cache grow with the pieces that move, which would else push each other's surroundings out of it.
    void expect(std::size_t pieces);

    /// The calling thread's own.
    GroundField& ground();
    /// Adds the manifolds between the solid and the standing blocks, free of seams.
    void collideWithStanding(const Collider& collider, std::vector<PartManifold>& found);

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace corbel
