/* The functions of cinders.h that open and change a scene. Each checks its arguments and calls the
 * Player. */
#include "cinders.h"

#include "api/cinders_scene.h"
#include "base/ascii.h"
#include "base/buffer.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/suggest.h"
#include "scenefile/builtin.h"
#include "scenefile/diff.h"
#include "scenefile/scene_names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

const char *cinders_version(void)
{
    return CINDERS_VERSION;
}

const char *cinders_builtin(size_t index)
{
    return index < builtin_scene_count ? builtin_scenes[index].name : NULL;
}

static Scene *find_scene(const char *name, uint64_t seed, Error *error)
{
    const bool is_path = scene_name_is_path(name);
    Suggestion suggestion = {.typed = name};

    if (strchr(name, '+') && !(is_path && access(name, F_OK) == 0))
        return scene_names_open_joined(name, error);
    if (is_path)
        return scene_read(name, error);

    const Builtin *builtin =
        strcasecmp(name, "random") == 0
            ? &builtin_scenes[random_index(&(Random){seed}, builtin_scene_count)]
            : scene_names_builtin(name, &suggestion);

    if (builtin)
        return scene_parse(builtin->name, builtin->text, strlen(builtin->text), error);
    if (suggestion.best)
        error_set(error, "unknown scene '%s'; did you mean '%s'?", name, suggestion.best);
    else
        error_set(error, "unknown scene '%s'; cinders_builtin() lists the built-in scenes", name);
    return NULL;
}

/* Takes ownership of `read`. It is NULL if reading failed, and `cause` then holds the error. */
static cinders_scene *start(Scene *read, uint64_t seed, Error *cause, cinders_error *error)
{
    const ViewOptions options = {0};
    const ScreenInfo screen = view_options_screen(&options);
    const View view = view_options_apply(&options, &screen);
    Player *player = read ? player_open(read, &view, seed, cause) : NULL;
    cinders_scene *scene = player ? malloc(sizeof *scene) : NULL;

    if (scene) {
        *scene = (cinders_scene){.player = player, .view = view, .mode = PLAY_REPEAT};
    } else if (player) {
        player_close(player);
        error_out_of_memory(cause);
    }
    report(scene != NULL, cause, error);
    return scene;
}

cinders_scene *cinders_open(const char *name, uint64_t seed, cinders_error *error)
{
    Error cause;

    return start(given(name, &cause) ? find_scene(name, seed, &cause) : NULL, seed, &cause, error);
}

cinders_scene *cinders_open_text(const char *text, uint64_t seed, cinders_error *error)
{
    Error cause;
    Scene *read = given(text, &cause) ? scene_parse("text", text, strlen(text), &cause) : NULL;

    return start(read, seed, &cause, error);
}

void cinders_close(cinders_scene *scene)
{
    if (!scene)
        return;
    player_close(scene->player);
    source_free(scene->source);
    grid_free(&scene->shown);
    buffer_free(&scene->output);
    free(scene);
}

/* Call this after every attempt to change the player. Discards the cached frame, and returns
 * `changed`. */
static bool note_change(cinders_scene *scene, bool changed)
{
    if (changed && !scene->stepped)
        player_restart(scene->player);
    if (changed)
        scene->drawn = false;
    scene->frame = NULL;
    return changed;
}

/* Takes ownership of `edited`. If no value has changed, the current frame is not drawn again. */
static bool reload(cinders_scene *scene, Scene *edited, Error *error)
{
    const bool changed =
        scene_diff(scene_def(player_scene(scene->player)), scene_def(edited)).changed;
    const bool reloaded = player_reload(scene->player, edited, error);

    note_change(scene, reloaded && changed);
    return reloaded;
}

static bool set_key(cinders_scene *scene, const char *key, const char *value, Error *error)
{
    Scene *edited = scene_with_value(player_scene(scene->player), key, value, error);

    return (edited && reload(scene, edited, error)) || error_place(error, "%s", key);
}

