/* What a build for another system asks of that system. $CINDERS is the command that runs it. */
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdlib.h>

static Pty *play(const char *arguments)
{
    Buffer command = {0};

    buffer_format(&command, "exec %s %s", getenv("CINDERS"), arguments);

    Pty *pty = tempdir_play(command.bytes);

    buffer_free(&command);
    return pty;
}

/* Neither that date nor a position in a folder of ext4 fits in 32 bits. */
START_TEST(the_users_scenes_are_found)
{
    tempdir_write_scene("cinders/scenes/mine.ini", "@");
    tempdir_output("touch -t 204001010000 cinders/scenes/mine.ini");
    assert_contains(tempdir_output("$CINDERS --list"), "\nmine");
    assert_contains(tempdir_output("$CINDERS mine --print"), "@");
}

START_TEST(a_scene_plays_and_follows_its_file)
{
    tempdir_write_scene("mine.ini", "@");

    Pty *pty = play("mine.ini");

    pty_wait_for(pty, "@");
    tempdir_write_scene("mine.ini", "%");
    pty_wait_for(pty, "%");
    tempdir_quit(pty, "q");
}

START_TEST(a_command_gives_its_output_and_status)
{
    Pty *pty = play("fountain -- sh -c 'echo first; until [ -e go ]; do sleep 0.05; done; exit 7'");

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049) && pty_shows(pty, "first"));
    tempdir_write("go", "");
    ck_assert_int_eq(pty_wait_for_exit(pty), 7);
    ck_assert(pty_shows(pty, "first"));
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

START_TEST(a_picture_looks_as_it_does_here)
{
    tempdir_output("set -- --print --seed 7 --image " SOURCE_DIR "/docs/pictures/cinders.webp;"
                   "cinders \"$@\" >here && $CINDERS \"$@\" >there && cmp here there");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_users_scenes_are_found);
    tcase_add_test(tests, a_scene_plays_and_follows_its_file);
    tcase_add_test(tests, a_command_gives_its_output_and_status);
    tcase_add_test(tests, a_picture_looks_as_it_does_here);
}
