#pragma once

#include "engine/simulation/sway/sway.h"

namespace corbel {

/// The loads that quakes and wind have put on the standing blocks, as the simulation finds them between lumps.
class LoadEnvelope {
public:
    struct Entry {
        std::shared_ptr<const ModelledStructure> structure;
        Shared<std::vector<float>> now;     ///< of each lump's worst section; empty once the sway has died away
        Shared<std::vector<float>> worst;   ///< the highest that those have been
        Shared<std::vector<float>> earlier; ///< by block, the highest in earlier models of it; it may be empty

        [[nodiscard]] float nowAt(std::size_t block) const { return (*now)[lumpOf(block)]; }
        [[nodiscard]] float worstAt(std::size_t block) const {
            return std::max((*worst)[lumpOf(block)], earlier->empty() ? 0 : (*earlier)[block]);
        }

    private:
        [[nodiscard]] std::size_t lumpOf(std::size_t block) const {
            return structure->model->graph().lumpOfBlock[block];
        }
    };

    [[nodiscard]] const std::vector<Entry>& entries() const { return *entries_; }
    /// Takes in the next frame's.
    void follow(const std::optional<Sway>& sway);
    [[nodiscard]] bool isLive() const { return isLive_; }
    [[nodiscard]] std::size_t bytesBeyond(const LoadEnvelope& earlier) const;

private:
    Shared<std::vector<Entry>> entries_;
    bool isLive_ = false;
};

} // namespace corbel
