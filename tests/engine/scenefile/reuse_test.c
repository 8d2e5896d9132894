/* `$NAME` and `like` say what the same file would say if it were written out. */
#include "scenefile/edit.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

static const char *value_of(const Scene *scene, const char *section, const char *key)
{
    const Document *document = scene_document(scene);

    return document_entry(document, document_section(document, section), key)->value;
}

static const struct {
    const char *params, *written, *meant;
} replacements[] = {
    {"[param a]\nvalue = 1", "x $a y $a$a", "x 1 y 11"},
    {"[param a]\nvalue = 1", "$ab $a_ $b $ $$a $", "$ab $a_ $b $ $1 $"},
    {"[param a]\nvalue = 1\n[param ab]\nvalue = 2", "$a $ab $abc", "1 2 $abc"},
    {"[param a]\nvalue = 1\n[param a-b]\nvalue = 2", "$a-b $a-c $a-$a $a..$a%", "2 1-c 1-1 1..1%"},
    {"[param a]\nvalue = 1", "${a}b ${ab} ${a", "1b ${ab} ${a"},
    {"[param Size]\nvalue = Big", "$size $SIZE", "Big Big"},
    {"[param a]\nvalue = \"x ; y # 'z'\" ; why", "$a ; comment", "x ; y # 'z'"},
    {"[param a]\nvalue = #f80, #fff ; why", "$a", "#f80, #fff"},
    {"[param a]\nvalue = \"\"", "<$a>", "<>"},
    {"[param a]\nvalue = $b$b\n[param b]\nvalue = $c.\n[param c]\nvalue = 3", "$a", "3.3."},
    {"[param a]\nvalue = $\n[param b]\nvalue = a", "$a$b", "$a"},
    {"[param a]\nvalue = 1\nhelp = Sets $a\n[param b]\nlike = a", "$b", "1"},
    {"[emitter a]", "$a", "$a"},
};

START_TEST(only_a_declared_name_is_replaced)
{
    Buffer text = {0};

    buffer_format(&text, "[scene]\nabout = %s\n%s", replacements[_i].written,
                  replacements[_i].params);

    Scene *scene = scene_accepted(text.bytes);

    ck_assert_str_eq(scene_def(scene)->about, replacements[_i].meant);
    scene_free(scene);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *short_form, *long_form;
} spellings[] = {
    {"[emitter a]\nrate = 5\nalpha = 0.5\n[emitter b]\nalpha = 0.2\nlike = A",
     "[emitter a]\nrate = 5\nalpha = 0.5\n[emitter b]\nrate = 5\nalpha = 0.2"},
    {"[force a]\nlike = b\ngust = 1\n[force b]\nlike = c\ngust = 2\n[force c]\ntype = wind",
     "[force a]\ntype = wind\ngust = 1\n[force b]\ntype = wind\ngust = 2\n[force c]\ntype = wind"},
    {"[obstacle a]\nspin = 9\n[obstacle b]\nlike = a",
     "[obstacle a]\nspin = 9\n[obstacle b]\nspin = 9"},
    {"[action a]\nwhen = click\n[action b]\nlike = a",
     "[action a]\nwhen = click\n[action b]\nwhen = click"},
    {"[follow a]\nsmooth = 2\n[follow b]\nlike = a",
     "[follow a]\nsmooth = 2\n[follow b]\nsmooth = 2"},
    {"[emitter a]\nglyph = x\nmax = 9\n[emitter b]\nlike = a\nmax = auto",
     "[emitter a]\nglyph = x\nmax = 9\n[emitter b]\nglyph = x"},
    {"[emitter a]\nlike = nothing", "[emitter a]"},
    {"[param p]\nvalue = a\n[param n]\nvalue = 7\n[emitter a]\nburst = $n..9\n[emitter b]\nlike = "
     "$p",
     "[emitter a]\nburst = 7..9\n[emitter b]\nburst = 7..9"},
};

START_TEST(a_section_has_every_key_of_its_model_unless_it_sets_it)
{
    Scene *scene = scene_accepted(spellings[_i].short_form);
    Scene *expected = scene_accepted(spellings[_i].long_form);

    ck_assert(scenes_are_same(scene, expected));
    scene_free(scene);
    scene_free(expected);
}
END_TEST

static void check_entries(const Scene *scene, const char *name, const char *expected)
{
    const Document *document = scene_document(scene);
    const Section *section = document_section(document, name);
    Buffer list = {0};

    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];

        buffer_format(&list, entry->inherited ? "(%s)" : "[%s]", entry->value);
    }
    ck_assert_str_eq(list.bytes, expected);
    buffer_free(&list);
}

