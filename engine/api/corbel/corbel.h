/* Corbel's runtime for games, in C99. docs/runtime.md is its manual.
 *
 * Lengths are metres and angles degrees. The axes are right-handed, with y up. A step is 1/60 s. Text is UTF-8.
 *
 * A function that returns an int returns CORBEL_OK, or else the kind of its error. Then corbel_last_error has the cause
 * and the world is as it was. Nothing here throws, exits or prints.
 *
 * An array that a function hands out is the world's, and lasts until that function is next called for that world.
 * Text from the level lasts until the world is closed. One thread at a time may use a world. */
#ifndef CORBEL_CORBEL_H
#define CORBEL_CORBEL_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(CORBEL_BUILDING)
#define CORBEL_API __declspec(dllexport)
#elif defined(__EMSCRIPTEN__)
#define CORBEL_API __attribute__((used, visibility("default")))
#elif defined(__GNUC__) && !defined(_WIN32)
#define CORBEL_API __attribute__((visibility("default")))
#else
#define CORBEL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum corbel_status {
    CORBEL_OK,
    CORBEL_BAD_ARGUMENT, /* a null pointer, or a number that is not finite or out of range */
    CORBEL_STALE_ID,     /* what it named is gone, or was never of this world */
    CORBEL_BAD_DATA,     /* a damaged or foreign snapshot, or bytes that are no action */
    CORBEL_REFUSED,      /* it cannot be done here and now; the cause is worded for a player */
    CORBEL_FAILED        /* memory ran out. After a step that failed, restore a snapshot or close the world. */
};

typedef struct corbel_world corbel_world;

/* Names a piece, or anything else that is drawn. It never names another thing, and 0 names none. */
typedef uint64_t corbel_id;

typedef struct corbel_vec3 {
    double x, y, z;
} corbel_vec3;

typedef struct corbel_quat {
    double x, y, z, w;
} corbel_quat;

typedef struct corbel_pose {
    corbel_vec3 position;
    corbel_quat rotation;
} corbel_pose;

typedef struct corbel_bytes {
    const void* data;
    size_t size;
} corbel_bytes;

/* In place of a material's number. */
enum { CORBEL_GROUND = -1 };

/* ---- Loading and stepping ---- */

/* Hands over a file that a level names, such as a heightmap, and returns 0. The name is relative to the level. The
 * bytes need last only until the next call. */
typedef int corbel_read_file(const char* name, corbel_bytes* bytes, void* user);

typedef void corbel_task(uint32_t begin, uint32_t end, void* task_data);

/* Calls the task for slices that together cover [0, count), on any threads, and returns once all are done. Slices of
 * under `grain` items are not worth a thread. However it slices, the results are the same. */
typedef void corbel_parallel_for(corbel_task* task, void* task_data, uint32_t count, uint32_t grain, void* user);

typedef struct corbel_options {
    const char* scenario;              /* whose actions happen at their frames; NULL for none */
    corbel_read_file* read_file;       /* for a level from memory; it is called only while that is opened */
    corbel_parallel_for* parallel_for; /* NULL for the calling thread alone */
    void* user;                        /* for those two */
    uint32_t history_mib;              /* about how much memory corbel_world_seek may take; 0 for no history */
    double terrain_radius;             /* how far terrain is listed for drawing; by default 256 */
} corbel_options;

CORBEL_API corbel_options corbel_default_options(void);

/* Each returns NULL if it fails. Options may be NULL. */
CORBEL_API corbel_world* corbel_world_open(const char* path, const char* scenario);
CORBEL_API corbel_world* corbel_world_open_with(const char* path, const corbel_options* options);
/* If the options name no scenario, this one takes the level's first, or without any an empty one of 600 frames. */
CORBEL_API corbel_world* corbel_world_open_first(const char* path, const corbel_options* options);
CORBEL_API corbel_world* corbel_world_open_memory(const void* data, size_t size, const corbel_options* options);
CORBEL_API void corbel_world_close(corbel_world* world);

/* The place and the cause of this thread's last error. */
CORBEL_API const char* corbel_last_error(void);

