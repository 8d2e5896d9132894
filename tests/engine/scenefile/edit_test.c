/* An edit changes one line of a scene's text and nothing else. */
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *before, *assignment, *after;
} edits[] = {
    {"; top\n[emitter a]\nrate=1\nlife = 2\n", "a.rate=900",
     "; top\n[emitter a]\nrate=900\nlife = 2\n"},
    {"[emitter a]\nrate = 1      ; why", "a.rate=900", "[emitter a]\nrate = 900    ; why"},
    {"[emitter a]\nrate = 1  ; why", "a.rate=90000", "[emitter a]\nrate = 90000 ; why"},
    {"[emitter a]\nrate = 100 # why", "a.rate=9", "[emitter a]\nrate = 9 # why"},
    {"[emitter a]\nrate = 1\t; why", "a.rate=20", "[emitter a]\nrate = 20\t; why"},
    {"[Emitter A]\nColour = \"red\"", " A . color = #f80 ", "[Emitter A]\nColour = #f80"},
    {"[emitter a]\r\n  rate = 1\r\n\r\n; next\r\n[force f]", "a.life=2",
     "[emitter a]\r\n  rate = 1\r\n  life = 2\r\n\r\n; next\r\n[force f]"},
    {"[force f]", "f.type=wind", "[force f]\ntype = wind"},
    {"", "scene.trail=1", "[scene]\ntrail = 1\n"},
    {"\ufeff[force f]\n", "scene.trail=1", "\ufeff[scene]\ntrail = 1\n\n[force f]\n"},
    {"[scene]\nabout = ; none yet", "scene.about=x=y", "[scene]\nabout = x=y ; none yet"},
    {"[scene]\nabout = x", "scene.about=a ; b", "[scene]\nabout = \"a ; b\""},
    {"[emitter a]", "a.glyph=#", "[emitter a]\nglyph = \"#\""},
    {"[emitter a]\nglyph = o ; as in 'x'", "a.glyph='", "[emitter a]\nglyph = \"'\" ; as in 'x'"},
    {"[emitter a]\nglyph = o#;x\n", "a.glyph=+", "[emitter a]\nglyph = +\n"},
    {"[scene]\nabout = 'x';why", "scene.about=y", "[scene]\nabout = y ;why"},
    {"[scene]\nabout = 'x' #why", "scene.about=y", "[scene]\nabout = \"y\" #why"},
};

START_TEST(an_edit_keeps_comments_and_layout)
{
    Error error = {""};
    Scene *scene = scene_accepted(edits[_i].before);
    Scene *edited = scene_with(scene, edits[_i].assignment, &error);
    Scene *expected = scene_accepted(edits[_i].after);

    ck_assert_msg(edited, "%s", error.message);
    ck_assert_str_eq(scene_text(edited), edits[_i].after);
    ck_assert(scenes_are_same(edited, expected));
    ck_assert_str_eq(scene_text(scene), edits[_i].before);
    scene_free(scene);
    scene_free(edited);
    scene_free(expected);
}
END_TEST

static const struct {
    const char *assignment, *start;
} refusals[] = {
    {"rate=1.5", "test.ini has no parameter 'rate'; to set a key, write SECTION.KEY=VALUE"},
    {"flame.rate", "'flame.rate' is not SECTION.KEY=VALUE"},
    {"falme.rate=1", "no section is named 'falme'; did you mean 'flame'?"},
    {"flame.rat=1", "unknown key 'rat' in [emitter flame]; did you mean 'rate'?"},
    {"flame.rate=-1", "-1 is out of range for 'rate'"},
    {"flame.rate=", "'rate' has no value"},
    {"flame.rate=1\nlife = 2", "the value of 'rate' has a line break"},
    {"scene.about=x\r[emitter b]", "the value of 'about' has a line break"},
    {"scene.about=\x1b[2J", "the line contains control character 0x1b"},
    {"art.row=1", "'row' cannot be set this way"},
};

START_TEST(a_wrong_edit_gets_its_cause_and_no_place)
{
    Error error = {""};
    Scene *scene = scene_accepted("[emitter flame]\n[picture art]\nrow = 1");

    ck_assert_ptr_null(scene_with(scene, refusals[_i].assignment, &error));
    ck_assert_msg(strstr(error.message, refusals[_i].start) == error.message, "%s", error.message);
    scene_free(scene);
}
END_TEST

START_TEST(every_scene_has_the_scene_section_and_its_own)
{
    Scene *scene = scene_accepted("[emitter flame]");

    ck_assert(scene_has_section(scene, "scene.trail=1"));
    ck_assert(scene_has_section(scene, "Flame.anything=1"));
    ck_assert(!scene_has_section(scene, "flam.rate=1"));
    scene_free(scene);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_edit_keeps_comments_and_layout, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, a_wrong_edit_gets_its_cause_and_no_place, 0, COUNT_OF(refusals));
    tcase_add_test(tests, every_scene_has_the_scene_section_and_its_own);
}
