/* Loads and owns the user's pictures and texts: --logo, --image, --text, --banner and piped
 * input. */
#include "show/user_sources.h"

#include "base/maths.h"
#include "cli/mistaken_scene.h"
#include "os/paths.h"
#include "overlay/logo_file.h"
#include "picture/mosaic.h"
#include "playlist/source_scenes.h"
#include "scenefile/pictures.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_INLINE_ROWS = 12 };

/* In seconds. A text that is replaced sooner than SHORTEST_STAY was only the first part of a slowly
 * written text. */
#define SHORTEST_STAY 0.9
#define LONGEST_FORMING 6.0 /* the longest that a scene takes to form a text */
#define FORMING_STEP 0.25

/* Whether to read standard input as text. --inline and --once run inside scripts, and must not
 * consume the script's input if they have something else to show or if the scene shows no text. */
static bool input_is_ours(const Playlist *playlist)
{
    const Options *options = playlist->options;

    if (options_leave_output(options) && (options_give_sources(options) || options->logo_given ||
                                          !(options->once ? source_is_shown_by_named(playlist)
                                                          : source_is_expected_by_named(playlist))))
        return false;
    return options_leave_input_to_text(options);
}

static bool add(UserSources *user_sources, Source *source, bool is_given)
{
    if (source)
        user_sources->sources[user_sources->count++] = source;
    if (source && is_given)
        user_sources->given[user_sources->given_count++] = source;
    user_sources->sources[user_sources->count] = user_sources->logo;
    return source != NULL;
}

static Source *read_image(const Options *options, const char *path, Error *error)
{
    const bool may_be_pipe = options->images_given && options_allow_pipe(options, path);

    if (strcmp(path, "-") != 0 || !options_image_is_piped(options))
        return may_be_pipe || path_check_regular(path, error) ? source_read_image(path, error)
                                                              : NULL;
    if (!isatty(STDIN_FILENO))
        return source_read_image_stream(stdin, "standard input", error);
    error_set(error,
              "--image -: standard input is the terminal; pipe a picture in, or name a file");
    return NULL;
}

/* A bad picture in config.ini is an error only in a run that would show it. */
static bool add_image(UserSources *user_sources, const Playlist *playlist, const char *path,
                      Error *error)
{
    if (add(user_sources, read_image(playlist->options, path, error),
            playlist->options->images_given))
        return true;
    if (mistaken_scene_is_text(path))
        error_set(error, "%s; to show a text file, write --logo %s", error->message, path);
    if (playlist->options->images_given)
        return deferred_errors_add(playlist->options->deferred, EXIT_STATUS_FAILED, error->message);
    error_place(error, "%s", config_values_short_place(&playlist->options->config.images, path));
    if (source_is_shown_by_named(playlist))
        return deferred_errors_add(playlist->options->deferred, EXIT_STATUS_OK, error->message);
    options_warn(playlist->options, error->message);
    return true;
}

static Source *read_logo(const Options *options, const char *path, TextPlacement placement,
                         Error *error)
{
    const bool may_be_pipe = options->logo_given && options_allow_pipe(options, path);

    if (!options_logo_is_piped(options))
        return may_be_pipe || path_check_regular(path, error)
                   ? logo_file_read(path, placement, error)
                   : NULL;
    if (!isatty(STDIN_FILENO))
        return logo_file_read_stream(stdin, "standard input", placement, error);
    error_set(error, "--logo -: standard input is the terminal; pipe a logo in, or name a file");
    return NULL;
}

/* A bad logo in config.ini is only a warning. Every run shows the logo, so an error would stop them
 * all. */
static bool add_logo(UserSources *user_sources, const Options *options, const char *path,
                     Error *error)
{
    const char *slash = strrchr(path, '/');

    snprintf(user_sources->logo_name, sizeof user_sources->logo_name, "logo %s",
             slash ? slash + 1 : path);
    user_sources->logo = read_logo(options, path, user_sources->placement, error);
    user_sources->sources[user_sources->count] = user_sources->logo;
    if (user_sources->logo)
        return true;
    if (options->logo_given)
        return deferred_errors_add(options->deferred, EXIT_STATUS_FAILED, error->message);
    error_place(error, "%s", config_values_short_place(&options->config.images, path));
    options_warn(options, error->message);
    return true;
}

bool user_sources_open(UserSources *user_sources, const Playlist *playlist, Error *error)
{
    const Options *options = playlist->options;
    const StringList *images = &options->images;
    const StringList *texts = &options->texts;
    const StringList *banners = &options->banners;
    /* The piped text and the logo. */
    const size_t most = images->count + texts->count + banners->count + 2;

    *user_sources = (UserSources){.sources = calloc(most, sizeof(Source *)),
                                  .given = calloc(most, sizeof(Source *)),
                                  .placement = options->is_inline ? TEXT_IN_PLACE : TEXT_CENTRED};
    user_sources->shares_rows = options->is_inline && (options_give_clock_or_message(options) ||
                                                       !source_is_sole_picture_of_named(playlist));
    if (input_is_ours(playlist))
        user_sources->piped = piped_text_open(options->once);
    if (!user_sources->sources || !user_sources->given)
        return error_out_of_memory(error);
    for (size_t i = 0; i < images->count; i++)
        if (!add_image(user_sources, playlist, images->items[i], error))
            return false;
    for (size_t i = 0; i < texts->count; i++) {
        const char *text = texts->items[i];

        if (!add(user_sources, source_from_text(text, strlen(text), user_sources->placement, error),
                 options->texts_given))
            return error_place(error, "--text");
    }
    for (size_t i = 0; i < banners->count; i++)
        if (!add(user_sources,
                 source_from_banner(banners->items[i], user_sources->placement, error),
                 options->banners_given))
            return error_place(error, "--banner");
    return options->logo.count == 0 ||
           add_logo(user_sources, options, options->logo.items[0], error);
}