/* For all worlds, messages go through this before their values are filled in. It returns a translation that keeps the
 * braces, or NULL for English. */
typedef const char* corbel_translator(const char* english);
CORBEL_API void corbel_set_translator(corbel_translator* translator);

CORBEL_API int corbel_world_step(corbel_world* world);

/* The bits of `corbel simulate`. It is 0 for a null world. */
CORBEL_API uint64_t corbel_world_hash(const corbel_world* world);

typedef struct corbel_info {
    int32_t frame;
    int32_t scenario_frames;         /* the length of its scenario, or 0 */
    int32_t first_frame, last_frame; /* that it can seek to */
    int32_t is_at_rest;
    int32_t is_holding;                              /* the hand has a piece */
    int64_t standing, falling, rubble, broken, lost; /* blocks */
} corbel_info;

CORBEL_API int corbel_world_info(const corbel_world* world, corbel_info* info);
/* What loading it had to say, such as a texture that is missing. */
CORBEL_API int corbel_world_warnings(corbel_world* world, const char* const** texts, uint32_t* count);

/* ---- Drawing ---- */

enum corbel_drawable_kind { CORBEL_PIECE, CORBEL_REGION, CORBEL_TERRAIN };

/* A loose piece, the standing blocks of a region of 16 m, or a chunk of terrain. */
typedef struct corbel_drawable {
    corbel_id id;
    corbel_pose pose;
    int32_t kind;
} corbel_drawable;

typedef struct corbel_changes {
    const corbel_drawable* made;
    const corbel_drawable* changed; /* these have new meshes */
    const corbel_drawable* moved;
    const corbel_drawable* removed;
    uint32_t made_count, changed_count, moved_count, removed_count;
} corbel_changes;

/* What differs from when it was last called. The first time, everything is made. */
CORBEL_API int corbel_world_changes(corbel_world* world, corbel_changes* changes);
/* Terrain is finest around this point. At first that is the spawn, or the middle of the blocks. */
CORBEL_API int corbel_world_set_viewer(corbel_world* world, const corbel_vec3* at);

typedef struct corbel_vertex {
    float position[3];
    float normal[3];
    float uv[2];    /* on the material's image, from its top left; it repeats */
    float color[4]; /* linear. It is white on blocks. On a plant, the fourth is how much of the tint it takes. */
} corbel_vertex;

typedef struct corbel_submesh {
    int32_t material;
    uint32_t first_index, index_count;
} corbel_submesh;

enum { CORBEL_PLANT_MODELS = 9 };

typedef struct corbel_plant {
    float position[3];
    float size, yaw;
    float tint[3];
    int32_t model;
} corbel_plant;

/* Triangles, counter-clockwise from outside, in the axes of the drawable's pose. It may be empty. */
typedef struct corbel_mesh {
    const corbel_vertex* vertices;
    const uint32_t* indices;
    const corbel_submesh* submeshes;
    const corbel_plant* plants; /* that grow on a chunk of terrain */
    uint32_t vertex_count, index_count, submesh_count, plant_count;
} corbel_mesh;

/* The mesh is made now, so ask once and keep it. These two share their arrays. */
CORBEL_API int corbel_world_mesh(corbel_world* world, corbel_id drawable, corbel_mesh* mesh);
CORBEL_API int corbel_world_plant_mesh(corbel_world* world, int32_t model, corbel_mesh* mesh);

typedef struct corbel_material {
    const char* name;
    const char* like; /* the built-in material that it is based on, by which to choose a sound */
    uint32_t color;   /* 0xRRGGBB, for dust; its image has this colour already */
    double roughness, metal, opacity, glow;
    double density; /* kg/m3 */
} corbel_material;

/* In sRGB, with the four bytes R, G, B and A for each pixel, and its first row at the top. */
typedef struct corbel_image {
    const uint8_t* pixels;
    uint32_t width, height;
} corbel_image;

CORBEL_API int corbel_world_materials(corbel_world* world, const corbel_material** materials, uint32_t* count);
/* That of CORBEL_GROUND is a grey grain around one half, to multiply the terrain's colours by. */
CORBEL_API int corbel_world_image(corbel_world* world, int32_t material, corbel_image* image);

