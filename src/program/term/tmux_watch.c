/* Polls tmux for the clients that show our pane. Starting tmux takes 3 ms, so one command holds
 * many rounds of queries, and the tmux server times the pauses between them. */
#include "term/tmux_watch.h"

#include "base/maths.h"
#include "term/identity.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define END_OF_ROUND "terminal="

/* tmux takes a command of up to 16 KB. */
enum { ROUNDS = 20 };

/* The least seconds between commands. It applies when tmux makes no pauses, as before 3.2. */
static const double least_interval = 0.8;

/* Seconds to wait for a command that should be about to end. */
static const double exit_timeout = 0.5;

/* A client in control mode, such as iTerm2, shows all its windows. tmux expands a format that it
 * does not know to nothing, as it does with #{W:...} before 2.9. So an empty field must never mean
 * that the pane is hidden. */
enum { PID, LAST_USED, WRITTEN, FLAGS, CONTROL, WINDOWS, UTF8, TERM, FEATURES, NAME, FIELD_COUNT };
static const char client_format[] =
    "#{client_pid}|#{client_activity}|#{client_written}|#{client_flags}|#{client_control_mode}|"
    "#{?client_control_mode,#{W:#{window_id} },#{window_id}}|"
    "#{client_utf8}|#{client_termname}|#{client_termfeatures}|#{client_termtype}";

enum { PANE_TTY, PANE_WINDOW, PANE_ZOOMED, PANE_ACTIVE, PANE_FIELD_COUNT };
static const char end_format[] =
    END_OF_ROUND "#{pane_tty}|#{window_id}|#{window_zoomed_flag}|#{pane_active}";

static const char *own_pane(void)
{
    const char *pane = getenv("TMUX_PANE");

    return getenv("TMUX") && pane ? pane : "";
}

/* The tmux server leaks the rest of a command whose client is killed. So the command pauses only
 * while the pane reports the mouse, and finishes by itself once the terminal is restored. A pause
 * consists of several short ones, because our exit waits for the current one. */
#define PAUSE "if-shell", "-F", "-t", own_pane(), "#{mouse_all_flag}", "run-shell -d 0.1", ";"

static void start_command(TmuxWatch *watch, double now)
{
    /* clang-format off */
    const char *const round[] = {
        "list-clients", "-F", client_format, ";",
        "display-message", "-p", "-t", own_pane(), end_format, ";",
        PAUSE, PAUSE, PAUSE, PAUSE,
    };
    /* clang-format on */
    const char *words[TMUX_COMMAND_MOST_WORDS] = {0};

    _Static_assert(ROUNDS * sizeof round < sizeof words, "the words must end in NULL");
    for (size_t i = 0; i < (watch->pauses ? ROUNDS : 1); i++)
        memcpy(words + i * COUNT_OF(round), round, sizeof round);
    watch->answered = false;
    watch->due = now + least_interval;
    if (!tmux_command_start(&watch->command, NULL, words))
        *watch = (TmuxWatch){0};
}

void tmux_watch_open(TmuxWatch *watch, bool reports_mouse, double now)
{
    *watch = (TmuxWatch){.pauses = reports_mouse, .due = *own_pane() ? now : 0};
}

void tmux_watch_stop(TmuxWatch *watch)
{
    tmux_command_finish(&watch->command, exit_timeout);
    buffer_free(&watch->printed);
}

int tmux_watch_descriptor(const TmuxWatch *watch)
{
    return watch->command.pid ? watch->command.output : -1;
}

double tmux_watch_deadline(const TmuxWatch *watch)
{
    return !watch->command.pid && watch->due > 0 ? watch->due : (double)INFINITY;
}

static bool is_listed(const char *word, const char *list)
{
    for (size_t length; *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, " ,");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
    }
    return false;
}

/* Returns false if the line has too few fields. */
static bool split(char *line, char **fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fields[i] = strsep(&line, "|");
    return fields[count - 1] != NULL;
}

static bool is_on(const char *flag)
{
    return strcmp(flag, "1") == 0;
}

