/* With no arguments, blasts the foot of a wall and tells what a game would draw and hear.
 * With LEVEL SCENARIO, it runs that instead. With a third argument too, it restores the snapshot in that file and goes
 * on from there, or if there is no such file writes one at frame 100. */
#include <corbel/corbel.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char wall[] =
    "{\"format\": \"corbel-level\", \"version\": 2, \"rules\": \"physical\", \"buildings\": ["
    "{\"name\": \"Wall\", \"blocks\": [{\"at\": [0, 0, 0], \"count\": [6, 9, 1], \"material\": \"bricks\"}]}]}";

static void check(int status) {
    if (status != CORBEL_OK) {
        fprintf(stderr, "error: %s\n", corbel_last_error());
        exit(2);
    }
}

/* A game would upload each new mesh here, set the poses of what has moved, and free what was removed. */
static uint32_t draw(corbel_world* world) {
    corbel_changes changes;
    corbel_mesh mesh;
    uint32_t triangles = 0;
    check(corbel_world_changes(world, &changes));
    for (uint32_t i = 0; i < changes.made_count + changes.changed_count; ++i) {
        const corbel_drawable* drawable =
            i < changes.made_count ? &changes.made[i] : &changes.changed[i - changes.made_count];
        check(corbel_world_mesh(world, drawable->id, &mesh));
        triangles += mesh.index_count / 3;
    }
    return triangles;
}

/* And here it would raise dust, and play a sound for each event's material. */
static double listen(corbel_world* world) {
    const corbel_event* events = NULL;
    uint32_t count = 0;
    double energy = 0;
    check(corbel_world_events(world, &events, &count));
    for (uint32_t i = 0; i < count; ++i) {
        energy += events[i].type == CORBEL_EFFECT_IMPACT ? events[i].energy : 0;
    }
    return energy;
}

static void shoot(corbel_world* world) {
    const corbel_ray ray = {{3, 1, 20}, {0, 0, -1}};
    corbel_hit hit;
    corbel_action blast = corbel_default_action(CORBEL_BLAST);
    check(corbel_world_cast_ray(world, &ray, 100, &hit));
    blast.at = hit.point;
    blast.radius = 4;
    check(corbel_world_act(world, &blast));
}

static void save_or_restore(corbel_world* world, const char* path, int32_t frame) {
    static char buffer[1 << 24];
    corbel_bytes snapshot;
    FILE* file = fopen(path, frame == 0 ? "rb" : "wb");
    if (file == NULL) {
        return;
    }
    if (frame == 0) {
        check(corbel_world_restore(world, buffer, fread(buffer, 1, sizeof buffer, file)));
    } else {
        check(corbel_world_snapshot(world, &snapshot));
        fwrite(snapshot.data, 1, snapshot.size, file);
    }
    fclose(file);
}

int main(int argc, char** argv) {
    corbel_world* world =
        argc > 2 ? corbel_world_open(argv[1], argv[2]) : corbel_world_open_memory(wall, sizeof wall - 1, NULL);
    corbel_info info;
    uint32_t triangles = 0;
    double energy = 0;
    check(world == NULL);
    if (argc <= 2) {
        shoot(world);
    } else if (argc > 3) {
        save_or_restore(world, argv[3], 0);
    }
    do {
        check(corbel_world_step(world));
        check(corbel_world_info(world, &info));
        triangles += draw(world);
        energy += listen(world);
        if (argc > 3 && info.frame == 100) {
            save_or_restore(world, argv[3], info.frame);
        }
        if (info.frame % 60 == 0) {
            printf("%d s: %" PRId64 " standing, %" PRId64 " falling, %" PRId64 " rubble\n", info.frame / 60,
                   info.standing, info.falling, info.rubble);
        }
    } while (argc > 2 ? info.frame < info.scenario_frames : !info.is_at_rest);
    printf("%" PRIu32 " triangles drawn, %.0f kJ of impacts\n", triangles, energy / 1000);
    printf("hash: %016" PRIx64 "\n", corbel_world_hash(world));
    corbel_world_close(world);
    return 0;
}