/* Colours are linear. */
typedef struct corbel_environment {
    corbel_vec3 to_sun;
    corbel_vec3 sun, zenith, sky, haze;
    corbel_vec3 from_above, from_below; /* the ambient light */
    corbel_vec3 low, high;              /* the corners of a box around the level's blocks */
    corbel_vec3 spawn;
    double spawn_yaw;
    double fog;   /* from 0 to 1 */
    double water; /* its height */
    int32_t has_spawn, has_water;
} corbel_environment;

CORBEL_API int corbel_world_environment(const corbel_world* world, corbel_environment* environment);

enum corbel_rigging_kind { CORBEL_ROPE, CORBEL_CABLE, CORBEL_STUCK_CHARGE };

/* A stretch of a rope between its bends, the cable of a winch or a wrecking ball, or a charge that waits to be fired.
 */
typedef struct corbel_rigging {
    corbel_vec3 from, to; /* the same for a charge */
    double length;        /* a slack rope is longer than its span. For a charge it is the delay, in seconds. */
    int32_t kind;
} corbel_rigging;

CORBEL_API int corbel_world_rigging(corbel_world* world, const corbel_rigging** rigging, uint32_t* count);

/* ---- Broken faces, debris, dust and shade ---- */

/* Call it before the first step, for `aftermath` and `stains` to have anything to give. From then on, meshes have
 * broken faces too, and so are no longer watertight. It changes no hash, and all of it comes back with a seek. A
 * snapshot has only the broken faces. */
CORBEL_API int corbel_world_keep_aftermath(corbel_world* world);

/* For corbel_world_image. */
enum {
    CORBEL_INSIDE = 65536, /* added to a material, in a submesh too: what a break shows of it */
    CORBEL_CRACKS = -2,    /* in red, how much damage it takes for a crack to reach each pixel */
    CORBEL_BILLOW = -3     /* a puff: its slopes right and up around one half, its cover, and the cover of spray */
};

enum { CORBEL_BIT_MODELS = 6 };

/* A brick, a chip, a splinter or a shard. Nothing collides with it. */
typedef struct corbel_bit {
    float position[3];
    float rotation[4]; /* x, y, z, w */
    float scale[3];
    float tint[3]; /* linear */
    int32_t model, material;
} corbel_bit;

/* A ball of dust, smoke, fire or spray. */
typedef struct corbel_puff {
    float position[3];
    float radius;
    float color[3]; /* linear */
    float opacity;
    float turn;  /* of its image, in degrees */
    float sun;   /* the share of the sunlight that its cloud lets through to it */
    float glow;  /* of a fire, from 0 to 1 */
    float spray; /* 1 for drops, and else 0 */
} corbel_puff;

/* A blast that has been, and has left soot on the walls around it. */
typedef struct corbel_scorch {
    corbel_vec3 at;
    double radius;
    double flash; /* it fades from 1 */
} corbel_scorch;

typedef struct corbel_aftermath {
    const corbel_bit* bits; /* in the order of their models */
    const corbel_puff* puffs;
    const corbel_scorch* scorches;
    uint32_t bit_count, puff_count, scorch_count;
    int32_t is_astir; /* more steps would change it, even in a world at rest */
} corbel_aftermath;

CORBEL_API int corbel_world_aftermath(corbel_world* world, corbel_aftermath* aftermath);
/* It shares its arrays with corbel_world_mesh, and takes its tint as a plant does. */
CORBEL_API int corbel_world_bit_mesh(corbel_world* world, int32_t model, corbel_mesh* mesh);
/* A map of the ground from `low` on, with a pixel for each half metre, columns along x and rows along z. Its channels
 * are the film of dust, how red that is, scars, and soot. A side has at most 2,048 pixels. */
CORBEL_API int corbel_world_stains(corbel_world* world, const corbel_vec3* low, uint32_t side, corbel_image* image);

