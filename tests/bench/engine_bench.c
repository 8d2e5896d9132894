/* What a million dots and a hundred metaballs cost, beside loops that do only the arithmetic,
 * and what reading a frame costs a user of the library. Times are the process's CPU time. Rivals
 * take turns, and each is given its best run. */
#include "base/random.h"
#include "bench/bare.h"
#include "bench/score.h"
#include "cinders.h"
#include "draw/brush.h"
#include "player/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 9, FRAMES_PER_RUN = 10, FPS = 60, COLS = 200, ROWS = 55, MILLION = 1000000 };
enum { BRAILLE_ACROSS = 2, BRAILLE_DOWN = 4 };
enum { BALLS = 100, FIELD_WIDTH = 800, FIELD_HEIGHT = 600, REACH = FIELD_HEIGHT / 10 };

/* Both are slow enough that nearly every dot stays on the screen, and so is really drawn. */
#define DOTS                                          \
    "[force fall]\ntype = gravity\nstrength = 0.02\n" \
    "[emitter dots]\narea = 100%, 100%\nspeed = 0..0.05\ndrag = 0.5\nlife = "

typedef struct {
    const char *title;
    const char *text;
    const char *key; /* sets the number alive */
    size_t life;     /* what that key's value is multiplied by */
} Workload;

static const Workload workloads[] = {
    {"A standing crowd", DOTS "1000\n", "burst", 1},
    {"A stream of births and deaths, coloured over a life of 2 s",
     "[scene]\nprewarm = 2.5\n" DOTS "2\ncolor = white, orange, red\nalpha = 1, 0\n", "rate", 2},
};

/* Milliseconds a frame. */
typedef struct {
    double simulate, whole;
} Cost;

static const Cost unmeasured = {INFINITY, INFINITY};

static void keep_best(Cost *best, double simulate, double whole)
{
    best->simulate = fmin(best->simulate, simulate / FRAMES_PER_RUN);
    best->whole = fmin(best->whole, whole / FRAMES_PER_RUN);
}

static Player *open_workload(const Workload *workload, size_t count)
{
    const View view = {.cols = COLS,
                       .rows = ROWS,
                       .cell_aspect = 0.5F,
                       .glyphs = GLYPHS_BRAILLE,
                       .repertoire = REPERTOIRE_UNICODE,
                       .depth = DEPTH_256,
                       .background = INK_DEFAULT};
    char text[512];
    Error error;

    snprintf(text, sizeof text, "%s%s = %zu\n", workload->text, workload->key,
             count / workload->life);

    Scene *scene = scene_parse("crowd", text, strlen(text), &error);
    Player *player = scene ? player_open(scene, &view, 1, &error) : NULL;

    if (!player)
        score_abandon(workload->title, error.message);
    player_advance(player, 1.0 / FPS);
    return player;
}

static void run_player(Player *player, Cost *best)
{
    const double start = score_cpu_milliseconds();
    double simulate = 0;

    for (size_t frame = 0; frame < FRAMES_PER_RUN; frame++) {
        const double before = score_cpu_milliseconds();

        player_advance(player, 1.0 / FPS);
        simulate += score_cpu_milliseconds() - before;
        player_draw(player);
        player_cells(player);
    }
    keep_best(best, simulate, score_cpu_milliseconds() - start);
}

static void run_bare(Bare *bare, Cost *best)
{
    const double start = score_cpu_milliseconds();
    double simulate = 0;

    for (size_t frame = 0; frame < FRAMES_PER_RUN; frame++) {
        const double before = score_cpu_milliseconds();

        bare_update(bare);
        simulate += score_cpu_milliseconds() - before;
        bare_draw(bare);
    }
    keep_best(best, simulate, score_cpu_milliseconds() - start);
}

static void bench_workload(const Workload *workload)
{
    Player *million = open_workload(workload, MILLION);
    Player *tenth = open_workload(workload, MILLION / 10);
    Bare bare = bare_create(MILLION, COLS * BRAILLE_ACROSS, ROWS * BRAILLE_DOWN);
    Cost cost = unmeasured;
    Cost tenth_cost = unmeasured;
    Cost bare_cost = unmeasured;

    for (size_t run = 0; run < RUNS; run++) {
        run_player(million, &cost);
        run_bare(&bare, &bare_cost);
        run_player(tenth, &tenth_cost);
    }

    const double millions = (double)player_particle_count(million) / MILLION;

    score_heading(workload->title);
    score_note("alive", millions, "million");
    score_note("bare loop: update, a particle", bare_cost.simulate, "ns");
    score_check("simulation, a particle a step", cost.simulate / millions, "ns", AT_MOST, 1);
    score_note("bare loop: update and bilinear drawing", bare_cost.whole, "ms");
    score_check("whole frame, to cells", cost.whole, "ms", AT_MOST, 16);
    score_check("whole frame over the bare loop's", cost.whole / bare_cost.whole, "times", AT_MOST,
                1.5);
    score_note("whole frame of 100,000", tenth_cost.whole, "ms");
    score_check("1,000,000 over 100,000", cost.whole / tenth_cost.whole, "times", AT_MOST, 12);
    player_close(million);
    player_close(tenth);
    bare_free(&bare);
}

