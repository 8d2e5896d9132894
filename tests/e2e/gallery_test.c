/* The script that makes the gallery, with a stand-in for the program. */
#include "support/suite.h"
#include "support/tempdir.h"

#define GALLERY(scenes)                                                                   \
    "SEED=1 SIZE=9x9 MOMENTS=b:5 OPTIONS=c:-x SPECIMEN=a SCENES='" scenes "' " SOURCE_DIR \
    "/tools/gallery.sh ./program scratch docs"

/* The mock program writes its arguments in place of a picture. Stills exist for `a`, for `b` and
 * for a scene that has been removed, but not for `c`. */
static void set_up(void)
{
    tempdir_write("program", "#!/bin/bash\n"
                             "[ $1 = --list ] || exec echo \"${*:1:$#-2}\" >\"${!#}\"\n"
                             "echo 'a  sky  One in the sky'\n"
                             "echo 'b  sky  Another'\n"
                             "echo 'c  sea  One in the sea'\n");
    tempdir_output("chmod +x program; mkdir -p docs/pictures/scenes; cd docs/pictures;"
                   "for file in cinders.webp scenes/a.png scenes/b.png scenes/gone.png; do"
                   "    echo old >$file;"
                   "done");
}

START_TEST(only_named_and_missing_stills_are_taken)
{
    set_up();
    tempdir_output(GALLERY("b"));
    ck_assert_str_eq(tempdir_output("cd docs/pictures; grep '' *.* glyphs/oct* scenes/*"),
                     "cinders.webp:old\n"
                     "layers.png:campfire+snow --size 9x9 --seconds 3 --seed 1\n"
                     "tutorial.png:scratch/wand.ini --size 9x9 --seconds 2.7 --seed 1\n"
                     "glyphs/octants.png:a --size 50x18 --glyphs octants --seconds 3 --seed 1\n"
                     "scenes/a.png:old\n"
                     "scenes/b.png:b --size 9x9 --seconds 5 --seed 1\n"
                     "scenes/c.png:c --size 9x9 --seconds 3 -x --seed 1\n");
}
END_TEST

START_TEST(the_animation_is_the_whole_demo_with_a_bound_on_its_size)
{
    set_up();
    tempdir_output(GALLERY(""));
    tempdir_output("grep '^demo --once .*--bandwidth' docs/pictures/cinders.webp");
}
END_TEST

START_TEST(the_page_has_contents_and_a_heading_for_each_group)
{
    set_up();
    tempdir_output(GALLERY("b"));
    ck_assert_str_eq(tempdir_output("grep -E '^(##|[|] .*#)' docs/gallery.md"),
                     "| [sky](#sky-scenes) | [a](#a), [b](#b) |\n"
                     "| [sea](#sea-scenes) | [c](#c) |\n"
                     "## Sky scenes\n### a\n### b\n## Sea scenes\n### c\n## Glyph sets\n"
                     "## How the pictures are made\n");
    assert_contains(tempdir_read("docs/gallery.md"), "\nOne in the sea.\n");
}
END_TEST

START_TEST(an_unknown_name_is_refused_and_nothing_changes)
{
    set_up();
    assert_contains(tempdir_output("! " GALLERY("b sky") " 2>&1"), "there is no scene 'sky'");
    ck_assert_str_eq(tempdir_output("find docs -type f | xargs cat | xargs"), "old old old old\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, only_named_and_missing_stills_are_taken);
    tcase_add_test(tests, the_animation_is_the_whole_demo_with_a_bound_on_its_size);
    tcase_add_test(tests, the_page_has_contents_and_a_heading_for_each_group);
    tcase_add_test(tests, an_unknown_name_is_refused_and_nothing_changes);
}
