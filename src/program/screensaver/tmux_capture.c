/* Asks tmux what it shows. */
#include "screensaver/tmux_capture.h"

#include "base/buffer.h"
#include "os/ready.h"
#include "screensaver/tmux_layout.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT: only some systems declare it */

enum { TIMEOUT_SECONDS = 2, MAX_PANES = 64, MAX_WORDS = 12 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* One line for each pane in view: its id, left, width and top, and the status lines above. */
static const char place_format[] =
    "#{?#{||:#{pane_active},#{==:#{window_zoomed_flag},0}},#{pane_id} #{pane_left} #{pane_width} "
    "#{pane_top} #{?#{==:#{status-position},top},#{?#{==:#{status},on},1,#{status}},0},}";

static bool read_to_end(int descriptor, Buffer *answer)
{
    char bytes[4096];
    ssize_t count = -1;

    while (ready_to_read(descriptor, TIMEOUT_SECONDS) &&
           (count = read(descriptor, bytes, sizeof bytes)) > 0)
        buffer_add(answer, bytes, (size_t)count);
    return count == 0;
}

static pid_t spawn_tmux(const char *socket, const char *const *words, int output)
{
    const char *argv[MAX_WORDS] = {"tmux", "-u", "-S", socket};
    char *mutable_argv[MAX_WORDS]; /* exec never writes to them; only its type says that it may */
    posix_spawn_file_actions_t actions;
    pid_t pid;

    for (size_t i = socket ? 4 : 2; (argv[i] = *words); i++)
        words++;
    memcpy(mutable_argv, argv, sizeof argv);
    if (posix_spawn_file_actions_init(&actions) != 0)
        return -1;
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    const int failure = posix_spawnp(&pid, "tmux", &actions, NULL, mutable_argv, environ);

    posix_spawn_file_actions_destroy(&actions);
    return failure ? -1 : pid;
}

/* With no socket, tmux goes by $TMUX. False if it says nothing. */
static bool ask_tmux(const char *socket, const char *const *words, Buffer *answer)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;

    const pid_t pid = spawn_tmux(socket, words, ends[1]);

    close(ends[1]);

    const bool whole = pid > 0 && read_to_end(ends[0], answer);

    close(ends[0]);
    if (pid > 0) {
        if (!whole)
            kill(pid, SIGKILL);
        waitpid(pid, NULL, 0);
    }
    return whole && answer->length > 0 && !answer->failed;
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

    if (ask_tmux(NULL, WORDS("display-message", "-p", "-t", pane, "#{pane_tty}"), &answer)) {
        answer.bytes[strcspn(answer.bytes, "\n")] = '\0';
        if (strcmp(answer.bytes, terminal) == 0 &&
            ask_tmux(NULL, WORDS("capture-pane", "-ep", "-t", pane), &capture))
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
    char *line = ask_tmux(socket, WORDS("list-panes", "-t", terminal, "-F", place_format), &list)
                     ? strtok_r(list.bytes, "\n", &lines)
                     : NULL;

    for (; line && count < MAX_PANES; line = strtok_r(NULL, "\n", &lines)) {
        char *numbers = NULL;
        const char *id = strtok_r(line, " ", &numbers);

        if (!id || !numbers ||
            !ask_tmux(socket, WORDS("capture-pane", "-ep", "-t", id), &texts[count]))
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