bool cinders_set(cinders_scene *scene, const char *key, const char *value, cinders_error *error)
{
    Error cause;

    return report(given(scene && key && value, &cause) && set_key(scene, key, value, &cause),
                  &cause, error);
}

static bool set_view(cinders_scene *scene, const View *view, Error *error)
{
    if (view_equal(view, &scene->view))
        return true;
    if (!note_change(scene, player_set_view(scene->player, view, error)))
        return false;
    scene->view = *view;
    return true;
}

/* Reads a whole number from 0 to `most`, with no more digits than `most` has. The character `after`
 * must follow. */
static bool read_part(const char **text, unsigned most, char after, unsigned *part)
{
    const char *digits = *text;
    const size_t length = strspn(digits, DIGITS);

    if (length < 1 || length > (size_t)snprintf(NULL, 0, "%u", most) || digits[length] != after)
        return false;
    *part = (unsigned)strtoul(digits, NULL, 10);
    *text += length + 1;
    return *part <= most;
}

/* A leap second counts as the one after it. */
static bool set_time(cinders_scene *scene, const char *value, Error *error)
{
    const char *at = value;
    unsigned hours = 0;
    unsigned minutes = 0;
    unsigned seconds = 0;

    if (!read_part(&at, 23, ':', &hours) || !read_part(&at, 59, ':', &minutes) ||
        !read_part(&at, 60, '\0', &seconds))
        return error_set(error, "time: '%s' is not a time of day; write it like 23:59:00", value);
    scene->has_time = true;
    player_set_time(scene->player, 3600 * hours + 60 * minutes + seconds, TIME_RUNS);
    return note_change(scene, true);
}

static bool set_origin(cinders_scene *scene, const char *value, Error *error)
{
    const char *at = value;
    unsigned col = 0;
    unsigned row = 0;
    const bool has_col = read_part(&at, ANSI_MAX_ORIGIN, ',', &col);

    at += strspn(at, " ");
    if (!has_col || !read_part(&at, ANSI_MAX_ORIGIN, '\0', &row))
        return error_set(error, "origin: '%s' is not a column and a row from 0 to %d, such as 10,2",
                         value, ANSI_MAX_ORIGIN);
    if (col != scene->origin.col || row != scene->origin.row)
        grid_free(&scene->shown); /* nothing has been painted at the new place */
    scene->origin = (AnsiOrigin){(uint16_t)col, (uint16_t)row};
    return true;
}

static bool set_mode(cinders_scene *scene, const char *value, Error *error)
{
    static const Choice choices[] = {{"repeat", PLAY_REPEAT}, {"once", PLAY_ONCE}, {0}};
    const Choice *choice = choice_find(value, choices, error);

    if (!choice)
        return error_place(error, "mode");
    if (scene->mode != (PlayMode)choice->meaning) {
        scene->mode = (PlayMode)choice->meaning;
        player_set_mode(scene->player, scene->mode);
        cinders_act(scene, CINDERS_RESTART);
    }
    return true;
}

static bool set_view_option(cinders_scene *scene, const char *name, const char *value, Error *error)
{
    ViewOptionReader *read = view_options_reader(name, error);
    ViewOptions options = scene->options;

    if (!read)
        return error_set(error, "%s, origin, mode and time", error->message);
    if (!read(&options, value, error))
        return error_place(error, "%s", name);

    ScreenInfo screen = view_options_screen(&options);

    screen.cols = scene->view.cols;
    screen.rows = scene->view.rows;

    const View view = view_options_apply(&options, &screen);

    if (!set_view(scene, &view, error))
        return false;
    scene->options = options;
    return true;
}

static bool set_option(cinders_scene *scene, const char *name, const char *value, Error *error)
{
    if (strcasecmp(name, "origin") == 0)
        return set_origin(scene, value, error);
    if (strcasecmp(name, "mode") == 0)
        return set_mode(scene, value, error);
    if (strcasecmp(name, "time") == 0)
        return set_time(scene, value, error);
    return set_view_option(scene, name, value, error);
}

