/* How a logo looks in each built-in scene that forms a text, as a screensaver and below a prompt.
 */
#include "scenefile/builtin.h"

#include "base/buffer.h"
#include "scenefile/pictures.h"
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { LOGO_COLS = 34, LOGO_ROWS = 5, LOOKS_A_SECOND = 5 };

static const char *const logo[LOGO_ROWS] = {
    "      _           _               ",    "  ___(_)_ __   __| | ___ _ __ ___ ",
    " / __| | '_ \\ / _` |/ _ \\ '__/ __|",  "| (__| | | | | (_| |  __/ |  \\__ \\",
    " \\___|_|_| |_|\\__,_|\\___|_|  |___/",
};

static const uint8_t orange = 208, white = 231; /* among the 256 colours */

static const struct {
    size_t cols, rows;
} screens[] = {{80, 24}, {200, 55}};

/* The logo's letters in one frame. */
typedef struct {
    size_t all, standing;
    size_t own_color; /* of those that stand */
    size_t glared;    /* cells of its box with a bright ground */
    size_t drowned;   /* letters that stand in such a cell, or beside one */
    uint64_t colors;  /* a hash of theirs */
} LogoLook;

typedef struct {
    Source *source;
    const Source *sources[1];
    Player *player;
} LogoPlay;

static bool forms_a_text(const char *text)
{
    Scene *scene = scene_accepted(text);
    const SceneDef *def = scene_def(scene);
    const bool forms = scene_def_picture_emitter(def) && !pictures_tell_time(def) &&
                       def->layer_count == 0 && def->obstacle_count == 0;

    scene_free(scene);
    return forms;
}

static void start(LogoPlay *play, const char *scene, const View *view, PlayMode mode, uint8_t ink)
{
    Buffer text = {0};

    buffer_format(&text, "\033[38;5;%dm", (int)ink);
    for (size_t row = 0; row < LOGO_ROWS; row++)
        buffer_format(&text, "%s\n", logo[row]);
    play->source = source_from_logo(text.bytes, text.length, TEXT_CENTRED, &(Error){""});
    play->sources[0] = play->source;
    play->player = fixture_open_seeded(view, scene, 1);
    player_set_mode(play->player, mode);
    ck_assert(player_set_sources(play->player, play->sources, 1, &(Error){""}));
    buffer_free(&text);
}

static void stop(LogoPlay *play)
{
    player_close(play->player);
    source_free(play->source);
}

/* Only a cell's ground counts: a spark or a letter beside another does not drown it. */
static bool glares(const Cell *cell)
{
    const bool is_block = cell->glyph >= U'▀' && cell->glyph <= U'▟';
    const Cell ground = is_block ? *cell : cell_blank(cell->background);

    return rgba_brightness(perceived_color(&ground)) > 0.05F;
}

static LogoLook look_at(const Grid *grid)
{
    const size_t left = (grid->cols - LOGO_COLS) / 2;
    const size_t top = (grid->rows - LOGO_ROWS) / 2;
    LogoLook look = {0};

    for (size_t i = 0; i < (size_t)LOGO_ROWS * LOGO_COLS; i++) {
        const char letter = logo[i / LOGO_COLS][i % LOGO_COLS];
        const Cell *cell = grid_at(grid, left + i % LOGO_COLS, top + i / LOGO_COLS);

        look.all += letter != ' ';
        look.glared += glares(cell);
        if (letter == ' ' || cell->glyph != (Glyph)letter)
            continue;
        look.standing++;
        look.own_color += cell->foreground == ink_indexed(orange);
        look.drowned += glares(cell - 1) || glares(cell) || glares(cell + 1);
        look.colors = 31 * look.colors + cell->foreground;
    }
    return look;
}

START_TEST(between_rounds_it_shimmers_and_keeps_its_own_colour)
{
    const Builtin *scene = &builtin_scenes[_i];

    for (size_t i = 0; forms_a_text(scene->text) && i < COUNT_OF(screens); i++) {
        const View view = fixture_view(screens[i].cols, screens[i].rows);
        size_t whole = 0, own_color = 0, letters = 0, still = 0;
        uint64_t colors = 0;
        LogoPlay play;

        start(&play, scene->text, &view, PLAY_REPEAT, orange);
        for (int n = 0; n < 10 * LOOKS_A_SECOND; n++) {
            const LogoLook look = look_at(fixture_frame(play.player, 1.0 / LOOKS_A_SECOND));
            const bool is_whole = look.standing == look.all;

            whole += is_whole;
            own_color += is_whole ? look.own_color : 0;
            letters += is_whole ? look.all : 0;
            still = is_whole && look.colors == colors ? still + 1 : 0;
            colors = look.colors;
            ck_assert_msg(2 * still < (size_t)3 * LOOKS_A_SECOND, "%s is a still at %.1f s",
                          scene->name, (double)n / LOOKS_A_SECOND);
        }
        ck_assert_msg(whole >= (size_t)2 * LOOKS_A_SECOND, "%s stands for %zu looks", scene->name,
                      whole);
        ck_assert_msg(2 * own_color > letters, "%s: %zu of %zu letters have their colour",
                      scene->name, own_color, letters);
        stop(&play);
    }
}

START_TEST(a_white_logo_shimmers_too)
{
    const Builtin *scene = &builtin_scenes[_i];
    const View view = fixture_view(80, 24);
    size_t changes = 0;
    LogoLook last = {0};
    LogoPlay play;

    if (!forms_a_text(scene->text) && strcmp(scene->name, "settle") != 0)
        return;
    start(&play, scene->text, &view, PLAY_REPEAT, white);
    for (int n = 0; n < 10 * LOOKS_A_SECOND; n++) {
        const LogoLook look = look_at(fixture_frame(play.player, 1.0 / LOOKS_A_SECOND));

        changes +=
            look.standing == look.all && last.standing == look.all && look.colors != last.colors;
        last = look;
    }
    ck_assert_msg(changes > LOOKS_A_SECOND, "%s changes %zu times", scene->name, changes);
    stop(&play);
}

/* Flames may hide the letters that they are taking away, so only a text that grows is judged.
 * A wave lies over what it has yet to uncover, so there only the uncovered letters are. */
START_TEST(in_eight_rows_no_glow_blots_out_the_letters_as_they_form)
{
    const Builtin *scene = &builtin_scenes[_i];
    const View view = fixture_view(80, 8);
    const bool uncovers = strcmp(scene->name, "wave") == 0;
    size_t fewest = SIZE_MAX, worst = 0;
    LogoLook look = {0};
    LogoPlay play;

    if (!forms_a_text(scene->text))
        return;
    start(&play, scene->text, &view, PLAY_ONCE, orange);
    for (int n = 0; n < 100 && !player_is_finished(play.player); n++) {
        look = look_at(fixture_frame(play.player, 0.1));
        worst = look.standing <= fewest ? 0 : larger(worst, uncovers ? look.drowned : look.glared);
        fewest = smaller(fewest, look.standing);
    }
    ck_assert_msg(10 * worst <= (size_t)LOGO_COLS * LOGO_ROWS, "%s blots out %zu cells",
                  scene->name, worst);
    ck_assert_msg(look.own_color == look.all, "%s ends on %zu letters of %zu", scene->name,
                  look.own_color, look.all);
    stop(&play);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_white_logo_shimmers_too, 0, (int)builtin_scene_count);
    tcase_add_loop_test(tests, between_rounds_it_shimmers_and_keeps_its_own_colour, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, in_eight_rows_no_glow_blots_out_the_letters_as_they_form, 0,
                        (int)builtin_scene_count);
}
