/* The lines that --hook prints, in real tmux, screen, zsh, bash and fish. */
#include "base/maths.h"
#include "screensaver/hook.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TMUX "tmux -S \"$HOME/so ck#et\""
#define MOUSE_MOTION "\033[?1003h" /* only cinders asks the terminal for that here */
#define SAVER "fountain --fps 10 --glyphs ascii"

/* Each host loads the file `hook` from its settings, and ends when its terminal is closed. The
 * settings are always in .zshrc, because zsh is the only host that cannot be given a file name. */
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
    [HOOK_FISH] = {"fish",
                   "function own --on-event fish_prompt; echo own hook; end\n"
                   "function bye --on-event fish_exit; echo own trap; end\n"
                   "source hook; source hook; function fish_prompt; echo -n 'ready> '; end\n",
                   "exec fish --no-config -C 'source .zshrc'"},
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

/* `first` is a line that the host runs before the hook. */
static Pty *start_hooked_after(HookHost host, int idle, const char *first)
{
    tempdir_write("hook", first);
    tempdir_output("{ echo; " CINDERS_PATH " --hook %s --idle %d " SAVER "; } >>hook",
                   hosts[host].name, idle);

    Pty *pty = start_host(host);

    pty_wait_for(pty, "ready>");
    return pty;
}

static Pty *start_hooked(HookHost host, int idle)
{
    return start_hooked_after(host, idle, "");
}

static void write_program(const char *path, const char *text)
{
    tempdir_write(path, text);
    ck_assert_int_eq(chmod(path, S_IRWXU), 0);
}

/* Makes the terminal look idle by setting its access time back. Waiting for that would be slow,
 * because the access time moves in steps of 8 seconds. */
static bool age(const Pty *pty)
{
    const struct timespec times[] = {{time(NULL) - 60, 0}, {0, UTIME_OMIT}};

    return futimens(pty_device(pty), times) == 0;
}

static bool scene_shows(Pty *pty)
{
    return !pty_shows(pty, "ready>") && screen_lit_cells(pty_screen(pty)) > 60;
}

static bool covered(Pty *pty)
{
    return pty_mode(pty, 1003);
}

static void idle_and_wake(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, age(pty) && covered(pty));
    pty_type(pty, "x");
    PTY_WAIT_UNTIL(pty, !covered(pty));
}

/* Waits until cinders has ended, because until then it consumes the keys. */
static void wait_for_shell(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, !*tempdir_output("ps -o comm= -t %s | grep -x cinders || true",
                                         ttyname(pty_device(pty))));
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
        "\302\2331m \233 \342\200\250",
    };
    const Hook hook = {(HookHost)_i, 1, "./it's here", texts, sizeof texts / sizeof *texts};
    Buffer lines = {0};
    Buffer expected = {0};
    Error error;

    ck_assert(hook_write(&hook, &lines, &error));
    tempdir_write("hook", lines.bytes);
    ck_assert_ptr_null(strpbrk(lines.bytes, "\033\233\250"));
    write_program("it's here", "#!/bin/sh\nshift; printf '<%s>' \"$@\" >part; mv part given\n");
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
               "screen accepts at most"));
}

START_TEST(it_starts_when_idle_and_the_half_typed_line_and_status_survive)
{
    const int rounds = _i >= HOOK_ZSH ? 2 : 1; /* in a shell, starting again is the hook's work */
    Pty *pty = start_hooked((HookHost)_i, 2);
    const char *const line = _i == HOOK_FISH ? "echo status $status" : "echo status $?";

    pty_type(pty, "sh -c 'exit 42'\r");
    pty_type(pty, line);
    for (int round = 0; round < rounds; round++) {
        pty_wait_for(pty, line);
        PTY_WAIT_UNTIL(pty, age(pty) && scene_shows(pty) && !pty_shows(pty, line));
        pty_type(pty, "x");
    }
    pty_wait_for(pty, line);
    wait_for_shell(pty);
    pty_type(pty, "\r");
    pty_wait_for(pty, "status 42\n");
    pty_close(pty);
}

