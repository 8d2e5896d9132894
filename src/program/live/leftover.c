/* Writes what --inline and --once leave on the normal screen: the user's text, or the last
 * frame. */
#include "live/leftover.h"

#include "cells/ansi.h"
#include "os/output.h"
#include "playlist/source_scenes.h"
#include "show/text_output.h"
#include "term/screen_info.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024 };

static const Text *first_text(const UserSources *user_sources)
{
    const Source *first = user_sources_first(user_sources);

    return first ? source_text(first) : NULL;
}

/* Returns the original bytes of the text that --once shows, or NULL. A logo that is shown with a
 * clock or a message is not returned, because it stays in the frame with them. */
static const Buffer *text_to_leave(const Options *options, const UserSources *user_sources)
{
    const Text *text = first_text(user_sources);

    if (!options->once)
        return NULL;
    if (user_sources->piped.input.length > 0)
        return &user_sources->piped.input;
    return text && (user_sources->count > 0 || !options_give_clock_or_message(options))
               ? &text->written
               : NULL;
}

static void trim_blank_lines(Buffer *lines)
{
    const size_t first = strspn(lines->bytes, "\n");

    while (lines->length > first + 1 && lines->bytes[lines->length - 2] == '\n')
        lines->length--;
    lines->bytes[lines->length] = '\0';
    buffer_drop(lines, first);
}

/* Whether the scene's last frame is left on the screen. --once normally leaves only the user's text
 * or picture, unless the scene ends by showing exactly that. With --inline, the scene also stays if
 * no text or picture was shown separately from it. */
static bool scene_stays(const Options *options, const Show *show)
{
    const UserSources *user = show_user_sources(show);
    const Scene *scene = show_scene(show);
    const bool as_sprites = source_is_shown(scene) && !source_is_main_picture(scene);

    if (!options->once || text_to_leave(options, user))
        return !options->once;
    if (!user->logo && (user->count == 0 || as_sprites))
        return options->is_inline;
    return source_is_sole_picture(scene) && player_can_finish(show_player(show)) &&
           user->count + (user->logo != NULL) == 1;
}

/* Guesses the background of a terminal that was not queried. Some terminals set COLORFGBG, whose
 * last field is the background's colour index. */
static Rgb likely_background(const Options *options)
{
    const char *colors = getenv("COLORFGBG");
    const char *index = colors ? strrchr(colors, ';') : NULL;

    if (options->view.background.kind == BACKGROUND_COLOR)
        return options->view.background.color;
    if (index && (strcmp(index, ";7") == 0 || strcmp(index, ";15") == 0))
        return (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX};
    return (Rgb){0};
}

void leftover_take_frame(const Options *options, Show *show, Leftover *leftover)
{
    Buffer *lines = &leftover->lines;
    const UserSources *user = show_user_sources(show);
    const Source *first = user_sources_first(user);
    const Source *written = text_to_leave(options, user) ? first : NULL;

    leftover->view = *player_view(show_player(show));
    if (!leftover->view.knows_own_background)
        leftover->view.own_background = likely_background(options);
    view_set_background(&leftover->view, (Background){.kind = BACKGROUND_TERMINAL});
    if (scene_stays(options, show)) {
        show_skip_to_finish(show);
        show_draw(show);
        ansi_lines(show_cells(show), lines);
    } else if (first != written || (user->logo && user->logo != first) ||
               options_give_clock_or_message(options)) {
        show_lines_without_scene(show, written, lines);
    }
    if (lines->length > 0 && !lines->failed &&
        (!options->is_inline || written || !lines->bytes[strspn(lines->bytes, "\n")]))
        trim_blank_lines(lines);
}

static bool write_text(const Options *options, const View *view, const Buffer *start,
                       PipedText *rest, Error *error)
{
    static char chunk[CHUNK_BYTES];
    ScreenInfo screen;
    Buffer out = {0};

    screen_info_look(&screen, &options->terminal);

    TextOutput output = {screen.cols, screen.rows, .colored = screen.depth != DEPTH_MONO,
                         .view = view};

    if (start->length > 0)
        text_output_start(&output, start->bytes, start->length, !rest->has_more, &out);

    bool written = output_finish(&out, error);

    for (size_t length; written && (length = piped_text_read_on(rest, chunk, sizeof chunk));) {
        text_output_add(&output, chunk, length, &out);
        written = output_finish(&out, error);
    }
    text_output_end(&output, &out);
    written = written && output_finish(&out, error);
    buffer_free(&out);
    return written;
}

bool leftover_write(const Options *options, UserSources *user_sources, Leftover *leftover,
                    bool reads_on, Error *error)
{
    const Buffer *text = text_to_leave(options, user_sources);
    const Text *shown = first_text(user_sources);
    Error notice;

    user_sources->piped.has_more &= reads_on;
    if (!output_finish(&leftover->lines, error) ||
        (text && !write_text(options, &leftover->view, text, &user_sources->piped, error)))
        return false;
    if (shown && text_encoding_notice(shown, &notice)) {
        const char *kind = piped_text_problem(&user_sources->piped);

        if (kind)
            error_set(&notice, "%s", kind);
        error_place(&notice, "text");
        output_warn(notice.message);
    }
    return true;
}

bool leftover_pass_through(const Options *options, UserSources *user_sources, Error *error)
{
    static char chunk[CHUNK_BYTES];

    if (isatty(STDOUT_FILENO))
        return write_text(options, NULL, &(Buffer){0}, &user_sources->piped, error);
    for (size_t length; (length = piped_text_read_on(&user_sources->piped, chunk, sizeof chunk));) {
        Buffer out = {0};

        buffer_add(&out, chunk, length);
        if (!output_finish(&out, error))
            return false;
    }
    return true;
}
