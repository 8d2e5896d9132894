/* Decides which colours and characters the screen can show. */
#include "term/screen_info.h"

#include "base/maths.h"

#include <stdlib.h>
#include <unistd.h>

bool screen_info_no_color(void)
{
    const char *value = getenv("NO_COLOR");

    return value && *value;
}

/* Many terminals with 256 colours set TERM to xterm or screen, for which terminfo lists 8. The
 * ncurses painter is limited to what terminfo lists. */
static ColorDepth own_depth(const TerminalOptions *options, const Capabilities *can,
                            const Connection *connection)
{
    if (can->depth == DEPTH_MONO)
        return DEPTH_MONO;
    if (connection->route.tmux.client.has_8_colors)
        return DEPTH_8;
    return connection->identity.has_256_colors && options->painter != PAINTER_NCURSES ? DEPTH_256
                                                                                      : can->depth;
}

static ColorDepth choose_depth(const TerminalOptions *options, const Capabilities *can,
                               const Connection *connection)
{
    if (options->depth_chosen)
        return can->ansi || options->depth < can->depth ? options->depth : can->depth;
    return screen_info_no_color() ? DEPTH_MONO : own_depth(options, can, connection);
}

/* No query reports 24-bit colour. Most terminals with 256 colours have it, but not GNU screen 4. */
ColorDepth screen_info_deepest(const TerminalOptions *options, const Capabilities *can,
                               const Connection *connection)
{
    const ColorDepth chosen = choose_depth(options, can, connection);
    const ColorDepth own = own_depth(options, can, connection);

    if (!can->ansi || chosen > own)
        return chosen;
    return own == DEPTH_256 && can->modern && options->painter != PAINTER_NCURSES &&
                   !connection->identity.is_gnu_screen
               ? DEPTH_TRUE
               : own;
}

bool screen_info_update(ScreenInfo *info, const TerminalOptions *options,
                        const Capabilities *capabilities, const Connection *connection)
{
    const TmuxClient *client = &connection->route.tmux.client;
    const Identity *identity = &connection->identity;
    const bool is_alacritty = identity->like_alacritty && capabilities->may_be_alacritty;
    const ScreenInfo before = *info;

    info->depth = choose_depth(options, capabilities, connection);
    info->background = connection->background;
    info->draws_sextants = identity->draws_sextants || client->draws_sextants || is_alacritty;
    info->stipples_shades = !identity->evens_shades && !client->evens_shades && !is_alacritty;
    info->repertoire = capabilities->repertoire;
    if (client->pid && client->repertoire < info->repertoire)
        info->repertoire = client->repertoire;
    return info->depth != before.depth || info->background != before.background ||
           info->draws_sextants != before.draws_sextants ||
           info->stipples_shades != before.stipples_shades || info->repertoire != before.repertoire;
}

void screen_info_set_size(ScreenInfo *info, TtySize size, const Capabilities *capabilities)
{
    info->cols = smaller(size.cols ? size.cols : capabilities->cols, GRID_MAX_COLS);
    info->rows = smaller(size.rows ? size.rows : capabilities->rows, GRID_MAX_ROWS);
    info->cell_aspect = size.cell_aspect;
}

bool screen_info_look(ScreenInfo *info, const TerminalOptions *options)
{
    Capabilities capabilities;
    Error ignored;

    *info = (ScreenInfo){0};
    if (!isatty(STDOUT_FILENO) || !capabilities_find(&capabilities, STDOUT_FILENO, &ignored))
        return false;
    screen_info_set_size(info, tty_size(STDOUT_FILENO), &capabilities);
    screen_info_update(info, options, &capabilities, &(Connection){0});
    return capabilities.ansi;
}