typedef struct {
    Vec2 centre;
    Rgba color;
} Ball;

static void scatter_balls(Ball *balls)
{
    Random random = {1};

    for (Ball *ball = balls; ball < balls + BALLS; ball++) {
        ball->centre.x = random_between(&random, 0, FIELD_WIDTH);
        ball->centre.y = random_between(&random, 0, FIELD_HEIGHT);
        ball->color = rgba_grey(1);
        for (int channel = RED; channel <= BLUE; channel++)
            ball->color[channel] = random_share(&random);
    }
}

/* Every ball at every sample, with a square root only for those within reach. */
VECTORISED static void sum_directly(const Ball *balls, Plane *field)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            Rgba sum = {0};

            for (const Ball *ball = balls; ball < balls + BALLS; ball++) {
                const float dx = (float)x + 0.5F - ball->centre.x;
                const float dy = (float)y + 0.5F - ball->centre.y;
                const float squared = dx * dx + dy * dy;

                if (squared < REACH * REACH)
                    sum += ball->color * (1 - sqrtf(squared) * (1.0F / REACH));
            }
            field->samples[y * FIELD_WIDTH + x] = sum;
        }
}

static void stamp_balls(const FalloffTable *linear, const Ball *balls, Plane *field)
{
    plane_clear(field);
    for (const Ball *ball = balls; ball < balls + BALLS; ball++)
        puff_stamp(linear, field, ball->centre, (Vec2){REACH, REACH},
                   &(Paint){.color = ball->color, .alpha = 1});
}

static Plane open_field(void)
{
    Plane field;

    if (!plane_init(&field, FIELD_WIDTH / 2, FIELD_HEIGHT / 2, 2))
        score_abandon("metaballs", "out of memory");
    return field;
}

static double greatest_difference(const Plane *a, const Plane *b)
{
    double greatest = 0;

    for (size_t i = 0; i < a->width * a->height; i++)
        for (int channel = RED; channel <= ALPHA; channel++)
            greatest = fmax(greatest, fabsf(a->samples[i][channel] - b->samples[i][channel]));
    return greatest;
}

static void bench_metaballs(void)
{
    FalloffTable *linear = falloff_table_create();
    Ball balls[BALLS];
    Plane summed = open_field();
    Plane stamped = open_field();
    double summing = INFINITY;
    double stamping = INFINITY;

    if (!linear)
        score_abandon("metaballs", "out of memory");
    scatter_balls(balls);
    for (size_t run = 0; run < RUNS; run++) {
        const double start = score_cpu_milliseconds();

        sum_directly(balls, &summed);

        const double between = score_cpu_milliseconds();

        for (size_t frame = 0; frame < FRAMES_PER_RUN; frame++)
            stamp_balls(linear, balls, &stamped);
        stamping = fmin(stamping, (score_cpu_milliseconds() - between) / FRAMES_PER_RUN);
        summing = fmin(summing, between - start);
    }
    score_heading("100 metaballs on 800x600 samples, falling off linearly to nothing at 60");
    score_note("direct sum for each sample", summing, "ms");
    score_note("clearing, and adding kernels", stamping, "ms");
    score_check("faster by", summing / stamping, "times", AT_LEAST, 20);
    score_check("greatest error", 255 * greatest_difference(&summed, &stamped), "/255", AT_MOST, 1);
    plane_free(&summed);
    plane_free(&stamped);
    free(linear);
}

static void bench_reading(void)
{
    static cinders_cell cells[COLS * ROWS];
    cinders_error error;
    cinders_scene *scene = cinders_open("fire", 1, &error);
    double stepping = INFINITY;
    double reading = INFINITY;

    if (!scene || !cinders_resize(scene, COLS, ROWS, &error))
        score_abandon("fire", error.message);
    for (size_t frame = 0; frame < (size_t)RUNS * FRAMES_PER_RUN; frame++) {
        const double start = score_cpu_milliseconds();

        cinders_step(scene, 1.0 / 30);

        const double between = score_cpu_milliseconds();

        cinders_read_frame(scene, cells, COUNT_OF(cells));
        reading = fmin(reading, score_cpu_milliseconds() - between);
        stepping = fmin(stepping, between - start);
    }
    score_heading("The library, on a frame of fire at 30 fps");
    score_note("cinders_step", stepping, "ms");
    score_check("cinders_read_frame, which also makes the cells", reading, "ms", AT_MOST, 1);
    score_check("reading over stepping", reading / stepping, "times", AT_MOST, 1.5);
    cinders_close(scene);
}

int main(void)
{
    printf("The engine on one core. Dots are under gravity and drag, at 200x55 and 60 fps.\n");
    for (size_t i = 0; i < COUNT_OF(workloads); i++)
        bench_workload(&workloads[i]);
    bench_metaballs();
    bench_reading();
    return 0;
}