/* Cells of half a metre: along x, then z, then y. */
typedef struct corbel_sky_light {
    corbel_vec3 low;
    const uint8_t* light; /* two bytes a cell: the sky's light, and 0 if the cell is solid, or else 255 */
    const uint8_t*
        walls; /* four, for clearOfWalls in shaders/ambient.glsl, which keeps it from leaking through thin ones */
    uint32_t width, depth, height;
} corbel_sky_light;

/* How much of the sky's light gets past the ground and the standing blocks, in a box of at most 128 m a side that is
 * rounded out to whole metres. None comes in through its sides. It takes tens of milliseconds. */
CORBEL_API int corbel_world_sky_light(corbel_world* world, const corbel_vec3* low, const corbel_vec3* high,
                                      corbel_sky_light* light);

/* ---- Asking ---- */

typedef struct corbel_ray {
    corbel_vec3 origin;
    corbel_vec3 direction; /* of any length */
} corbel_ray;

/* A box that is grown by a radius. With no size it is a ball, and with only a height a capsule. */
typedef struct corbel_shape {
    corbel_pose pose; /* a rotation of all zeros is none */
    corbel_vec3 size;
    double radius;
} corbel_shape;

typedef struct corbel_hit {
    corbel_vec3 point, normal;
    double distance;      /* along a ray or a sweep; for an overlap, its depth */
    corbel_id piece;      /* 0 on standing blocks and on the ground */
    const char* building; /* that the block began in, or NULL */
    int32_t material;
    int32_t is_hit; /* if 0, so is all the rest */
} corbel_hit;

CORBEL_API int corbel_world_cast_ray(corbel_world* world, const corbel_ray* ray, double reach, corbel_hit* hit);
CORBEL_API int corbel_world_sweep(corbel_world* world, const corbel_shape* shape, const corbel_vec3* travel,
                                  corbel_hit* hit);
/* A hit for each block, and one for the ground. */
CORBEL_API int corbel_world_overlap(corbel_world* world, const corbel_shape* shape, const corbel_hit** hits,
                                    uint32_t* count);

typedef struct corbel_block {
    corbel_vec3 centre;
    double size;
    double damage; /* as a share of what breaks it */
    double load;   /* of its worst joint, which fails at 1. It is -1 where it is not known. */
    corbel_id piece;
    const char* building;
    int32_t material;
    int32_t is_there; /* if 0, so is all the rest */
} corbel_block;

/* The block whose cube holds the point. The first call solves all buildings, and later ones those that have changed. */
CORBEL_API int corbel_world_block_at(corbel_world* world, const corbel_vec3* at, corbel_block* block);

/* All blocks of a piece, or for 0 all that stand, without their loads. Centres are in the axes of the piece's pose. */
CORBEL_API int corbel_world_blocks(corbel_world* world, corbel_id piece, const corbel_block** blocks, uint32_t* count);
/* All blocks, standing or loose, whose load is at least `least`. It solves every piece anew. */
CORBEL_API int corbel_world_loads(corbel_world* world, double least, const corbel_block** blocks, uint32_t* count);

enum corbel_profile { CORBEL_NO_BEAM, CORBEL_SOLID, CORBEL_ROUND, CORBEL_I, CORBEL_TUBE };

/* A block with its turn and its extent. It may be a segment of a beam, which runs along its own x and is as deep as its
 * y, or some equal fine blocks that lie side by side. */
typedef struct corbel_box {
    corbel_block block;
    corbel_quat rotation; /* in the same axes as the block's centre */
    corbel_vec3 extent;
    double wall; /* of an I or a tube */
    int32_t profile;
} corbel_box;

/* As corbel_world_blocks and corbel_world_loads. */
CORBEL_API int corbel_world_boxes(corbel_world* world, corbel_id piece, const corbel_box** boxes, uint32_t* count);
CORBEL_API int corbel_world_loaded_boxes(corbel_world* world, double least, const corbel_box** boxes, uint32_t* count);
/* All blocks, standing or loose, that have damage, and at least `least` of it. */
CORBEL_API int corbel_world_damaged_boxes(corbel_world* world, double least, const corbel_box** boxes, uint32_t* count);
/* What to draw where pieces hang together by yielded joints: short lengths of bent members, and bars across cracks. */
CORBEL_API int corbel_world_bends(corbel_world* world, const corbel_box** boxes, uint32_t* count);

