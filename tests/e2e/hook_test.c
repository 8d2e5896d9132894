/* The lines that --hook prints, in real tmux, screen, zsh and bash. */
#include "screensaver/hook.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TMUX "tmux -S \"$HOME/so ck#et\""
#define SAVER "fountain --fps 10 --glyphs ascii"

/* Each reads `hook` from its settings, and ends when its terminal is closed. The settings are
 * always in .zshrc, since only zsh cannot be told a name. */
static const struct {
    const char *name, *settings, *start;
} hosts[] = {
    [HOOK_TMUX] =
        {"tmux",
         "set -g exit-unattached on\nset -g default-command 'PS1=ready\\> sh'\nsource hook\n",
         "exec " TMUX " -f .zshrc"},
    [HOOK_SCREEN] = {"screen", "startup_message off\nautodetach off\nshell sh\nsource hook\n",
                     "SCREENDIR=$HOME/sockets exec screen -U -c .zshrc"},
    [HOOK_ZSH] =
        {"zsh",
         "setopt no_unset rc_quotes; precmd() { echo own hook }; trap 'echo own trap' EXIT\n"
         "eval \"$(cat hook)\"; eval \"$(cat hook)\"; PS1='ready> '\n",
         "exec zsh -d"},
    [HOOK_BASH] = {"bash",
                   "set -u; PROMPT_COMMAND='echo own hook'; trap 'echo own trap' EXIT\n"
                   "eval \"$(cat hook)\"; eval \"$(cat hook)\"; PS1='ready> '\n",
                   "exec bash --rcfile .zshrc"},
};

static Pty *start_in_home(const char *command)
{
    Buffer home = {0};

    buffer_format(&home, "HOME=%s", getenv("HOME"));

    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("sh", "-c", command),
                                       .environment = WORDS(home.bytes, "PS1=ready> ")});

    buffer_free(&home);
    return pty;
}

static Pty *start_host(HookHost host)
{
    tempdir_write(".zshrc", hosts[host].settings);
    return start_in_home(hosts[host].start);
}

static Pty *start_hooked(HookHost host, int idle)
{
    tempdir_output(CINDERS_PATH " --hook %s --idle %d " SAVER " >hook", hosts[host].name, idle);

    Pty *pty = start_host(host);

    pty_wait_for(pty, "ready>");
    return pty;
}

/* Spares the wait for the terminal's access time, which moves in steps of 8 seconds. */
static bool age(const Pty *pty)
{
    const struct timespec times[] = {{time(NULL) - 60, 0}, {0, UTIME_OMIT}};

    return futimens(pty_device(pty), times) == 0;
}

static bool save_dialog(Pty *pty)
{
    return !pty_shows(pty, "ready>") && screen_lit_cells(pty_screen(pty)) > 60;
}

/* Keys that closely follow the waking one are dropped with it, so this may take more than one. */
static bool enter_shows(Pty *pty, const char *text)
{
    pty_type(pty, "\r");
    pty_run_for(pty, 0.2);
    return pty_shows(pty, text);
}

START_TEST(any_text_reaches_the_screensaver_as_it_was_given)
{
    const char *const texts[] = {
        "it's ''",
        "\"a\" $HOME ${x} `id` $(id) !!",
        "\\ \\n \\\\",
        "#{pid} #(id) ## #[x] #H",
        "a;",
        ";",
        "^C ^",
        "~",
        "=sh",
        "%H:%M * ? {a,b}",
        "",
        "two\nlines\t\033[m",
        "été 火",
    };
    const Hook hook = {(HookHost)_i, 1, "./it's here", texts, sizeof texts / sizeof *texts};
    Buffer lines = {0};
    Buffer expected = {0};
    Error error;

    ck_assert(hook_write(&hook, &lines, &error));
    tempdir_write("hook", lines.bytes);
    tempdir_write("it's here", "#!/bin/sh\nshift; printf '<%s>' \"$@\" >part; mv part given\n");
    ck_assert_int_eq(chmod("it's here", S_IRWXU), 0);
    for (size_t i = 0; i < hook.argument_count; i++)
        buffer_format(&expected, "<%s>", texts[i]);

    Pty *pty = start_host(hook.host);

    PTY_WAIT_UNTIL(pty, age(pty) && tempdir_read("given"));
    ck_assert_str_eq(tempdir_read("given"), expected.bytes);
    pty_close(pty);
    buffer_free(&lines);
    buffer_free(&expected);
}

START_TEST(a_line_too_long_for_screen_is_refused)
{
    ck_assert_ptr_nonnull(
        strstr(tempdir_output("! " CINDERS_PATH " --hook screen --text \"$(seq 900)\" 2>&1"),
               "screen takes at most"));
}

START_TEST(it_starts_when_idle_and_the_half_typed_line_and_status_survive)
{
    const int rounds = _i >= HOOK_ZSH ? 2 : 1; /* in a shell, starting again is the hook's work */
    Pty *pty = start_hooked((HookHost)_i, 2);

    pty_type(pty, "(exit 42)\recho status $?");
    for (int round = 0; round < rounds; round++) {
        pty_wait_for(pty, "echo status $?");
        PTY_WAIT_UNTIL(pty, age(pty) && save_dialog(pty) && !pty_shows(pty, "echo status $?"));
        pty_type(pty, "x");
    }
    pty_wait_for(pty, "echo status $?");
    PTY_WAIT_UNTIL(pty, enter_shows(pty, "status 42\n"));
    pty_close(pty);
}

