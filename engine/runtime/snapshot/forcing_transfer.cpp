#include "engine/runtime/snapshot/forcing_transfer.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/runtime/snapshot/action_bytes.h"

namespace corbel {
namespace {

class ForcingTransfer {
public:
    ForcingTransfer(Archive& archive, PartTransfer& parts, const Level& level, SimulationState& state)
        : archive_(archive), parts_(parts), level_(level), state_(state), forcing_(state.forcing) {}

    void passActions() {
        parts_(forcing_.cause);
        const std::size_t count = archive_.count(forcing_.quakes.size());
        archive_.require(count <= limits::quakes);
        forcing_.quakes.resize(count);
        for (auto& [motion, start] : forcing_.quakes) {
            QuakeAction quake = motion ? motion->quake() : QuakeAction();
            passAction(quake, start);
            motion = motion ? motion : std::make_shared<GroundMotion>(std::move(quake));
        }
        if (passPresence(forcing_.wind)) {
            passAction(forcing_.wind->action, forcing_.wind->start);
        }
    }

    void passDrives() {
        std::vector<PieceId> driven;
        state_.pieces.forEach([&](PieceId id, const Piece& piece) {
            if (piece.drive != Piece::Drive()) {
                driven.push_back(id);
            }
        });
        parts_(driven);
        for (const PieceId id : driven) {
            archive_.require(id < state_.pieces.nextId() && state_.pieces[id].shape);
            auto& [ground, wind, windSpin] = state_.pieces.edit(id).drive;
            parts_(ground, wind, windSpin);
        }
    }

    void passSway(const SimulationState& start) {
        if (!passPresence(forcing_.sway)) {
            return;
        }
        archive_.require(level_.hasLoads());
        Sway::Site site = forcing_.sway->site();
        parts_.passChanges(site.terrain, start.terrain);
        parts_.passChanges(site.standing, state_.standing);
        parts_(site.joints);
        std::vector<Swayer> swayers(forcing_.sway->swayers().begin(), forcing_.sway->swayers().end());
        swayers.resize(archive_.count(swayers.size()));
        std::vector<std::vector<Block>> groups(swayers.size());
        for (std::size_t index = 0; index < swayers.size(); ++index) {
            groups[index] = passBlocks(swayers[index], site.standing);
        }
        if (archive_.isReading()) {
            const auto structures = modelStructures(std::move(groups), site.terrain, level_.materials, Tuning());
            for (std::size_t index = 0; index < swayers.size(); ++index) {
                archive_.require(structures[index] != nullptr);
                swayers[index].structure = structures[index];
            }
        }
        std::ranges::for_each(swayers, [&](Swayer& swayer) { passMotion(swayer); });
        if (archive_.isReading()) {
            forcing_.sway = Sway(std::move(site), std::move(swayers));
        }
    }

private:
    template <class T>
    bool passPresence(std::optional<T>& value) {
        bool isThere = value.has_value();
        parts_(isThere);
        if (isThere && !value) {
            value = T{};
        }
        return isThere;
    }

    template <class Operation>
    void passAction(Operation& operation, int& start) {
        std::string bytes = archive_.isReading() ? "" : actionBytes(operation, level_.materials);
        parts_(bytes, start);
        if (archive_.isReading()) {
            const Action::Operation read = readActionBytes(bytes, level_);
            archive_.require(std::holds_alternative<Operation>(read) && start <= state_.frame &&
                             start >= state_.frame - 2 * limits::frames);
            operation = std::get<Operation>(read);
        }
    }

    /// One block names a structure, unless it has lost some.
    std::vector<Block> passBlocks(Swayer& swayer, const BlockGrid& standing) {
        parts_(swayer.hasLostBlocks);
        std::vector<Block> blocks;
        if (swayer.structure) {
            const std::vector<Block>& all = swayer.structure->blocks;
            blocks.assign(all.begin(), swayer.hasLostBlocks ? all.end() : all.begin() + 1);
        }
        parts_.passSorted(blocks);
        if (archive_.isReading() && !swayer.hasLostBlocks) {
            archive_.require(standing.holds(blocks[0]));
            return JoinedBlocks(standing, blocks[0]).blocks();
        }
        return blocks;
    }

    void passAmplitudes(ModalModel::Amplitudes& amplitudes) {
        parts_(amplitudes);
        archive_.require(std::ranges::all_of(amplitudes, [](double value) { return std::abs(value) < 1e18; }));
    }

    void passLoad(Swayer::Load& load) {
        passAmplitudes(load.amplitudes);
        parts_(load.pressure);
        archive_.require(std::abs(load.pressure) < limits::maxFigure);
    }

    void passMotion(Swayer& swayer) {
        parts_(swayer.modelledAt, swayer.isShelterChanged, swayer.borne);
        archive_.require(swayer.modelledAt >= std::numeric_limits<int>::min() / 2 && swayer.modelledAt <= state_.frame);
        archive_.require(swayer.borne->empty() || swayer.borne->size() == swayer.model().graph().sections.size());
        passLoad(swayer.load);
        passAmplitudes(swayer.rates);
        if (passPresence(swayer.overload)) {
            passLoad(swayer.overload->load);
            parts_(swayer.overload->excess);
        }
        std::optional wind = swayer.exposure ? std::optional(swayer.exposure->loads) : std::nullopt;
        parts_(wind);
        if (wind && archive_.isReading()) {
            archive_.require(std::ranges::all_of(
                *wind, [&](const BlockLoad& load) { return load.block < swayer.structure->blocks.size(); }));
            swayer.exposure = std::make_shared<WindExposure>(WindExposure{*wind, swayer.model().responseTo(*wind)});
        }
    }

    Archive& archive_;
    PartTransfer& parts_;
    const Level& level_;
    SimulationState& state_;
    Forcing& forcing_;
};

} // namespace

void passForcing(Archive& archive, PartTransfer& parts, const Level& level, const SimulationState& start,
                 SimulationState& state) {
    ForcingTransfer transfer(archive, parts, level, state);
    transfer.passActions();
    transfer.passDrives();
    transfer.passSway(start);
}

} // namespace corbel
