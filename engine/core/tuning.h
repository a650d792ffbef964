#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <string_view>

namespace corbel {

/// The tuned numbers of the simulation. docs/tuning.md says which results move when one is halved or doubled.
struct Tuning {
    // Speeds and times
    double harmlessSpeed = 3; ///< m/s; a slower contact is no hit: it neither bounces nor does damage
    double nudgeSpeed = 0.7;  ///< m/s; too slow to matter, so rebounds and the undoing of overlaps keep under it
    double creepSpeed = 0.25; ///< m/s; a heap creeps at less for a long time, in ways that nobody sees
    double stillFrames = 30;  ///< frames for which a piece must lie still to sleep, or may go without an analysis
    double longTime = 3;      ///< s; longer than a building takes to swing, so what lasts this long lasts for good
    double period = 4;        ///< frames for which the contacts and loads of quiet pieces serve

    // Contacts
    double restitution = 0.08;       ///< share of the closing speed; rubble hardly bounces
    double rollingResistance = 0.06; ///< radii; the lever of a rough or round piece's contact against rolling
    double rutResistance = 0.22;     ///< radii; the same on the ground, into which it presses a rut
    double ploughingLength = 20;     ///< m; the soil that such a piece throws aside takes its speed by e over this
    double gouging = 1.2;            ///< the speed that a fragment loses sideways, for each m/s of its fall
    double clearance = 0.005;        ///< m; parts that fit exactly would wedge without this play, and less is no motion
    double pushRate = 30;            ///< 1/s; Baumgarte's rate, as high as the fewest substeps bear
    double softness = 0.05; ///< share of its impulse that a contact gives up in a substep, or stacks would ring

    // Substeps
    double substeps = 6;       ///< in a frame, which a large heap takes; other islands take twice as many or more
    double massRatio = 10;     ///< of an island to its lightest piece; more would sink in on so few substeps
    double pieceRadius = 8;    ///< m; the levers of a longer piece need more passes to agree
    double substepWork = 4096; ///< contacts times substeps, up to which an island can afford more

    // Links and water
    double linkFrequency = 400; ///< rad/s, at which an island would bounce on one link; stiff, yet easily factorised
    double linkDrag = 0.03;     ///< 1/s; the air's, so that what hangs comes to rest
    double waterDamping = 2;    ///< 1/s; the waves that a floating piece makes take its speed at this rate

    // Damage
    double damageRate = 0.25;     ///< for each m/s of a hit by one tonne; low, since loads do most of the breaking
    double blastImpulse = 500;    ///< N s for each point of damage, which throws what a blast only just breaks
    double fastestBlastPush = 12; ///< m/s; it keeps a blast's rubble within a street
    double blastCore = 1.0 / 3;   ///< share of the radius in which blocks are destroyed; beyond it they fly as rubble

    // The analysis of joints
    double lumps = 320;         ///< that a building is cut into, which a frame can factorise
    double together = 0.7;      ///< share of the worst load at which others fail with it, to save solves
    double gape = 0.01;         ///< m; the roughness of a crack, past which its faces have come apart
    double loadTolerance = 0.1; ///< share by which a load may change without a new solve
    double lightestLoad = 300;  ///< N; under half of a player's weight, and too little for a new solve

    // Hits and fragments
    double impactScale = 3;         ///< m²/s; over the square of its speed, this is how long a hit lasts
    double localDamageNumber = 0.1; ///< Johnson's density × speed² / tension, from which a hit outruns the structure
    double failureStrain = 0.03;    ///< over which a material resists with its strength while it breaks up
    double fragmentSize = 1.2;      ///< m; after the hardest hit. Smaller ones would cost more than they show.
    double coarsening = 0.15;       ///< m for each metre from a hit, since its shock fades
    double memberLength = 4;        ///< times as long as a lump of masonry, for the fibres in timber and metal
    double scatterShare = 0.15;     ///< of the energy that a hit takes from a piece, with which its fragments part

    // The budget of one collapse
    double crowd = 120;          ///< falling pieces, from which on fragments grow and fewer are solved, for real time
    double crowdOfBlocks = 1500; ///< falling blocks that do the same; also the most that a hit is solved on
    double effort = 2'500'000; ///< for solving its buildings in a frame, in about nanoseconds, counted and never timed

    /// For a number above that is a count.
    static int whole(double count) { return static_cast<int>(std::lround(count)); }
    /// Up to this many touching pieces sleep and wake as one.
    [[nodiscard]] std::size_t smallHeap() const { return whole(crowd / 2); }
};

struct TunedNumber {
    std::string_view name;
    double Tuning::* value;
};

inline constexpr auto tunedNumbers = std::to_array<TunedNumber>({
    {"harmlessSpeed", &Tuning::harmlessSpeed},
    {"nudgeSpeed", &Tuning::nudgeSpeed},
    {"creepSpeed", &Tuning::creepSpeed},
    {"stillFrames", &Tuning::stillFrames},
    {"longTime", &Tuning::longTime},
    {"period", &Tuning::period},
    {"restitution", &Tuning::restitution},
    {"rollingResistance", &Tuning::rollingResistance},
    {"rutResistance", &Tuning::rutResistance},
    {"ploughingLength", &Tuning::ploughingLength},
    {"gouging", &Tuning::gouging},
    {"clearance", &Tuning::clearance},
    {"pushRate", &Tuning::pushRate},
    {"softness", &Tuning::softness},
    {"substeps", &Tuning::substeps},
    {"massRatio", &Tuning::massRatio},
    {"pieceRadius", &Tuning::pieceRadius},
    {"substepWork", &Tuning::substepWork},
    {"linkFrequency", &Tuning::linkFrequency},
    {"linkDrag", &Tuning::linkDrag},
    {"waterDamping", &Tuning::waterDamping},
    {"damageRate", &Tuning::damageRate},
    {"blastImpulse", &Tuning::blastImpulse},
    {"fastestBlastPush", &Tuning::fastestBlastPush},
    {"blastCore", &Tuning::blastCore},
    {"lumps", &Tuning::lumps},
    {"together", &Tuning::together},
    {"gape", &Tuning::gape},
    {"loadTolerance", &Tuning::loadTolerance},
    {"lightestLoad", &Tuning::lightestLoad},
    {"impactScale", &Tuning::impactScale},
    {"localDamageNumber", &Tuning::localDamageNumber},
    {"failureStrain", &Tuning::failureStrain},
    {"fragmentSize", &Tuning::fragmentSize},
    {"coarsening", &Tuning::coarsening},
    {"memberLength", &Tuning::memberLength},
    {"scatterShare", &Tuning::scatterShare},
    {"crowd", &Tuning::crowd},
    {"crowdOfBlocks", &Tuning::crowdOfBlocks},
    {"effort", &Tuning::effort},
});

static_assert(sizeof(Tuning) == tunedNumbers.size() * sizeof(double));

} // namespace corbel
