/* The parameters of the built-in scenes do what they say. */
#include "player/player.h"
#include "scenefile/builtin.h"
#include "scenefile/document.h"
#include "scenefile/edit.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

START_TEST(each_parameter_is_used_and_explained)
{
    Scene *scene = scene_accepted(builtin_scenes[_i].text);
    const Document *document = scene_document(scene);
    SectionSet used = 0;

    for (size_t i = 0; i < document->entry_count; i++)
        used |= document->entries[i].params | document->entries[i].named;
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_PARAM)
            continue;

        const bool is_part_of_formulas = *document_entry(document, section, "value")->value == '{';

        ck_assert_msg(section_set_has(used, section->index) &&
                          (is_part_of_formulas || document_entry(document, section, "help")),
                      "%s: %s", builtin_scenes[_i].name, section->name);
    }
    scene_free(scene);
}
END_TEST

/* So that one --set suits every layer and every scene of a playlist that has the name. */
static const char *const shared_values[] = {
    "colors=ice",
    "colors=rainbow",
    "colors=tokyo-night",
    "colors=gold",
    "colors=navy,cyan,white",
    "colors=red or white",
    "colors=red..orange",
    "far_colors=ice",
    "speed=0.1",
    "speed=10",
    "wind=-2",
    "wind=0",
    "density=0.5",
    "density=2",
    "sparks=0",
    "letters=01",
};

START_TEST(a_parameter_of_one_name_takes_the_same_values_in_every_scene)
{
    Scene *scene = scene_accepted(builtin_scenes[_i].text);

    for (size_t i = 0; i < COUNT_OF(shared_values); i++) {
        Error error;
        const Section *own = edit_section(scene_document(scene), shared_values[i]);

        if (!scene_has_section(scene, shared_values[i]) || (own && own->kind != KIND_PARAM))
            continue;

        Scene *edited = scene_with(scene, shared_values[i], &error);

        ck_assert_msg(edited, "%s, %s: %s", builtin_scenes[_i].name, shared_values[i],
                      error.message);
        scene_free(edited);
    }
    scene_free(scene);
}
END_TEST

START_TEST(matrix_shows_only_the_letters_that_it_is_given)
{
    const View view = {80, 24, 0.5F, _i, REPERTOIRE_UNICODE, DEPTH_256, .background = INK_DEFAULT};
    Error error = {""};
    Scene *scene = scene_accepted(scene_builtin_text("matrix"));
    Player *player = player_open(scene_with(scene, "letters=01", &error), &view, 1, &error);
    size_t letters = 0;

    ck_assert_msg(player, "%s", error.message);
    player_act(player, ACT_CLICK);
    for (int frame = 0; frame < 40; frame++) {
        player_skip(player, 0.11);
        player_draw(player);

        const Grid *grid = player_cells(player);

        for (size_t i = 0; i < grid->cols * grid->rows; i++) {
            const Glyph glyph = grid->cells[i].glyph;

            if (glyph == '0' || glyph == '1')
                letters++;
            else if (glyph != ' ')
                ck_abort_msg("frame %d has U+%04X in cell %zu", frame, (unsigned)glyph, i);
        }
    }
    ck_assert_uint_gt(letters, 0);
    player_close(player);
    scene_free(scene);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_parameter_is_used_and_explained, 0, (int)builtin_scene_count);
    tcase_add_loop_test(tests, a_parameter_of_one_name_takes_the_same_values_in_every_scene, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, matrix_shows_only_the_letters_that_it_is_given, 0, GLYPH_SET_COUNT);
}