START_TEST(rows_are_inherited_all_or_none)
{
    Scene *scene = scene_accepted("[picture a]\nrow = 1\nrow = 11\ncolors = red\n"
                                  "[picture b]\nlike = a\ncolors = blue\n"
                                  "[picture c]\nlike = a\nrow = 111");

    check_entries(scene, "b", "(1)(11)[a][blue]");
    check_entries(scene, "c", "(red)[a][111]");
    scene_free(scene);
}
END_TEST

START_TEST(a_layer_adds_to_the_sets_that_it_inherits_unless_it_names_its_own_scene)
{
    Scene *scene = scene_accepted("[param p]\nvalue = snow\n"
                                  "[layer a]\nscene = $p\nset = scene.about=$p\n"
                                  "[layer b]\nlike = a\nset = scene.wind=1\n"
                                  "[layer c]\nlike = b\nscene = rain");

    check_entries(scene, "b", "(snow)(scene.about=snow)[a][scene.wind=1]");
    check_entries(scene, "c", "[b][rain]");
    scene_free(scene);
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *cause;
} faults[] = {
    {"[emitter a]\nlike = a", 2, "'like' forms a cycle, a -> a"},
    {"[force z]\nlike = a\n[force a]\nlike = b\n[force b]\nlike = a", 6, "cycle, a -> b -> a;"},
    {"[emitter near]\n[emitter b]\nlike = naer", 3,
     "no emitter is named 'naer'; did you mean 'near'?"},
    {"[force a]\n[emitter b]\nlike = a", 3, "[emitter b] cannot be like [force a]"},
    {"[emitter b]\nlike =", 2, "'like' has no value"},
    {"[scene]\nlike = a", 2, "unknown key 'like' in [scene]"},
    {"[emitter a]\nliek = b", 2, "did you mean 'like'?"},
    {"[param a]\nhelp = x", 1, "[param a] has no value"},
    {"[param a]\nvalue = $b\n[param b]\nvalue = x $a", 4, "cycle, a -> b -> a;"},
    {"[param a]\nlike = $a", 2, "cycle, a -> a;"},
    {"[param a]\nvalue = 1\n[emitter a]", 3, "[param a] is already on line 1"},
    {"[param size]\nvalue = 1\n[emitter a]\nrate = $siez", 4,
     "unknown parameter '$siez'; did you mean 'size'?"},
    {"[param n]\nvalue = -1\n[emitter a]\nrate = $n", 4,
     "in [emitter a], with $n on line 2: -1 is out of range for 'rate'"},
    {"[param n]\nvalue =\n[emitter a]\nglyph = $n", 4,
     "'glyph' has no value, because its parameter is empty"},
    {"[force a]\ntype = spring\nat = home\n[force b]\nlike = a\ntype = wind", 3,
     "in [force b], which inherits this line through 'like' on line 5: only a spring"},
    {"[param f]\nvalue = /no/such.png\n[picture a]\nfile = $f", 4,
     "with $f on line 2: /no/such.png"},
};

START_TEST(a_fault_gets_its_line_and_what_led_there)
{
    scene_refused_at(faults[_i].text, faults[_i].line, faults[_i].cause);
}
END_TEST

START_TEST(parameters_that_double_each_other_stop_at_the_limit_of_a_value)
{
    Buffer text = {0};

    buffer_add_string(&text, "[param p0]\nvalue = x\n");
    for (int i = 1; i < MAX_SECTIONS; i++)
        buffer_format(&text, "[param p%d]\nvalue = $p%d$p%d\n", i, i - 1, i - 1);
    scene_refused_at(text.bytes, 2 * 13 + 2, "are replaced; use at most 4096 bytes");
    buffer_free(&text);
}
END_TEST

START_TEST(all_replaced_values_together_stop_at_the_limit_of_a_file)
{
    Buffer text = {0};

    buffer_format(&text, "[param p]\nvalue = %0*d\n", MAX_VALUE_BYTES, 0);
    for (int i = 0; i <= MAX_FILE_BYTES / MAX_VALUE_BYTES; i++)
        buffer_format(&text, i % 100 ? "row = $p\n" : "[picture a%d]\nrow = $p\n", i);
    ck_assert_ptr_nonnull(strstr(scene_refused(text.bytes).message, "1048576 bytes in total"));
    buffer_free(&text);
}
END_TEST

#define PARAM "[param letters]\nvalue = ab ; why\n"
#define NEAR "[emitter near]\nglyph = $letters ; these\nrate = 1\n"
#define FAR "[emitter far]\nlike = near"