/* A broken joint between two blocks that still hold together, or between a block and the ground. */
typedef struct corbel_crack {
    corbel_pose pose;
    corbel_vec3 size; /* in the axes of its pose. One of the three is 0. */
    corbel_id piece;  /* 0 among standing blocks */
    int32_t has_slipped;
} corbel_crack;

CORBEL_API int corbel_world_cracks(corbel_world* world, const corbel_crack** cracks, uint32_t* count);

typedef struct corbel_piece {
    corbel_pose pose;           /* of its centre of mass */
    corbel_vec3 velocity, spin; /* m/s, and radians a second */
    double mass, radius;
    int32_t blocks;
    int32_t is_rubble; /* at rest */
} corbel_piece;

CORBEL_API int corbel_world_piece(const corbel_world* world, corbel_id id, corbel_piece* piece);

/* The low 32 bits of each are its number in `corbel simulate`. */
CORBEL_API int corbel_world_pieces(corbel_world* world, const corbel_id** ids, uint32_t* count);

enum corbel_property_type { CORBEL_FLAG, CORBEL_NUMBER, CORBEL_TEXT };

typedef struct corbel_property {
    const char* name;
    const char* text;
    double number; /* 0 or 1 for a flag */
    int32_t type;
} corbel_property;

typedef struct corbel_entity {
    const char* name;
    const char* type;
    const corbel_property* properties; /* with the defaults of its type */
    uint32_t property_count;
    int32_t is_there; /* 0 once its block has broken, or for a charge once it has gone off */
    corbel_pose pose; /* it goes with its block, and faces along -z */
} corbel_entity;

/* They keep their places in the array. */
CORBEL_API int corbel_world_entities(corbel_world* world, const corbel_entity** entities, uint32_t* count);

/* What a condition finds in this frame. */
typedef struct corbel_finding {
    const char* text; /* of a goal, or empty */
    double standing, falling, rubble, broken;
    double top;    /* of the highest block, or 0 without any */
    int32_t frame; /* that it is meant for, or -1 */
    int32_t holds;
} corbel_finding;

/* Those of the scenario. */
CORBEL_API int corbel_world_conditions(corbel_world* world, const corbel_finding** findings, uint32_t* count);
/* Of the blocks that began in a building, and that are now between two corners. Each may be NULL for all. */
CORBEL_API int corbel_world_measure(corbel_world* world, const char* building, const corbel_vec3* low,
                                    const corbel_vec3* high, corbel_finding* finding);

enum corbel_tool {
    CORBEL_SLEDGEHAMMER,
    CORBEL_CHARGE,
    CORBEL_LAUNCHER,
    CORBEL_WINCH,
    CORBEL_WRECKING_BALL,
    CORBEL_PROP,
    CORBEL_PLANK,
    CORBEL_HAND,
    CORBEL_TOOL_COUNT, /* of those that corbel_challenge counts */
    CORBEL_TORCH = 8   /* corbel_briefing counts this one */
};

enum corbel_outcome {
    CORBEL_OPEN,
    CORBEL_WON,
    CORBEL_SPOILT,
    CORBEL_OVERSPENT,
    CORBEL_OUT_OF_TOOLS,
    CORBEL_OUT_OF_TIME
};

typedef struct corbel_challenge {
    const char* title; /* NULL if the level has none */
    const char* text;
    const corbel_finding* goals;
    const corbel_finding* spare;
    uint32_t goal_count, spare_count;
    int32_t outcome, stars;
    int32_t last_frame; /* in which the clock runs out */
    int32_t tools_given[CORBEL_TOOL_COUNT], tools_left[CORBEL_TOOL_COUNT];
} corbel_challenge;

CORBEL_API int corbel_world_challenge(corbel_world* world, corbel_challenge* challenge);

