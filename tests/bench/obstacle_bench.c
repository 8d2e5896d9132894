/* What a frame costs among many obstacles. Each form is a grid of 4,096 pieces, one of 65,536, and
 * four of those, which is the limit; the grids are all of one size, and so differ in how close
 * their pieces lie. Times are the process's CPU time, the best of several frames. */
#include "bench/score.h"
#include "player/player.h"

#include <stdio.h>

enum { FRAMES = 5, FRAMES_PER_SECOND = 30 };

typedef struct {
    const char *name, *text;
} Crowd;

typedef struct {
    const char *name, *keys;
    Vec2 extent; /* of its grid */
} Form;

typedef struct {
    int side, grids;
} Multitude;

typedef struct {
    double step, draw; /* milliseconds a frame */
} Cost;

static const Crowd crowds[] = {
    {"dots", "burst = 2000\n"},
    {"fast dots", "burst = 500\nspeed = 60\nbounce = 1\n"},
    {"discs", "burst = 400\nshape = disc\nradius = 0.02\ncollide = yes\n"},
    {"liquid", "burst = 500\n[force water]\ntype = liquid\n"},
    {"links", "burst = 100\n[link rope]\npattern = chain\n"},
};

static const Form forms[] = {
    {"pegs", "shape = disc\narea = 0.003\n", {3, 1.8F}},
    {"pegs far beyond the screen", "shape = disc\narea = 0.03\n", {50, 50}},
    {"pegs in a clump", "shape = disc\narea = 0.0005\nspin = 90\n", {0.25F, 0.25F}},
    {"large discs", "shape = disc\narea = 0.8\n", {0.5F, 0.5F}},
    {"large discs in depth", "shape = disc\narea = 0.8\n[camera]\nyaw = 40\n", {0.5F, 0.5F}},
    {"boxes at one place", "area = 1, 0.3\n", {0, 0}},
    {"turning boxes", "area = 0.4\nspin = 20\n", {3, 1}},
    {"faint boxes", "area = 0.4\nalpha = 0.01\n", {3, 1}},
    {"thin lines", "points = -0.7, -0.5 then 0.7, 0.5\nthickness = 0\nsway = 20\n", {0.5F, 0.5F}},
    {"moving lines", "points = -0.7, -0.5 then 0.7, 0.5\norbit = 0.5, 0.3\n", {0.5F, 0.5F}},
};

static const Multitude multitudes[] = {{64, 1}, {256, 1}, {256, 4}};

static Player *open_scene(const Crowd *crowd, const Form *form, Multitude multitude)
{
    const View view = {120, 40, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, .depth = DEPTH_256};
    const Vec2 spacing = vec2_scale(form->extent, 1 / (float)multitude.side);
    char text[2048];
    Error error;
    size_t length = (size_t)snprintf(
        text, sizeof text,
        "[emitter crowd]\narea = 3, 1.9\nlife = 100\nwalls = bounce\n%s[force fall]\n"
        "[obstacle grid]\ncolumns = %d\nrows = %d\nspacing = %f, %f\n%s",
        crowd->text, multitude.side, multitude.side, (double)spacing.x, (double)spacing.y,
        form->keys);

    for (int i = 1; i < multitude.grids; i++)
        length += (size_t)snprintf(text + length, sizeof text - length,
                                   "[obstacle grid%d]\nlike = grid\nat = %f, %f\n", i,
                                   i % 2 * (double)spacing.x / 2, (i > 1) * (double)spacing.y / 2);

    Scene *scene = scene_parse(form->name, text, length, &error);
    Player *player = scene ? player_open(scene, &view, 1, &error) : NULL;

    if (!player)
        score_abandon(form->name, error.message);
    return player;
}

static Cost measure(const Crowd *crowd, const Form *form, Multitude multitude)
{
    Player *player = open_scene(crowd, form, multitude);
    Cost cost = {INFINITY, INFINITY};

    for (size_t frame = 0; frame < FRAMES; frame++) {
        const double start = score_cpu_milliseconds();

        player_advance(player, 1.0 / FRAMES_PER_SECOND);

        const double stepped = score_cpu_milliseconds();

        player_draw(player);
        cost.step = fmin(cost.step, stepped - start);
        if (frame == 0) /* later ones may keep what stands still */
            cost.draw = score_cpu_milliseconds() - stepped;
    }
    player_close(player);
    return cost;
}

/* Prints the steps of each crowd, and then the drawing. Returns the slowest frame. */
static double report(const Form *form)
{
    double draws[COUNT_OF(multitudes)] = {0};
    double slowest = 0;

    printf("%s\n", form->name);
    for (const Crowd *crowd = crowds; crowd < crowds + COUNT_OF(crowds); crowd++) {
        printf("  %-26s", crowd->name);
        for (size_t i = 0; i < COUNT_OF(multitudes); i++) {
            const Cost cost = measure(crowd, form, multitudes[i]);

            draws[i] = crowd == crowds ? cost.draw : fmin(draws[i], cost.draw);
            slowest = fmax(slowest, cost.step + cost.draw);
            printf("%9.2f", cost.step);
        }
        printf("\n");
    }
    printf("  %-26s%9.2f%9.2f%9.2f\n", "the first drawing", draws[0], draws[1], draws[2]);
    return slowest;
}

int main(void)
{
    double slowest = 0;

    score_heading("Milliseconds a frame among 4,096, 65,536 and 262,144 pieces, at 120x40");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        slowest = fmax(slowest, report(&forms[i]));
    score_note("the slowest frame", slowest, "ms");
    return 0;
}