static const struct {
    const char *assignment, *after;
} edits[] = {
    {"letters=01", "[param letters]\nvalue = 01 ; why\n" NEAR FAR},
    {" Letters = 0.1=#", "[param letters]\nvalue = 0.1=# ; why\n" NEAR FAR},
    {"letters=; #", "[param letters]\nvalue = \"; #\" ; why\n" NEAR FAR},
    {"letters.value=01", "[param letters]\nvalue = 01 ; why\n" NEAR FAR},
    {"far.rate=2", PARAM NEAR FAR "\nrate = 2"},
    {"far.glyph=x$letters", PARAM NEAR FAR "\nglyph = x$letters"},
    {"far.like=nothing", PARAM NEAR "[emitter far]\nlike = nothing"},
    {"near.rate=2", PARAM "[emitter near]\nglyph = $letters ; these\nrate = 2\n" FAR},
};

START_TEST(an_edit_changes_a_line_of_the_section_that_it_names)
{
    Error error = {""};
    Scene *scene = scene_accepted(PARAM NEAR FAR);
    Scene *edited = scene_with(scene, edits[_i].assignment, &error);

    ck_assert_msg(edited, "%s", error.message);
    ck_assert_str_eq(scene_text(edited), edits[_i].after);
    scene_free(scene);
    scene_free(edited);
}
END_TEST

static const struct {
    const char *assignment, *start;
} refusals[] = {
    {"leters=01", "test.ini has no parameter 'leters'; did you mean 'letters'?"},
    {"near=1",
     "test.ini has no parameter 'near'; choose from letters; to set a key, write SECTION.KEY"},
    {"trail=1", "test.ini has no parameter 'trail'; did you mean 'scene.trail'?"},
    {"letters=", "in [emitter near], with $letters: 'glyph' has no value"},
    {"letters=$letters", "the parameters form a cycle"},
    {"=1", "'=1' is not SECTION.KEY=VALUE or PARAMETER=VALUE"},
};

START_TEST(a_wrong_parameter_gets_its_cause_after_other_edits_too)
{
    Error error = {""};
    Scene *scene = scene_accepted(PARAM NEAR FAR);
    Scene *edited = scene_with(scene, "scene.glow=1", &error);

    ck_assert_ptr_null(scene_with(edited, refusals[_i].assignment, &error));
    ck_assert_msg(strstr(error.message, refusals[_i].start) == error.message, "%s", error.message);
    scene_free(scene);
    scene_free(edited);
}
END_TEST

START_TEST(an_entry_tells_how_it_was_written_and_whether_here)
{
    Scene *scene = scene_accepted(PARAM NEAR FAR);
    const Document *document = scene_document(scene);
    const Entry *glyph = document_entry(document, document_section(document, "far"), "glyph");

    ck_assert(glyph->inherited);
    ck_assert_str_eq(glyph->written, "$letters");
    ck_assert_str_eq(value_of(scene, "far", "glyph"), "ab");
    ck_assert_ptr_null(edit_written(document, "far.glyph=x"));
    ck_assert_uint_eq(edit_written(document, "near.glyph=x")->line.number, 4);
    ck_assert_uint_eq(edit_written(document, "letters=x")->line.number, 2);
    ck_assert(scene_has_section(scene, "letters=x"));
    ck_assert(!scene_has_section(scene, "near=x"));
    scene_free(scene);
}
END_TEST

START_TEST(setting_a_parameter_makes_its_picture_again)
{
    Scene *scene = scene_accepted("[param p]\nvalue = a\n[picture title]\nbanner = $p");
    Scene *edited = scene_with(scene, "p=b", &(Error){0});

    ck_assert_ptr_ne(scene_def(edited)->pictures[0].source, scene_def(scene)->pictures[0].source);
    scene_free(scene);
    scene_free(edited);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_a_declared_name_is_replaced, 0, COUNT_OF(replacements));
    tcase_add_loop_test(tests, a_section_has_every_key_of_its_model_unless_it_sets_it, 0,
                        COUNT_OF(spellings));
    tcase_add_test(tests, rows_are_inherited_all_or_none);
    tcase_add_test(tests, a_layer_adds_to_the_sets_that_it_inherits_unless_it_names_its_own_scene);
    tcase_add_loop_test(tests, a_fault_gets_its_line_and_what_led_there, 0, COUNT_OF(faults));
    tcase_add_test(tests, parameters_that_double_each_other_stop_at_the_limit_of_a_value);
    tcase_add_test(tests, all_replaced_values_together_stop_at_the_limit_of_a_file);
    tcase_add_loop_test(tests, an_edit_changes_a_line_of_the_section_that_it_names, 0,
                        COUNT_OF(edits));
    tcase_add_loop_test(tests, a_wrong_parameter_gets_its_cause_after_other_edits_too, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, an_entry_tells_how_it_was_written_and_whether_here);
    tcase_add_test(tests, setting_a_parameter_makes_its_picture_again);
}