/* Types a letter and erases it again, so that the line does not grow. */
static void type_a_key(Pty *pty)
{
    pty_type(pty, "a");
    pty_wait_for(pty, "ready> a");
    pty_type(pty, "\177");
    pty_wait_until_gone(pty, "ready> a");
}

START_TEST(a_shell_never_starts_it_while_a_command_runs_or_keys_come)
{
    Pty *reading = start_hooked((HookHost)_i, 2);

    pty_type(reading, "expr 6 \\* 7; read line; echo \"got <$line>\"\r");
    pty_wait_for(reading, "42");
    ck_assert(age(reading));

    Pty *typing = start_hooked((HookHost)_i, 2);
    Pty *idle = start_hooked((HookHost)_i, 3);

    /* The idle shell started last and waits longest, so the timers of the others expire first. */
    PTY_WAIT_UNTIL(idle, (type_a_key(typing), age(idle) && covered(idle)));
    pty_type(typing, "\025expr 6 \\* 7\r");
    pty_wait_for(typing, "42");
    pty_type(reading, "\r");
    pty_wait_for(reading, "got <>");
    ck_assert_uint_eq(pty_count_sent(reading, MOUSE_MOTION), 0);
    ck_assert_uint_eq(pty_count_sent(typing, MOUSE_MOTION), 0);
    pty_close(reading);
    pty_close(typing);
    pty_close(idle);
}

START_TEST(a_shell_keeps_its_own_hooks_and_leaves_nothing_running)
{
    tempdir_output(CINDERS_PATH " --hook %s >hook", hosts[_i].name);
    tempdir_write(".zshrc", hosts[_i].settings);

    /* Run under another shell, so that no SIGHUP kills leftover processes. */
    Buffer command = {0};

    buffer_format(&command, "(%s); exec sleep 60", hosts[_i].start);

    Pty *pty = start_in_home(command.bytes);

    pty_wait_for(pty, "own hook\nready>");
    pty_type(pty, "jobs; echo done\r");
    pty_wait_for(pty,
                 _i == HOOK_FISH ? "no jobs\ndone\nown hook\nready>" : "\ndone\nown hook\nready>");
    pty_type(pty, "\004");
    pty_wait_for(pty, "own trap");
    PTY_WAIT_UNTIL(pty,
                   !*tempdir_output(
                       "ps -o state=,args= -t %s | grep -E '^[^Z] (%s|sh|sleep 300)( |$)' || true",
                       ttyname(pty_device(pty)), hosts[_i].name));
    pty_close(pty);
    buffer_free(&command);
}

static const struct {
    HookHost host;
    const char *setting, *before, *after, *shown;
} unfinished[] = {
    {HOOK_BASH, "", "echo needle | rev\r\022nee", "d\r",
     "eldeen\nown hook\nready> echo needle | rev\neldeen"},
    {HOOK_BASH, "", "echo a\026", "\001 | cat -v\r", "\na^A\n"},
    {HOOK_BASH, "", "echo \0333", "z\r", "\nzzz\n"},
    {HOOK_BASH, "set -o vi", "echo one two\033bd", "w\r", "\none\n"},
    {HOOK_BASH, "bind 'set completion-query-items 2'", "l\t\t", "n\001echo \r", "\nl\n"},
    {HOOK_BASH, "", "echo \"a\rb", "\" $(echo \"c\" \"$(echo \"d\")\")\r: $(: 'e'); expr 6 + 1\r",
     "\n7\n"},
    {HOOK_BASH, "set -o posix", "echo a", "b\r", "\nab\n"},
    {HOOK_BASH, "TMOUT=900", "echo a", "b\r", "\nab\n"},
    {HOOK_BASH, "trap 'echo own alarm' ALRM", "kill -ALRM $$", "\r", "\nown alarm\n"},
    {HOOK_BASH, "", ": last\recho $_", "\r", "\nlast\n"},
    {HOOK_ZSH, "", ": last\recho $_", "\r", "\nlast\n"},
};

