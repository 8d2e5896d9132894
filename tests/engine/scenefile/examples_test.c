/* Checks that every example scene in the README, the docs and the manual pages loads and shows
 * particles. */
#include "base/buffer.h"
#include "player/player.h"
#include "support/suite.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { LOOKS = 12 };

static const double seconds_between_looks = 0.25;

typedef struct {
    const char *pattern;
    const char *open, *close; /* the lines around an example */
    bool is_roff;
    bool is_complete; /* every example must show particles, even one that has no emitter */
    int fewest;       /* the minimum number of examples, in case a change of markup hides them */
} Pages;

static const Pages pages[] = {
    {SOURCE_DIR "/README.md", "```ini\n", "```\n", false, false, 0},
    {SOURCE_DIR "/docs/*.md", "```ini\n", "```\n", false, false, 5},
    {SOURCE_DIR "/man/*.5", ".EX\n", ".EE\n", true, true, 25},
    {SOURCE_DIR "/man/*.[13]", ".EX\n", ".EE\n", true, false, 0},
};

static bool shows_anything(const Grid *grid)
{
    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (grid->cells[i].glyph != ' ' || grid->cells[i].background != INK_DEFAULT)
            return true;
    return false;
}

static void play(const char *place, const Buffer *text, bool is_complete)
{
    const View view = {
        80, 24, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, DEPTH_256, .background = INK_DEFAULT};
    Error error = {""};
    Scene *scene = scene_parse(place, text->bytes, text->length, &error);
    Player *player = scene ? player_open(scene, &view, 1, &error) : NULL;
    bool seen = false;

    ck_assert_msg(player, "%s", error.message);
    for (int look = 0; look < LOOKS; look++) {
        if (look == LOOKS / 2)
            player_act(player, ACT_CLICK);
        player_skip(player, seconds_between_looks);
        player_draw(player);
        seen |= player_particle_count(player) > 0 && shows_anything(player_cells(player));
    }
    ck_assert_msg(seen || (!is_complete && scene_def(scene)->emitter_count == 0),
                  "%s shows no particles", place);
    player_close(player);
}

/* The only roff escapes that a scene needs are \- and \e. */
static void add_line(Buffer *text, const char *line, bool is_roff)
{
    for (; *line; line++) {
        const bool is_escape = is_roff && line[0] == '\\' && line[1] != '\0';

        line += is_escape;
        buffer_add(text, is_escape && *line == 'e' ? "\\" : line, 1);
    }
}

/* An example with no section is not a scene, but a command or a config.ini. */
static bool is_scene(const Buffer *text)
{
    return text->length > 0 && (text->bytes[0] == '[' || strstr(text->bytes, "\n["));
}

static int play_page(const char *path, const Pages *kind)
{
    FILE *page = fopen(path, "r");
    Buffer text = {0};
    char line[1024];
    char place[1024];
    bool inside = false;
    int played = 0;

    ck_assert_ptr_nonnull(page);
    for (int number = 1; fgets(line, sizeof line, page); number++) {
        if (strcmp(line, kind->open) == 0) {
            snprintf(place, sizeof place, "%s, the example at line %d", path, number);
            buffer_clear(&text);
            inside = true;
        } else if (inside && strcmp(line, kind->close) == 0) {
            if (is_scene(&text))
                play(place, &text, kind->is_complete);
            played += is_scene(&text);
            inside = false;
        } else if (inside) {
            add_line(&text, line, kind->is_roff);
        }
    }
    buffer_free(&text);
    fclose(page);
    return played;
}

START_TEST(every_example_scene_plays)
{
    glob_t found = {0};
    int played = 0;

    glob(pages[_i].pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        played += play_page(found.gl_pathv[i], &pages[_i]);
    globfree(&found);
    ck_assert_int_ge(played, pages[_i].fewest);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_example_scene_plays, 0, COUNT_OF(pages));
}
