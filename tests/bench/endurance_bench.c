/* Plays scenes for hours of simulated time and compares their last minutes with their first; then
 * changes scene and size 10,000 times. Fails on a NaN, a pile-up, a drain or growth in memory.
 *
 * Usage: endurance_bench [HOURS [SCENE...]]    6 hours unless given; named scenes are only played
 */
#include "os/process.h"
#include "player/player.h"
#include "scenefile/builtin.h"

#include "support/perceived_color.h"

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SAMPLES = 180, /* a second apart, at each end of the run */
    CHANGES = 10000,
    ALLOWED_GROWTH_KIB = 1024, /* pools and tables are touched only as they are needed */
};

/* How far a mean may move either way; scenes have moods that last for minutes. */
static const double allowed_ratio = 2;

typedef struct {
    double particles, lit, changes;
    long resident_kib;
} Vitals;

static const View usual_view = {
    .cols = 120,
    .rows = 40,
    .cell_aspect = 0.5F,
    .repertoire = REPERTOIRE_UNICODE,
    .depth = DEPTH_256,
};

static void require(bool holds, const char *cause)
{
    if (holds)
        return;
    fprintf(stderr, "endurance_bench: %s\n", cause);
    exit(2);
}

static long resident_kib(void)
{
    FILE *statm = fopen("/proc/self/statm", "r");
    long pages = 0;

    require(statm && fscanf(statm, "%*s %ld", &pages) == 1, "cannot read /proc/self/statm");
    fclose(statm);
    return pages * sysconf(_SC_PAGESIZE) / 1024;
}

static Player *open_builtin(const Builtin *builtin, const View *view)
{
    Error error = {""};
    Scene *scene = scene_parse(builtin->name, builtin->text, strlen(builtin->text), &error);
    Player *player = scene ? player_open(scene, view, 1, &error) : NULL;

    require(player, error.message);
    return player;
}

static const Grid *frame_after(Player *player, double seconds)
{
    player_skip(player, seconds);
    player_draw(player);
    return player_cells(player);
}

static Vitals take_vitals(Player *player)
{
    const double frame = 1.0 / 30;
    Vitals mean = {0};
    Grid before = {0};

    require(grid_resize(&before, usual_view.cols, usual_view.rows), "out of memory");
    for (int i = 0; i < SAMPLES; i++) {
        perceived_changes(&before, frame_after(player, 1 - frame));
        mean.particles += (double)player_particle_count(player) / SAMPLES;
        mean.lit += (double)perceived_lit_cells(&before) / SAMPLES;
        mean.changes += (double)perceived_changes(&before, frame_after(player, frame)) / SAMPLES;
    }
    mean.resident_kib = resident_kib();
    grid_free(&before);
    return mean;
}

static bool rose(const Vitals *from, const Vitals *to)
{
    return to->particles > allowed_ratio * from->particles || to->lit > allowed_ratio * from->lit ||
           to->changes > allowed_ratio * from->changes;
}

/* NULL if there is none. */
static const char *fault_between(const Vitals *first, const Vitals *last)
{
    if (rose(first, last))
        return "PILE-UP";
    if (rose(last, first))
        return "DRAIN";
    return last->resident_kib > first->resident_kib + ALLOWED_GROWTH_KIB ? "GROWTH" : NULL;
}

static bool endures(const Builtin *builtin, double hours)
{
    Player *player = open_builtin(builtin, &usual_view);
    const Vitals first = take_vitals(player);
    bool made_nan = false;

    /* Every operation that makes a NaN raises this flag, even one whose result is clamped away. */
    for (long minutes = lround(hours * 60) - 2 * SAMPLES / 60; minutes > 0; minutes--) {
        feclearexcept(FE_INVALID);
        player_advance(player, 60);
        made_nan |= fetestexcept(FE_INVALID) != 0;
        frame_after(player, 0);
    }
    const Vitals last = take_vitals(player);
    const char *fault = made_nan ? "NAN" : fault_between(&first, &last);

    printf("%-10s %7.0f %7.0f %7.0f %7.0f %7.0f %7.0f %7ld %7ld  %s\n", builtin->name,
           first.particles, last.particles, first.lit, last.lit, first.changes, last.changes,
           first.resident_kib, last.resident_kib, fault ? fault : "ok");
    player_close(player);
    return !fault;
}

/* In a process of its own: memory that an earlier scene gave back would hide this one's growth. */
static bool endures_alone(const Builtin *builtin, double hours)
{
    int status = 0;

    fflush(stdout);

    const pid_t child = fork();

    if (child == 0)
        exit(!endures(builtin, hours));
    require(child > 0 && waitpid(child, &status, 0) == child, "cannot start a process");
    if (WIFSIGNALED(status))
        printf("%-10s %s\n", builtin->name, strsignal(WTERMSIG(status)));
    return status == 0;
}

/* The edit takes the prewarm away, which would be nearly all of the time. */
static void change_and_resize(const Builtin *builtin, size_t number)
{
    View view = usual_view;
    Error error = {""};
    Player *player = open_builtin(builtin, &view);
    Scene *edited = scene_with(player_scene(player), "scene.prewarm=0", &error);

    view.cols = 1 + number * 37 % 160;
    view.rows = 1 + number * 11 % 50;
    require(edited && player_reload(player, edited, &error), error.message);
    frame_after(player, 0.05);
    require(player_set_view(player, &view, &error), error.message);
    frame_after(player, 0.05);
    player_close(player);
    process_trim_heap(); /* as the program does */
}

/* The heap swells and shrinks from scene to scene, so the peaks of the two halves are compared. */
static bool changes_leak_nothing(void)
{
    long peaks[2] = {0};

    for (size_t i = 0; i < CHANGES; i++) {
        long *peak = &peaks[i >= CHANGES / 2];

        change_and_resize(&builtin_scenes[i % builtin_scene_count], i);

        const long now = resident_kib();

        *peak = now > *peak ? now : *peak;
    }
    const bool steady = peaks[1] <= peaks[0] + ALLOWED_GROWTH_KIB;

    printf(
        "%d scene changes and resizes: at most %ld KiB in the first half, %ld in the second  %s\n",
        CHANGES, peaks[0], peaks[1], steady ? "ok" : "GROWTH");
    return steady;
}

static const Builtin *builtin_named(const char *name)
{
    for (size_t i = 0; i < builtin_scene_count; i++)
        if (strcmp(builtin_scenes[i].name, name) == 0)
            return &builtin_scenes[i];
    fprintf(stderr, "endurance_bench: there is no scene %s; see cinders --list\n", name);
    exit(2);
}

int main(int argc, char **argv)
{
    const double hours = argc > 1 ? strtod(argv[1], NULL) : 6;
    bool passed = true;

    process_prepare(); /* as the program does */
    require(hours > 0 && hours < 1e6, "usage: endurance_bench [HOURS [SCENE...]]");
    printf("Means over the first and the last %d minutes of %g hours, at %zux%zu\n", SAMPLES / 60,
           hours, usual_view.cols, usual_view.rows);
    printf("%-10s %15s %15s %15s %15s\n", "", "particles", "lit cells", "changed cells",
           "resident KiB");
    for (int i = 2; i < argc; i++)
        passed &= endures_alone(builtin_named(argv[i]), hours);
    if (argc > 2)
        return !passed;
    for (size_t i = 0; i < builtin_scene_count; i++)
        passed &= endures_alone(&builtin_scenes[i], hours);
    return !(changes_leak_nothing() && passed);
}
