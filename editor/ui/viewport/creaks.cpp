#include "editor/ui/viewport/creaks.h"

namespace corbel {

void Creaks::advance(double seconds, Session& session, const Vec3& listener, std::vector<EffectEvent>& effects) {
    constexpr std::size_t collapse = 12; // falling pieces
    constexpr double earshot = 40;
    const WorldView world = session.world();
    if (!session.analysis().rulesHaveLoads() || world.pieces.falling().size() >= collapse) {
        return;
    }
    if (const LoadUpdater& loads = session.analysis().loads();
        std::exchange(revision_, loads.revision()) != revision_) {
        strained_.clear();
        for (const std::size_t grade :
             {LoadSurvey::strainedGrade, LoadSurvey::overloadedGrade, LoadSurvey::yieldingGrade}) {
            loads.survey().grades()[grade].forEach([&](const Block& block) { strained_.push_back(block); });
        }
    }
    const double perSecond = std::min(3.0, 0.6 + 0.1 * static_cast<double>(strained_.size()));
    if (strained_.empty() || !std::bernoulli_distribution(std::min(1.0, perSecond * seconds))(random_)) {
        return;
    }
    const Block& block = strained_[random_() % strained_.size()];
    if (!world.standing.holds(block) || distance(block.centre(), listener) > earshot) {
        return;
    }
    // Dust comes out of the open face that looks most toward the listener, and downward.
    const Face face = std::ranges::max(allFaces, {}, [&](Face side) {
        return std::pair(!world.standing.firstIn(block.cellsBeyond(side)),
                         dot(Vec3(side.step()), directionOr(listener - block.centre(), upward) - upward));
    });
    effects.push_back({EffectEvent::Kind::Creak,
                       block.centre() + Vec3(face.step()) * (block.kind.extent() / 2.0 + 0.08), block.kind.material});
}

} // namespace corbel
