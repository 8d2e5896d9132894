/* The user's logo, message and clock in front of a scene. */
#include "base/maths.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <stdlib.h>

#define PRINT "LC_ALL=C.UTF-8 cinders --print --seed 1 -t 0.2 --size 60x16 "
#define PLAIN PRINT "-c mono "
#define CONFIG(lines) "mkdir -p cinders; printf '" lines "' >cinders/config.ini; "

static void write_files(void)
{
    tempdir_write("empty.ini", "");
    tempdir_write("still.ini", "[emitter letter]\nemit_from = picture\n");
    tempdir_write("layered.ini", "[layer a]\nscene = snow\n[layer b]\nscene = still.ini\n");
    tempdir_write("logo.txt", "<=\033[31mLOGO\033[m=>\n");
    tempdir_write("art.txt", " _  _   _\n| \\n | (_)\n|_||_| |_|\n");
    tempdir_write_gif("a.gif");
}

/* Each command must print `count` lines that contain the text. */
static const struct {
    const char *command, *text;
    int count;
} shown[] = {
    {PLAIN "fire --logo logo.txt", "<=LOGO=>", 1},
    {PLAIN "flow -g ascii --logo logo.txt", " <=LOGO=> ", 1},
    {PLAIN "aquarium --logo logo.txt", "<=LOGO=>", 1},
    {PLAIN "still.ini --logo logo.txt", "<=LOGO=>", 1},
    {PLAIN "layered.ini --logo logo.txt", "<=LOGO=>", 1},
    {PLAIN "clock --logo logo.txt", "<=LOGO=>", 1},
    {PLAIN "fire --logo - <logo.txt", "<=LOGO=>", 1},
    {PRINT "empty.ini --logo logo.txt", "31mLOGO", 1},
    {CONFIG("logo = ~/logo.txt") PLAIN "fire", "<=LOGO=>", 1},
    {CONFIG("logo = logo.txt") PLAIN "fire --logo ''", "LOGO", 0},
    {CONFIG("logo = gone.txt") PLAIN "fire 2>&1", "config.ini:1: logo: gone.txt: No such", 1},
    {CONFIG("logo = logo.txt\\nplace = logo = top-left") PLAIN "empty.ini | sed -n 2p", "^  <=LOGO",
     1},
    {"seq -s '' 100 >wide; " PLAIN "empty.ini --logo wide 2>&-", "[0-9]", 1},
    {PLAIN "empty.ini --logo a.gif | grep -m1 '[^ ]'", ".", 1},
    {PLAIN "empty.ini --image a.gif | grep -m1 '[^ ]'", ".", 1},
    {PLAIN "empty.ini --banner Hi | grep -m1 █", ".", 1},
    {PLAIN "fire --text Hello --logo logo.txt", "Hello\\|LOGO", 2},
    {CONFIG("text = Hello") PLAIN "fire", "Hello", 0},
    {PRINT "empty.ini --message \"$(printf '\\033[31m本')\"", "31m本", 1},
    {PLAIN "empty.ini --message '本\\n本'", "本", 2},
    {PLAIN "empty.ini --message '本\\\\n'", "本\\\\n", 1},
    {PLAIN "fire --message \"$(cat art.txt)\"", "| \\\\n | (_)", 1},
    {PLAIN "empty.ini --message \"$(printf %8192s 本)\"", "本", 1},
    {"echo 42.5 | " PLAIN "fire --follow numbers --message '本 {value} {numbers} {x} {}'",
     "本 42.5 42.5 {x} {}", 1},
    {PLAIN "fire --follow cpu --message '本 {cpu} {memory}'", "本 [0-9]*% [0-9][0-9]*%", 1},
    {PLAIN "fire --message '本 {value} {sound}' 2>&-", "本 {value} {sound}", 1},
    {PLAIN "fire --message '{value}' 2>&1", "{value} has no source", 1},
    {PLAIN "fire --place clock=top --place logo=top --place message=top 2>&1", "there is no", 3},
    {CONFIG("clock\\nplace = logo=top") PLAIN "fire --place clock=top 2>&1", "cinders:", 0},
    {PLAIN "empty.ini --size 20x1 --clock=%Y | grep -c $(date +%Y)", "^1$", 1},
    {PLAIN "fire+decrypt --inline --text Done", "", 12},
    {PLAIN "fire decrypt --inline --text Done", "", 12},
    {PLAIN "decrypt --inline --text Done --clock", "", 12},
    {PLAIN "decrypt --inline --text Done", "", 1},
    {PLAIN "empty.ini --size 60x2 --logo ./art.txt 2>&1",
     "logo art.txt: cut after row 2 of 3; enlarge the screen$", 1},
    {PLAIN "still.ini --size 60x2 --logo art.txt 2>&1", "logo art.txt: cut after row 2", 1},
    {PLAIN "empty.ini --size 20x3 --logo art.txt --clock 2>&1", "art.txt: cut after row 2", 1},
    {PLAIN "empty.ini --size 8x9 --message \"$(cat art.txt)\" 2>&1", "message: cut after column 8",
     1},
    {"echo ttl=64 time=0.3 ms | " PLAIN "fire --pick time --message '本 {value} ms, {value}!'",
     "本 0.3 ms, 0.3 ms!", 1},
    {"echo 7 of 42% | " PLAIN "fire --follow numbers --message '本 {value}% {value}'", "本 42% 42%",
     1},
    {"echo 12345678 | " PLAIN "fire --follow numbers --message '本 {value}'", "本 12345678", 1},
    {PLAIN "confetti --inline --text Done", "", 12},
    {"seq 100000 | " PLAIN "empty.ini --message -", "100000", 1},
    {"echo Hello | " PLAIN "still.ini --message -", "Hello", 1},
    {CONFIG("message = -") "echo Hello | " PLAIN "empty.ini", "Hello", 0},
    {"echo left | { " PLAIN "snow --logo logo.txt --message hi >/dev/null; cat; }", "left", 1},
    {"cinders --hook zsh --logo logo.txt --place logo=top", "logo=/.*/logo.txt.* --place=logo=top",
     1},
};