START_TEST(what_was_unfinished_at_the_prompt_goes_on_afterwards)
{
    Pty *pty = start_hooked_after(unfinished[_i].host, 1, unfinished[_i].setting);

    pty_type(pty, unfinished[_i].before);
    idle_and_wake(pty);
    wait_for_shell(pty);
    pty_type(pty, unfinished[_i].after);
    pty_wait_for(pty, unfinished[_i].shown);
    pty_close(pty);
}

static long count_bashes(const Pty *pty)
{
    return strtol(tempdir_output("ps -o state=,comm= -t %s | grep -c '^[^Z] bash$' || true",
                                 ttyname(pty_device(pty))),
                  NULL, 10);
}

/* The subshell's signal would kill a shell started with exec, and breaks bash 5.2's parser. */
START_TEST(no_subshell_of_bash_sleeps_on_under_a_command_or_the_screensaver)
{
    Pty *pty = start_hooked(HOOK_BASH, 1);

    pty_type(pty, _i ? "expr 6 \\* 7; cat\r" : "");
    PTY_WAIT_UNTIL(pty, _i ? pty_shows(pty, "42") : age(pty) && covered(pty));
    PTY_WAIT_UNTIL(pty, count_bashes(pty) == (_i ? 1 : 2)); /* one waits for cinders */
    pty_close(pty);
}

START_TEST(a_shell_tells_a_new_fault_after_the_screensaver_and_draws_its_line_again)
{
    Pty *pty = start_hooked((HookHost)_i, 1);

    tempdir_write(".config/cinders/config.ini", "fps = fast\n");
    pty_type(pty, "echo half");
    idle_and_wake(pty);
    PTY_WAIT_UNTIL(
        pty, pty_shows(pty, "config.ini:1") &&
                 strstr(strstr(screen_text(pty_screen(pty)), "config.ini:1"), "ready> echo half"));
    pty_close(pty);
}

START_TEST(a_child_of_bash_gets_what_was_exported_and_nothing_of_the_hook)
{
    Pty *pty = start_hooked_after(HOOK_BASH, 3600, "export PS0=go: PROMPT_COMMAND; set -a");

    pty_type(pty, "env | grep -c '^[A-Z_]*_cinders'; PS1='child> ' bash --norc -u\r");
    pty_wait_for(pty, "go:0\nown hook\nchild>");
    pty_type(pty, "echo one\r");
    pty_wait_for(pty, "child> echo one\ngo:one\nown hook\nchild>");
    pty_close(pty);
}

static const char *const other_stats[] = {
    "#!/bin/sh\nexec busybox stat \"$@\"\n",
    "#!/bin/sh\n[ \"$1 $2\" = '-f %a' ] && exec busybox stat -c %X \"$3\"\n", /* as on BSD */
};

START_TEST(with_another_stat_it_waits_for_the_keys_to_stop)
{
    const HookHost host = _i < 2 ? HOOK_BASH : HOOK_FISH;

    write_program("bin/stat", other_stats[_i % 2]);

    Pty *pty = start_hooked_after(host, 1, "export PATH=\"$HOME/bin:$PATH\"");
    const struct timespec soon[] = {{time(NULL) + 60, 0}, {0, UTIME_OMIT}};

    futimens(pty_device(pty), soon);

    /* This shell starts later and waits longer, so the first shell's timer expires first. */
    Pty *idle = start_hooked(host, 2);

    PTY_WAIT_UNTIL(idle, age(idle) && covered(idle));
    pty_close(idle);
    pty_type(pty, "expr 6 \\* 7\r");
    pty_wait_for(pty, "42");
    ck_assert_uint_eq(pty_count_sent(pty, MOUSE_MOTION), 0);
    PTY_WAIT_UNTIL(pty, age(pty) && covered(pty));
    pty_close(pty);
}