/* More about the challenge. Without one, all is 0. */
typedef struct corbel_briefing {
    const char* const* hints;
    uint32_t hint_count;
    int32_t tools_for_stars[3]; /* the most with which a win has one, two and three stars */
    int32_t tools_used;
    int32_t torches_given, torches_left;
    int32_t is_clock_running; /* the world must be stepped even if it is at rest */
    int32_t awaits_ordeal;    /* corbel_world_fire_charges would begin it */
} corbel_briefing;

CORBEL_API int corbel_world_briefing(corbel_world* world, corbel_briefing* briefing);

/* ---- Acting ---- */

/* Each is a scenario's action of that name, and takes the fields that are named here. */
enum corbel_action_type {
    CORBEL_DIG,         /* at, radius, as do the next three */
    CORBEL_BUILD,       /**/
    CORBEL_FLATTEN,     /**/
    CORBEL_SMOOTH,      /**/
    CORBEL_BREAK,       /* at */
    CORBEL_BREAK_BOX,   /* at, to */
    CORBEL_PLACE,       /* at (its lowest corner), count, material, block_size, name (of a shape) */
    CORBEL_BLAST,       /* at, radius, strength, crater */
    CORBEL_THROW,       /* at, vector (m/s), material, block_size, name (of a shape) */
    CORBEL_CHISEL,      /* at, name (of a shape) */
    CORBEL_DETONATE,    /* name (of charges; NULL for all, and "stuck" for those of the tool) */
    CORBEL_ENTER,       /* name (of a zone) */
    CORBEL_HAMMER,      /* at, vector */
    CORBEL_STICK,       /* at, delay */
    CORBEL_LAUNCH,      /* at, vector */
    CORBEL_PULL,        /* the winch: at, to */
    CORBEL_SWING,       /* at, vector */
    CORBEL_SET_PROP,    /* at */
    CORBEL_SET_PLANK,   /* at, vector */
    CORBEL_GRAB,        /* at, as does the next */
    CORBEL_CARRY,       /**/
    CORBEL_RELEASE,     /* at, vector (none, or the way to toss it) */
    CORBEL_STAND,       /* at, as does the next */
    CORBEL_LEAVE,       /**/
    CORBEL_PUSH,        /* at (on a piece), vector (an impulse, in N s) */
    CORBEL_MOVE_BODY,   /* body, at (its centre), extent, yaw, mass */
    CORBEL_REMOVE_BODY, /* body */
    CORBEL_CUT          /* at */
};

typedef struct corbel_action {
    corbel_vec3 at, to, vector, extent;
    double radius, strength, crater, delay, block_size, yaw, mass;
    const char* name;
    int32_t type, material;
    int32_t count[3];
    uint32_t body; /* your own number for it, below 1024 */
} corbel_action;

/* With the blast of Play mode, and 1 m cubes of stone. */
CORBEL_API corbel_action corbel_default_action(int32_t type);

/* It happens in the next step. */
CORBEL_API int corbel_world_act(corbel_world* world, const corbel_action* action);

enum corbel_wave { CORBEL_NATURAL, CORBEL_PULSE, CORBEL_SINE };

typedef struct corbel_quake {
    corbel_vec3 direction;
    double peak;    /* in m/s^2; with a record, 0 keeps its own */
    double seconds; /* the same */
    double hertz;   /* of a sine */
    /* The text of a PEER .AT2 file, or of two columns of seconds and g. It takes the place of the wave. Or NULL. */
    const char* record;
    int32_t wave;
    uint32_t seed; /* of a natural one */
} corbel_quake;

typedef struct corbel_wind {
    corbel_vec3 velocity;
    double seconds;
    double gusts; /* from 0 to 1 */
} corbel_wind;

/* Each begins in the next step. Quakes add up, and a wind takes the place of the last. */
CORBEL_API int corbel_world_start_quake(corbel_world* world, const corbel_quake* quake);
CORBEL_API int corbel_world_start_wind(corbel_world* world, const corbel_wind* wind);

/* What acts in the next step, of those that have begun: for a camera's shake, for sound and for a game's own bodies. */
typedef struct corbel_forcing {
    corbel_vec3 ground_acceleration, wind_velocity;
} corbel_forcing;