/* tmux uses terminfo, which lists 8 colours for the terminals named here, unless tmux has detected
 * more or was started with -2. */
static TmuxClient read_client(char *const fields[FIELD_COUNT])
{
    const bool control = is_on(fields[CONTROL]);
    const char *term = control ? "" : fields[TERM];
    const bool console = strcmp(term, "linux") == 0;
    const Identity identity = identity_by_name(fields[NAME]);
    TmuxClient client = {
        .pid = (pid_t)strtol(fields[PID], NULL, 10),
        .written = strtoull(fields[WRITTEN], NULL, 10),
        .has_8_colors = is_listed(term, "linux putty screen xterm") && *fields[FEATURES] &&
                        !is_listed("256", fields[FEATURES]) && !is_listed("RGB", fields[FEATURES]),
        .draws_sextants = identity.draws_sextants,
        .evens_shades = identity.evens_shades,
        .repertoire = console ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE,
    };

    client.has_8_colors |= console;
    if (!control && strcmp(fields[UTF8], "0") == 0)
        client.repertoire = REPERTOIRE_ASCII;
    return client;
}

static bool shows_pane(char *const client[FIELD_COUNT], char *const pane[PANE_FIELD_COUNT])
{
    const bool covered = is_on(pane[PANE_ZOOMED]) && !is_on(pane[PANE_ACTIVE]);

    if (is_listed("suspended", client[FLAGS]) || (covered && !is_on(client[CONTROL])))
        return false;
    return client[WINDOWS][0] != '@' || is_listed(pane[PANE_WINDOW], client[WINDOWS]);
}

/* Finds the most recently used client that shows the pane, or returns false. tmux lists clients in
 * the order that they attached, so the newest wins a tie. */
static bool find_latest_client(char *lines, char *const pane[PANE_FIELD_COUNT], TmuxClient *client)
{
    long long latest = -1;

    while (lines) {
        char *line = strsep(&lines, "\n");
        char *fields[FIELD_COUNT];

        if (split(line, fields, FIELD_COUNT) && shows_pane(fields, pane) &&
            strtoll(fields[LAST_USED], NULL, 10) >= latest) {
            latest = strtoll(fields[LAST_USED], NULL, 10);
            *client = read_client(fields);
        }
    }
    return latest >= 0;
}

/* A terminal window that is opened from a pane inherits $TMUX_PANE, but is not that pane. */
static bool is_own_terminal(const char *name)
{
    const char *own = ttyname(STDOUT_FILENO);

    return own && strcmp(own, name) == 0;
}

/* Returns the last line of the first round, or NULL until that line is complete. */
static char *find_end_of_round(const Buffer *printed)
{
    char *line = strstr(printed->bytes, END_OF_ROUND);

    return line && strchr(line, '\n') ? line : NULL;
}

static void parse_round(TmuxWatch *watch, char *last_line)
{
    Buffer *printed = &watch->printed;
    char *end = last_line + strcspn(last_line, "\n");
    char *pane[PANE_FIELD_COUNT];

    *last_line = *end = '\0';
    if (split(last_line + strlen(END_OF_ROUND), pane, PANE_FIELD_COUNT) &&
        is_own_terminal(pane[PANE_TTY])) {
        watch->answered = true;
        watch->unseen = !find_latest_client(printed->bytes, pane, &watch->client);
    }
    buffer_drop(printed, (size_t)(end + 1 - printed->bytes));
}

/* If a command ends without an answer about our terminal, polling stops for good. */
void tmux_watch_update(TmuxWatch *watch, double now)
{
    if (!watch->command.pid) {
        start_command(watch, now);
    } else if (tmux_command_read(&watch->command, &watch->printed) && !watch->printed.failed) {
        for (char *line; (line = find_end_of_round(&watch->printed));)
            parse_round(watch, line);
    } else {
        tmux_command_end(&watch->command);
        buffer_free(&watch->printed);
        if (!watch->answered)
            *watch = (TmuxWatch){0};
    }
}
