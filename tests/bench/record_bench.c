/* The bytes, time and memory that --record takes, over every built-in scene at 80x24. */
#include "bench/score.h"
#include "scenefile/builtin.h"
#include "support/pty.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define GIF BUILD_DIR "/bench.gif"
#define WEBP BUILD_DIR "/bench.webp"

typedef struct {
    double megabytes, seconds, resident;
} Cost;

static Cost record(const char *scene, const char *seconds, const char *file)
{
    const double start = score_seconds(CLOCK_MONOTONIC);
    const pid_t child = fork();
    struct rusage usage;
    struct stat written;
    int status = 0;

    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        execl(CINDERS_PATH, "cinders", scene, "--seed=7", "--size=80x24", "--seconds", seconds,
              "--record", file, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status || stat(file, &written) != 0)
        score_abandon(scene, "cannot be recorded");
    unlink(file);
    return (Cost){(double)written.st_size / 1e6, score_seconds(CLOCK_MONOTONIC) - start,
                  (double)usage.ru_maxrss / 1024};
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void score_scenes(const char *title, const char *file, double most_megabytes)
{
    const size_t count = builtin_scene_count;
    double *sizes = calloc(count, sizeof *sizes);
    double *times = calloc(count, sizeof *times);

    if (!sizes || !times)
        score_abandon(title, "out of memory");
    for (size_t i = 0; i < count; i++) {
        const Cost cost = record(builtin_scenes[i].name, "10", file);

        sizes[i] = cost.megabytes;
        times[i] = cost.seconds;
    }
    qsort(sizes, count, sizeof *sizes, ascending);
    qsort(times, count, sizeof *times, ascending);
    score_heading(title);
    score_note("the median scene", sizes[count / 2], "MB");
    score_check("the largest", sizes[count - 1], "MB", AT_MOST, most_megabytes);
    score_note("the median time to write", times[count / 2], "s");
    score_check("the longest", times[count - 1], "s", AT_MOST, 10);
    score_note("memory for fire", record("fire", "10", file).resident, "MiB");
    score_note("memory for ten times as much of it", record("fire", "100", file).resident, "MiB");
    free(sizes);
    free(times);
}

int main(void)
{
    setenv("XDG_CONFIG_HOME", "/nonexistent", 1);
    score_scenes("Recording: ten seconds as GIF", GIF, 8);
    score_scenes("Recording: ten seconds as WebP", WEBP, 4);
    return 0;
}