CORBEL_API int corbel_world_forcing(corbel_world* world, corbel_forcing* forcing);

/* For lockstep: worlds that get the same bytes in the same order before the same steps stay the same. The bytes are the
 * action's JSON, as a level file has it, so they can also say what the struct cannot. */
CORBEL_API int corbel_world_encode_action(corbel_world* world, const corbel_action* action, corbel_bytes* bytes);
CORBEL_API int corbel_world_act_bytes(corbel_world* world, const void* data, size_t size);

/* Whether those bytes would find anything to act on in this frame. It does not act. After a seek, ask first, so that a
 * miss does not cost the player all that came later. */
CORBEL_API int corbel_world_would_act(corbel_world* world, const void* data, size_t size, int32_t* acts);

/* What a tool of Play mode would do along a ray. It does not act. While there is a walker, the tool reaches as far as
 * in Play mode, and else to all that is seen. */
CORBEL_API int corbel_world_aim_tool(corbel_world* world, int32_t tool, const corbel_ray* ray, corbel_action* action);

/* A ball that shows a player where a shot would land, or what a charge would clear. */
typedef struct corbel_mark {
    corbel_vec3 at;
    double radius; /* 0 if there is none */
} corbel_mark;

CORBEL_API int corbel_world_aim_mark(corbel_world* world, int32_t tool, const corbel_ray* ray, corbel_mark* mark);

/* The tools of free play that no challenge counts. */
enum corbel_free_tool { CORBEL_FREE_BLAST = 100, CORBEL_FREE_THROW, CORBEL_FREE_DIG, CORBEL_FREE_BUILD };

/* The radius of their blasts and of their balls of ground, up to 16 m. At first it is 2.5. */
CORBEL_API int corbel_world_set_tool_size(corbel_world* world, double radius);

/* These three act as Play mode does, or refuse with words for a player. The first takes a corbel_tool or a
 * corbel_free_tool, and the delay of a charge in seconds. While the hand has a piece, it tosses that. */
CORBEL_API int corbel_world_use_tool(corbel_world* world, int32_t tool, const corbel_ray* ray, double delay);
CORBEL_API int corbel_world_fire_charges(corbel_world* world);
/* Keeps the piece in the hand along this ray, if there is one. Call it once for each step. */
CORBEL_API int corbel_world_carry(corbel_world* world, const corbel_ray* ray);

typedef struct corbel_walk {
    corbel_vec3 move; /* to the right, up and forward, each from -1 to 1 */
    double yaw, pitch;
    int32_t runs, jumps, flies;
    int32_t defers; /* if not 0, its actions are only listed, for you to send and carry out */
} corbel_walk;

enum corbel_harm { CORBEL_UNHARMED, CORBEL_CRUSHED, CORBEL_FELL, CORBEL_BLASTED };

typedef struct corbel_walker {
    corbel_vec3 feet, velocity;
    corbel_ray sight;
    const corbel_action* actions; /* by which the world learns of its weight, and of the zones that it enters */
    uint32_t action_count;
    int32_t is_on_floor, is_swimming;
    int32_t harm;              /* in this step; whether that matters is up to the game */
    int32_t footstep;          /* it has just set a foot down, */
    int32_t footstep_material; /* on this */
} corbel_walker;

/* Puts the walker at the free place nearest to a point, or with NULL takes it away. It is no part of a snapshot. */
CORBEL_API int corbel_world_place_walker(corbel_world* world, const corbel_vec3* feet);
/* Moves it on by 1/60 s. Call it once for each step. */
CORBEL_API int corbel_world_walk(corbel_world* world, const corbel_walk* walk, corbel_walker* walker);

/* ---- Planning ---- */

typedef struct corbel_planned_charge {
    corbel_vec3 at;
    double delay;
    int32_t is_primed; /* it has yet to go off */
} corbel_planned_charge;

/* The stuck charges that wait to be fired, or without any those that were fired last. */
typedef struct corbel_volley {
    const corbel_planned_charge* charges;
    uint32_t charge_count;
    int32_t fired_frame; /* or -1 */
} corbel_volley;

