// Loads a level, runs its scenario, and prints what stands and falls, second by second.
#include <corbel/world.h>

#include <iostream>

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: step-level LEVEL [SCENARIO]\n";
        return 2;
    }
    try {
        corbel::World world(argv[1], argc > 2 ? std::optional<std::string>(argv[2]) : std::nullopt);
        while (world.frame() < world.plannedFrames()) {
            world.step();
            if (world.frame() % 60 == 0) {
                const corbel::World::Counts counts = world.counts();
                std::cout << world.frame() / 60 << " s: " << counts.standing << " standing, " << counts.falling
                          << " falling, " << counts.rubble << " rubble\n";
            }
        }
        for (const corbel::World::Body& piece : world.pieces()) {
            std::cout << "piece " << piece.id << " of " << piece.mass << " kg is " << piece.centre[1] << " m high\n";
        }
        std::cout << "hash: " << world.hash() << "\n";
    } catch (const corbel::Error& error) {
        std::cerr << "error: " << error.what() << "\n";
        return 2;
    }
}
