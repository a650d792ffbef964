#include "engine/simulation/forcing/forcing_stage.h"

#include "engine/simulation/forcing/piece_drive.h"

namespace corbel {

bool startQuake(const QuakeAction& quake, const Cause& cause, Demolition& demolition) {
    Forcing& forcing = demolition.forcing();
    if (forcing.quakes.size() == limits::quakes) {
        return false;
    }
    forcing.quakes.push_back({std::make_shared<GroundMotion>(quake), demolition.state().frame - quake.age});
    forcing.cause = cause;
    return true;
}

void startWind(const WindAction& wind, const Cause& cause, Demolition& demolition) {
    demolition.forcing().wind = {wind, demolition.state().frame - wind.age};
    demolition.forcing().cause = cause;
}

void drivePieces(Demolition& demolition) {
    Forcing& forcing = demolition.forcing();
    const int frame = demolition.state().frame;
    if (!forcing.quakes.empty()) {
        shakePieces(demolition);
    }
    if (forcing.wind) {
        blowOnPieces(demolition);
    }
    std::erase_if(forcing.quakes,
                  [&](const Forcing::Quake& quake) { return frame - quake.start >= quake.motion->frames(); });
    if (forcing.wind && forcing.wind->isOverBy(frame)) {
        forcing.wind.reset();
    }
}

} // namespace corbel