CORBEL_API int corbel_world_volley(corbel_world* world, corbel_volley* volley);

/* The next five change what was done, and so need history. The first two take a charge by its place in the volley. If
 * that was fired, they go back to just before. */
CORBEL_API int corbel_world_retime_charge(corbel_world* world, uint32_t charge, double delay);
CORBEL_API int corbel_world_remove_charge(corbel_world* world, uint32_t charge);
/* Goes back to just before the last firing or use of a tool. */
CORBEL_API int corbel_world_take_back(corbel_world* world);
/* Goes back to just before the first firing, or without one keeps the charges, props and planks that came first. */
CORBEL_API int corbel_world_try_again(corbel_world* world);
/* Goes to frame 0, from where steps carry out a plan. It refuses one that is damaged or foreign as CORBEL_BAD_DATA. */
CORBEL_API int corbel_world_follow_plan(corbel_world* world, const void* data, size_t size);

/* All that was done, as a short text. */
CORBEL_API int corbel_world_plan(corbel_world* world, const char** text);

/* ---- Reacting ---- */

enum corbel_event_type {
    /* What happened, as `corbel simulate --events` has it. */
    CORBEL_EVENT_DETACHED,
    CORBEL_EVENT_HIT,
    CORBEL_EVENT_BROKEN,
    CORBEL_EVENT_CRACKED,
    CORBEL_EVENT_SPLIT,
    CORBEL_EVENT_RESTED,
    CORBEL_EVENT_WOKE,
    CORBEL_EVENT_LOST,
    CORBEL_EVENT_MISSED,
    CORBEL_EVENT_UNSOLVED,
    CORBEL_EVENT_SLIPPED,
    CORBEL_EVENT_SNAPPED,
    CORBEL_EVENT_DETONATED,
    CORBEL_EVENT_TRIGGERED,
    CORBEL_EVENT_YIELDED,
    CORBEL_EVENT_TORN,
    CORBEL_EVENT_BUCKLED,
    /* What else makes dust or noise in Play mode. */
    CORBEL_EFFECT_IMPACT = 100,
    CORBEL_EFFECT_PLACED,
    CORBEL_EFFECT_BLAST,
    CORBEL_EFFECT_DUG,
    CORBEL_EFFECT_CREAK,
    CORBEL_EFFECT_CLICK,
    CORBEL_EFFECT_SHOT,
    CORBEL_EFFECT_RATCHET,
    CORBEL_EFFECT_WHOOSH
};

typedef struct corbel_event {
    corbel_vec3 at;
    double size;
    double energy;        /* in joules, of a hit, an impact or a blast */
    corbel_id piece;      /* it may be gone by now */
    int64_t number;       /* events count up from 0; an effect has -1 */
    int64_t cause_event;  /* the number of the event that led to it, or -1 */
    int64_t cause_action; /* or that of the action, which count up from 0 as they happen, or -1 */
    int32_t type, material;
    int32_t entity; /* the charge or the trigger, by its place among the entities, or -1 */
} corbel_event;

/* Those of the last step. */
CORBEL_API int corbel_world_events(corbel_world* world, const corbel_event** events, uint32_t* count);

/* ---- Saving and rewinding ---- */

/* Any world of the same level, on any platform, can restore it, and goes on with the same hashes. */
CORBEL_API int corbel_world_snapshot(corbel_world* world, corbel_bytes* bytes);
CORBEL_API int corbel_world_restore(corbel_world* world, const void* data, size_t size);

/* With history, goes to a frame from `first_frame` to `last_frame`. The first moves on once the actions since then
 * would outgrow the budget. Steps from there repeat what was done, until the game acts or drops that future. */
CORBEL_API int corbel_world_seek(corbel_world* world, int32_t frame);
CORBEL_API int corbel_world_drop_future(corbel_world* world);
/* Forgets all actions of later frames, those of the scenario too. */
CORBEL_API int corbel_world_drop_scenario(corbel_world* world);

/* Writes this frame as a level, as `corbel simulate -o` does. Only the library for Linux has it. */
CORBEL_API int corbel_world_save(corbel_world* world, const char* path);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