static const struct {
    HookHost host;
    const char *setting, *cause;
} obstacles[] = {
    {HOOK_BASH, "PATH=$HOME/bin:$PATH", "stat cannot"},
    {HOOK_FISH, "set -p PATH $HOME/bin", "stat cannot"},
    {HOOK_BASH, "shopt -u promptvars", "promptvars"},
    {HOOK_BASH, "readonly PROMPT_COMMAND", "read-only"},
    {HOOK_BASH, "trap : ALRM WINCH", "another trap"},
    {HOOK_BASH, "set +o emacs", "line editing"},
    {HOOK_ZSH, "unsetopt zle", "line editing"},
};

START_TEST(where_it_cannot_work_a_hook_says_so_once)
{
    write_program("bin/stat", "#!/bin/sh\nexit 1\n");

    Pty *pty = start_hooked_after(obstacles[_i].host, 1, obstacles[_i].setting);

    pty_type(pty, "echo one\r");
    pty_wait_for(pty, "\none\nown hook\nready>");
    ck_assert_uint_eq(pty_count_sent(pty, "cinders"), 1);
    ck_assert_uint_eq(pty_count_sent(pty, obstacles[_i].cause), 1);
    pty_close(pty);
}

START_TEST(tmux_and_screen_tell_a_fault_in_their_own_line_as_plain_text)
{
    Pty *pty = start_hooked((HookHost)_i, 2);

    tempdir_write(".config/cinders/config.ini", "image = /#H%d$HOME^C\\101\n");
    tempdir_output("mkdir -p .config/cinders/scenes; " CINDERS_PATH
                   " --dump assemble >.config/cinders/scenes/fountain.ini");
    pty_wait_until_gone(pty, "ready>");
    PTY_WAIT_UNTIL(pty, scene_shows(pty));
    pty_type(pty, "x");
    pty_wait_for(pty, "cinders: config.ini:1: image: /#H%d$HOME^C\\101: No such");
    ck_assert(pty_shows(pty, "ready>"));
    pty_close(pty);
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
    const int count = COUNT_OF(hosts);

    tcase_add_loop_test(tests, any_text_reaches_the_screensaver_as_it_was_given, 0, count);
    tcase_add_test(tests, a_line_too_long_for_screen_is_refused);
    tcase_add_loop_test(tests, it_starts_when_idle_and_the_half_typed_line_and_status_survive, 0,
                        count);
    tcase_add_loop_test(tests, a_shell_never_starts_it_while_a_command_runs_or_keys_come, HOOK_ZSH,
                        count);
    tcase_add_loop_test(tests, a_shell_keeps_its_own_hooks_and_leaves_nothing_running, HOOK_ZSH,
                        count);
    tcase_add_loop_test(tests, what_was_unfinished_at_the_prompt_goes_on_afterwards, 0,
                        COUNT_OF(unfinished));
    tcase_add_loop_test(tests,
                        a_shell_tells_a_new_fault_after_the_screensaver_and_draws_its_line_again,
                        HOOK_ZSH, count);
    tcase_add_loop_test(tests, no_subshell_of_bash_sleeps_on_under_a_command_or_the_screensaver, 0,
                        2);
    tcase_add_test(tests, a_child_of_bash_gets_what_was_exported_and_nothing_of_the_hook);
    tcase_add_loop_test(tests, with_another_stat_it_waits_for_the_keys_to_stop, 0, 4);
    tcase_add_loop_test(tests, where_it_cannot_work_a_hook_says_so_once, 0, COUNT_OF(obstacles));
    tcase_add_loop_test(tests, tmux_and_screen_tell_a_fault_in_their_own_line_as_plain_text,
                        HOOK_TMUX, HOOK_SCREEN + 1);
    tcase_add_test(tests, tmux_locks_each_client_on_its_own_window);
    tcase_add_test(tests, in_a_pane_it_opens_on_that_pane_and_leaves_it_untouched);
}
