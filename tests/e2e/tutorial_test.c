/* Follows docs/tutorial.md as a reader would: joins its steps into one file and runs its commands.
 * examples_test.c plays each step on its own. */
#include "support/suite.h"
#include "support/tempdir.h"

START_TEST(the_finished_wand_plays_without_warnings_in_every_command)
{
    Result result;

    tempdir_output(SOURCE_DIR "/tools/tutorial-scene.sh >wand.ini");
    tempdir_output("sed -n '/^### 1\\./,$s/^    //p' " SOURCE_DIR "/docs/tutorial.md |"
                   "sed '/^cinders/s/$/ --print/' >commands");
    assert_contains(tempdir_read("commands"), "cinders wand+snow --print\n");
    result = tempdir_run("XDG_CONFIG_HOME=$HOME/.config sh -e commands");
    ck_assert_str_eq(result.err, "");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "petals=5");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_finished_wand_plays_without_warnings_in_every_command);
}
