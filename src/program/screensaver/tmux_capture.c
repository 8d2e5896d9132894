/* Captures the visible tmux panes as one text, with cursor movements that position each pane. */
#include "screensaver/tmux_capture.h"

#include "base/maths.h"
#include "term/tmux_command.h"
#include "text/text_screen.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_PANES = 64 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* One line for each pane in view: its id, left, width and top, and the status lines above. */
static const char place_format[] =
    "#{?#{||:#{pane_active},#{==:#{window_zoomed_flag},0}},#{pane_id} #{pane_left} #{pane_width} "
    "#{pane_top} #{?#{==:#{status-position},top},#{?#{==:#{status},on},1,#{status}},0},}";

#define NO_WRAP "\033[?7l"
#define HOME "\033[H"
#define PLAIN "\033[m\017" /* no colours, and no line drawing */
#define TO_COLUMN "\033[%zuG"
#define CLEAR_TAB_STOPS "\033[3g"
#define SET_TAB_STOP "\033H"

/* From 3.6, tmux keeps tabs. They count from the pane's left edge, and stop in its last column. */
static void add_tab_stops(const TmuxPane *pane, Buffer *out)
{
    buffer_add_string(out, CLEAR_TAB_STOPS);
    for (size_t col = 0; col < smaller(pane->width, TEXT_MAX_COLS); col++)
        if (col % TEXT_TAB_WIDTH == 0 || col == pane->width - 1)
            buffer_format(out, TO_COLUMN SET_TAB_STOP, pane->left + col + 1);
}

/* Moves down by line feeds, because a cursor movement would stop at the bottom of a smaller
 * screen. */
static void add_pane(const TmuxPane *pane, Buffer *out)
{
    add_tab_stops(pane, out);
    buffer_add_string(out, HOME PLAIN);
    for (size_t row = 0; row < smaller(pane->top, TEXT_MAX_LINES); row++)
        buffer_add_string(out, "\n");
    for (const char *line = pane->text; *line;) {
        size_t length = strcspn(line, "\n");

        length += line[length] == '\n';
        buffer_format(out, TO_COLUMN, pane->left + 1);
        buffer_add(out, line, length);
        line += length;
    }
}

static int by_left(const void *one, const void *other)
{
    const size_t first = ((const TmuxPane *)one)->left;
    const size_t second = ((const TmuxPane *)other)->left;

    return (first > second) - (first < second);
}

/* A line may be wider here than in tmux, which gives joined emoji one cell. So wrapping is off, and
 * panes are drawn from left to right, so that no line covers the pane on its right. */
void tmux_layout_join(TmuxPane *panes, size_t count, Buffer *out)
{
    qsort(panes, count, sizeof *panes, by_left);
    buffer_add_string(out, NO_WRAP);
    for (size_t i = 0; i < count; i++)
        add_pane(&panes[i], out);
}

/* Leaves the text empty if every pane is blank. */
static void join_panes(TmuxPane *panes, size_t count, Buffer *text)
{
    bool blank = true;

    for (size_t i = 0; i < count; i++)
        blank &= !panes[i].text[strspn(panes[i].text, " \t\n")];
    if (!blank)
        tmux_layout_join(panes, count, text);
}

/* A window opened from a pane inherits $TMUX_PANE, so the terminal has to match as well. */
static void capture_own_pane(const char *pane, const char *terminal, Buffer *text)
{
    Buffer answer = {0};
    Buffer capture = {0};

    if (tmux_command_ask(NULL, WORDS("display-message", "-p", "-t", pane, "#{pane_tty}"),
                         &answer)) {
        answer.bytes[strcspn(answer.bytes, "\n")] = '\0';
        if (strcmp(answer.bytes, terminal) == 0 &&
            tmux_command_ask(NULL, WORDS("capture-pane", "-ep", "-t", pane), &capture))
            join_panes(&(TmuxPane){.text = capture.bytes, .width = TEXT_MAX_COLS}, 1, text);
    }
    buffer_free(&capture);
    buffer_free(&answer);
}

/* Naming the client by its terminal matters: tmux's default may be what another client shows. */
static void capture_window(const char *socket, const char *terminal, Buffer *text)
{
    Buffer list = {0};
    Buffer texts[MAX_PANES] = {0};
    TmuxPane panes[MAX_PANES];
    size_t count = 0;
    char *lines = NULL;
    char *line =
        tmux_command_ask(socket, WORDS("list-panes", "-t", terminal, "-F", place_format), &list)
            ? strtok_r(list.bytes, "\n", &lines)
            : NULL;

    for (; line && count < MAX_PANES; line = strtok_r(NULL, "\n", &lines)) {
        char *numbers = NULL;
        const char *id = strtok_r(line, " ", &numbers);

        if (!id || !numbers ||
            !tmux_command_ask(socket, WORDS("capture-pane", "-ep", "-t", id), &texts[count]))
            break;
        panes[count].text = texts[count].bytes;
        panes[count].left = strtoul(numbers, &numbers, 10);
        panes[count].width = strtoul(numbers, &numbers, 10);
        panes[count].top = strtoul(numbers, &numbers, 10);
        panes[count].top += strtoul(numbers, NULL, 10);
        count++;
    }
    join_panes(panes, count, text);
    for (size_t i = 0; i < MAX_PANES; i++)
        buffer_free(&texts[i]);
    buffer_free(&list);
}

Source *tmux_capture(void)
{
    const char *terminal = ttyname(STDOUT_FILENO);
    const char *socket = getenv(TMUX_SOCKET_VARIABLE);
    const char *pane = getenv("TMUX_PANE");
    Buffer text = {0};
    Error ignored;

    if (terminal && socket)
        capture_window(socket, terminal, &text);
    else if (terminal && pane && getenv("TMUX"))
        capture_own_pane(pane, terminal, &text);

    const bool blank = text.length == 0 || text.failed;
    Source *source =
        blank ? NULL : source_from_text(text.bytes, text.length, TEXT_IN_PLACE, &ignored);

    buffer_free(&text);
    return source;
}