bool cinders_option(cinders_scene *scene, const char *name, const char *value, cinders_error *error)
{
    Error cause;

    return report(given(scene && name && value, &cause) && set_option(scene, name, value, &cause),
                  &cause, error);
}

static bool set_size(cinders_scene *scene, int cols, int rows, Error *error)
{
    View view = scene->view;

    if (cols < 1 || cols > GRID_MAX_COLS || rows < 1 || rows > GRID_MAX_ROWS)
        return error_set(error, "the size %dx%d is out of range; use 1x1 to %dx%d", cols, rows,
                         GRID_MAX_COLS, GRID_MAX_ROWS);
    view.cols = (size_t)cols;
    view.rows = (size_t)rows;
    return set_view(scene, &view, error);
}

bool cinders_resize(cinders_scene *scene, int cols, int rows, cinders_error *error)
{
    Error cause;

    return report(given(scene, &cause) && set_size(scene, cols, rows, &cause), &cause, error);
}

/* Takes ownership of the source, which is NULL if reading it failed. */
static bool show(cinders_scene *scene, Source *source, Error *error)
{
    if (!source)
        return false;
    scene->sources[0] = source;
    if (!note_change(scene, player_set_sources(scene->player, scene->sources, 1, error))) {
        scene->sources[0] = scene->source;
        source_free(source);
        return false;
    }
    source_free(scene->source);
    scene->source = source;
    return true;
}

bool cinders_show_image(cinders_scene *scene, const char *path, cinders_error *error)
{
    Error cause;

    return report(given(scene && path, &cause) &&
                      show(scene, source_read_image(path, &cause), &cause),
                  &cause, error);
}

bool cinders_show_text(cinders_scene *scene, const char *text, cinders_error *error)
{
    Error cause;

    return report(
        given(scene && text, &cause) &&
            show(scene, source_from_text(text, strlen(text), TEXT_CENTRED, &cause), &cause),
        &cause, error);
}

static float within(double value, size_t most)
{
    return (float)fmin(fmax(value, 0), (double)most);
}

void cinders_point(cinders_scene *scene, double col, double row)
{
    if (!scene || isnan(col) || isnan(row))
        return;
    player_point(scene->player,
                 (ScreenPoint){within(col, scene->view.cols), within(row, scene->view.rows)});
    scene->frame = NULL;
}

bool cinders_turn(cinders_scene *scene, double yaw, double pitch)
{
    if (!scene || !player_has_camera(scene->player))
        return false;
    if (isfinite(yaw) && isfinite(pitch))
        player_turn(scene->player, (float)fmod(yaw, 360), (float)fmin(fmax(pitch, -360), 360));
    scene->frame = NULL;
    return true;
}

void cinders_act(cinders_scene *scene, cinders_action action)
{
    static const Act acts[] = {[CINDERS_CLICK] = ACT_CLICK,     [CINDERS_SECOND_CLICK] = ACT_SECOND,
                               [CINDERS_NEXT] = ACT_NEXT,       [CINDERS_PREVIOUS] = ACT_PREVIOUS,
                               [CINDERS_BEAT] = ACT_BEAT,       [CINDERS_SUCCESS] = ACT_SUCCESS,
                               [CINDERS_FAILURE] = ACT_FAILURE, [CINDERS_ALARM] = ACT_ALARM};

    if (!scene)
        return;
    if (action == CINDERS_RESTART) {
        if (!scene->has_time)
            player_set_time(scene->player, PLAYER_USUAL_TIME, TIME_RUNS);
        scene->stepped = false;
        note_change(scene, true);
    } else if ((size_t)action < COUNT_OF(acts)) {
        player_act(scene->player, acts[action]);
        scene->frame = NULL;
    }
}