START_TEST(the_still_shows_it)
{
    write_files();

    const char *count = tempdir_output("{ %s; } >out && { grep -c -e '%s' out || :; }",
                                       shown[_i].command, shown[_i].text);

    ck_assert_msg(strtol(count, NULL, 10) == shown[_i].count, "%s:\n%.2000s", shown[_i].command,
                  tempdir_read("out"));
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *message;
} refusals[] = {
    {"--print --logo gone.txt", 1, "gone.txt: No such file"},
    {"--print --logo empty.ini", 1, "empty.ini: the file is empty"},
    {"--print --logo .", 1, ".: Is a directory"},
    {"--print --logo /dev/zero", 1, "/dev/zero: the file is too large"},
    {"--place clock", 2, "--place: 'clock' is not WHAT=WHERE"},
    {"--place clok=top", 2, "clock"},
    {"--place clock=topleft", 2, "top-left"},
    {"--message \"$(printf %8193s x)\"", 2,
     "--message: the text is too long; the limit is 8192 bytes"},
    {"--message - -- true", 2, "--message -: the command after '--' reads standard input"},
    {"--message - --image -", 2, "--image - and --message - cannot both read standard input"},
    {"--message - --logo -", 2, "--logo - and --message - cannot both read standard input"},
    {"--message - --follow lines", 2, "--message - already reads standard input"},
    {"--message - --hook tmux", 2, "--message -: the screensaver starts later"},
    {"--print --message - <&-", 1, "--message -: standard input is closed"},
};

START_TEST(a_mistake_is_named)
{
    char command[256];

    write_files();
    snprintf(command, sizeof command, "cinders fire %s", refusals[_i].arguments);

    const Result result = tempdir_run(command);

    ck_assert_int_eq(result.status, refusals[_i].status);
    assert_contains(result.err, refusals[_i].message);
}
END_TEST

START_TEST(still_overlays_send_nothing_after_the_first_frame)
{
    write_files();
    tempdir_output("for t in 1 9; do cinders empty.ini --logo a.gif --message Hi --record - -t $t "
                   "| grep -cv '\"\"]$' >$t; done; cmp 1 9");
}
END_TEST

#define STEP(file) "until test -e " file "; do sleep 0.05; done; "

START_TEST(live_text_follows_its_writer)
{
    Pty *pty =
        tempdir_play("{ echo first; " STEP("go") "printf '\\033[H\\033[2J'; echo second; } | "
                                                 "cinders snow --message -");

    pty_wait_for(pty, "first");
    tempdir_write("go", "");
    pty_wait_for(pty, "second");
    ck_assert(!pty_shows(pty, "first"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(the_notice_of_a_cut_logo_goes_when_there_is_room_again)
{
    write_files();

    Pty *pty = tempdir_play("cinders snow --logo art.txt");

    pty_wait_for(pty, "|_||_|");
    pty_resize(pty, 80, 2);
    pty_wait_for(pty, "logo art.txt  cut after row 2 of 3");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "|_||_|");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, "cut after"));
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(a_flood_does_not_hold_up_the_keys)
{
    Pty *pty = tempdir_play("yes flood | cinders snow --message -");

    pty_wait_for(pty, "flood");
    tempdir_quit(pty, "q");
}
END_TEST

START_TEST(live_text_cannot_come_from_the_keyboard)
{
    Pty *pty = tempdir_play("cinders snow --message -");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert_uint_eq(pty_count_sent(pty, "standard input is the terminal"), 1);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_still_shows_it, 0, COUNT_OF(shown));
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, still_overlays_send_nothing_after_the_first_frame);
    tcase_add_test(tests, live_text_follows_its_writer);
    tcase_add_test(tests, the_notice_of_a_cut_logo_goes_when_there_is_room_again);
    tcase_add_test(tests, a_flood_does_not_hold_up_the_keys);
    tcase_add_test(tests, live_text_cannot_come_from_the_keyboard);
}