START_TEST(a_shell_never_starts_it_while_a_command_runs_or_keys_come)
{
    Pty *reading = start_hooked((HookHost)_i, 2);

    pty_type(reading, "echo $((6 * 7)); read -r line; echo \"got <$line>\"\r");
    pty_wait_for(reading, "42");
    ck_assert(age(reading));

    Pty *typing = start_hooked((HookHost)_i, 2);

    for (int key = 0; key < 20; key++) {
        pty_type(typing, "a");
        pty_run_for(typing, 0.1);
        pty_run_for(reading, 0.1);
    }
    pty_type(reading, "\r");
    pty_wait_for(reading, "got <>");
    ck_assert_uint_eq(pty_count_sent(reading, "\033[?1049h"), 0);
    ck_assert_uint_eq(pty_count_sent(typing, "\033[?1049h"), 0);
    pty_close(reading);
    pty_close(typing);
}

START_TEST(a_shell_keeps_its_own_hooks_and_leaves_nothing_running)
{
    tempdir_output(CINDERS_PATH " --hook %s >hook", hosts[_i].name);
    tempdir_write(".zshrc", hosts[_i].settings);

    /* Below another shell, so that no hang-up clears things away. */
    Buffer command = {0};

    buffer_format(&command, "(%s); exec sleep 60", hosts[_i].start);

    Pty *pty = start_in_home(command.bytes);

    pty_wait_for(pty, "own hook\nready>");
    pty_type(pty, "jobs; echo done\r");
    pty_wait_for(pty, "\ndone\nown hook\nready>");
    pty_type(pty, "\004");
    pty_wait_for(pty, "own trap");
    PTY_WAIT_UNTIL(pty, !*tempdir_output("ps -o state=,comm= -t %s | grep '^[^Z] %s' || true",
                                         ttyname(pty_device(pty)), hosts[_i].name));
    pty_close(pty);
    buffer_free(&command);
}

/* Only cinders asks the terminal for mouse motion here. */
static bool covered(Pty *pty)
{
    return pty_mode(pty, 1003);
}

START_TEST(tmux_locks_each_client_on_its_own_window)
{
    Pty *pty = start_hooked(HOOK_TMUX, 3600);

    tempdir_output(TMUX " split-window -h 'printf \"on the right\\n\\033(0lqk\\033(B\\tx\"; cat'");
    pty_wait_for(pty, "on the right");

    Pty *other = start_in_home("exec " TMUX " new -s other 'echo somewhere else; cat'");

    pty_wait_for(other, "somewhere else");
    tempdir_output(TMUX " lock-client -t %s", ttyname(pty_device(pty)));
    pty_wait_for(pty, "ready>                                   on the right"); /* no border */
    pty_wait_for(pty, "  ┌─┐     x");
    ck_assert(covered(pty));
    pty_wait_until_gone(pty, "on the right");
    pty_type(pty, "x");
    PTY_WAIT_UNTIL(pty, !covered(pty) && pty_shows(pty, "on the right\n"));
    pty_close(other);
    pty_close(pty);
}

START_TEST(in_a_pane_it_opens_on_that_pane_and_leaves_it_untouched)
{
    Pty *pty = start_hooked(HOOK_TMUX, 3600);

    tempdir_write("script", "seq 1000 1040; " CINDERS_PATH " -s " SAVER "; cat");
    pty_type(pty, "sh script\r");
    PTY_WAIT_UNTIL(pty, strstr(tempdir_output(TMUX " if -F '#{alternate_on}' 'capture-pane -p'"),
                               "1039\n1040"));
    PTY_WAIT_UNTIL(pty, covered(pty));
    pty_wait_until_gone(pty, "1039\n1040");
    pty_type(pty, "x");
    PTY_WAIT_UNTIL(pty, !covered(pty) && pty_shows(pty, "1039\n1040"));
    tempdir_output("seq 1000 1040 >expected; " TMUX
                   " capture-pane -p -S - | sed '1d; /^$/d' | diff expected -");
    pty_close(pty);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, any_text_reaches_the_screensaver_as_it_was_given, 0, 4);
    tcase_add_test(tests, a_line_too_long_for_screen_is_refused);
    tcase_add_loop_test(tests, it_starts_when_idle_and_the_half_typed_line_and_status_survive, 0,
                        4);
    tcase_add_loop_test(tests, a_shell_never_starts_it_while_a_command_runs_or_keys_come, HOOK_ZSH,
                        HOOK_BASH + 1);
    tcase_add_loop_test(tests, a_shell_keeps_its_own_hooks_and_leaves_nothing_running, HOOK_ZSH,
                        HOOK_BASH + 1);
    tcase_add_test(tests, tmux_locks_each_client_on_its_own_window);
    tcase_add_test(tests, in_a_pane_it_opens_on_that_pane_and_leaves_it_untouched);
}