void user_sources_close(UserSources *user_sources)
{
    for (size_t i = 0; i < user_sources->count; i++)
        source_free(user_sources->sources[i]);
    source_free(user_sources->replaced);
    source_free(user_sources->logo);
    free(user_sources->sources);
    free(user_sources->given);
    piped_text_close(&user_sources->piped);
}

/* Returns the number of sources to give this scene. The logo is never used as a sprite: a logo from
 * config.ini would otherwise replace every fish. */
static size_t count_for(const UserSources *user_sources, const Scene *scene)
{
    return user_sources->count + (user_sources->logo && source_is_main_picture(scene));
}

bool user_sources_hand_over(const UserSources *user_sources, Player *player, Error *error)
{
    const size_t count = count_for(user_sources, player_scene(player));

    return (count == 0 && !user_sources->logo) ||
           player_set_sources(player, (const Source *const *)user_sources->sources, count, error);
}

bool user_sources_refresh(UserSources *user_sources, double seconds, double now)
{
    piped_text_listen(&user_sources->piped, seconds);

    Source *text = piped_text_take(&user_sources->piped, user_sources->placement, now);

    if (!text)
        return false;
    if (user_sources->has_piped) {
        source_free(user_sources->replaced);
        user_sources->lasted = now - user_sources->taken_at;
        user_sources->replaced = user_sources->sources[--user_sources->count];
    }
    user_sources->has_piped = true;
    user_sources->taken_at = now;
    return add(user_sources, text, false);
}

/* Whether at least 98% of the text's characters are in place. `corner` is the top left of the area
 * that the text was fitted to. */
static bool is_legible(const Mosaic *text, Player *whole, ScreenPoint corner)
{
    player_draw(whole);

    const Grid *frame = player_cells(whole);
    size_t missing = 0;

    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];
        const float col = corner.col + tile->col;
        const float row = corner.row + tile->row;

        if (tile->glyph <= '~' && col >= 0 && col < (float)frame->cols && row >= 0 &&
            row < (float)frame->rows)
            missing += grid_at(frame, (size_t)col, (size_t)row)->glyph != tile->glyph;
    }
    return 50 * missing <= text->count;
}

/* `part` is `whole` or one of its layers. Only the parts that form the text are advanced. */
static void skip_to_legible(const Source *source, Player *whole, Player *part, ScreenPoint corner)
{
    const SceneDef *def = scene_def(player_scene(part));
    const View *view = player_view(part);
    const MosaicFit fit = {view->cols, view->rows, view->cell_aspect, .tile = 1,
                           .max_tiles = SIZE_MAX};
    Mosaic text = {0};

    for (size_t i = 0; i < def->layer_count; i++) {
        ScreenPoint within = corner;
        Player *layer = player_layer(part, i, &within);

        skip_to_legible(source, whole, layer, within);
    }
    if (scene_def_shows_picture(def) && !pictures_tell_time(def) && mosaic_cut(&text, source, &fit))
        for (int i = 0; i * FORMING_STEP < LONGEST_FORMING && !is_legible(&text, whole, corner);
             i++)
            player_advance_alone(part, FORMING_STEP);
    mosaic_free(&text);
}

void user_sources_keep_legible(const UserSources *user_sources, Player *player)
{
    if (user_sources->count == 1 && user_sources->lasted >= SHORTEST_STAY &&
        user_sources->lasted < LONGEST_FORMING)
        skip_to_legible(user_sources->sources[0], player, player, (ScreenPoint){0});
}

size_t user_sources_inline_rows(const UserSources *user_sources, const Options *options,
                                const ScreenInfo *screen)
{
    const Source *first = user_sources_first(user_sources);
    const size_t most =
        first && source_text(first) ? screen->rows : smaller(USUAL_INLINE_ROWS, screen->rows);

    if (options->inline_rows)
        return smaller(options->inline_rows, screen->rows);
    if (!first)
        return most;

    const size_t rows =
        source_size(first, (SourceSize){screen->cols, most}, screen->cell_aspect).rows;

    return user_sources->shares_rows ? larger(rows, smaller(USUAL_INLINE_ROWS, screen->rows))
                                     : rows;
}

bool user_sources_notice(const UserSources *user_sources, const Scene *scene, const View *view,
                         Error *notice)
{
    const size_t count = source_is_shown(scene) ? count_for(user_sources, scene) : 0;

    for (size_t i = 0; i < count; i++)
        if (source_text_notice(user_sources->sources[i], view->cols, view->rows, notice)) {
            error_place(notice, "%s", i < user_sources->count ? "text" : user_sources->logo_name);
            return true;
        }
    if (count == 0 || !user_sources->has_piped || !piped_text_notice(&user_sources->piped, notice))
        return false;
    error_place(notice, "text");
    return true;
}
