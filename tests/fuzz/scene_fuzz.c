/* Any bytes, read as a scene, are either refused in one printable line or play. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "base/random.h"
#include "player/player.h"
#include "scenefile/keys.h"
#include "support/picture_files.h"

#include <sys/stat.h>

#define SCRATCH BUILD_DIR "/scratch"

enum { FRAMES = 8, QUESTIONS_PER_FRAME = 2 };

static const View views[] = {
    {24, 8, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, DEPTH_256, .background = INK_DEFAULT},
    {9, 13, 0.4F, GLYPHS_ASCII, REPERTOIRE_ASCII, DEPTH_MONO, .background = INK_DEFAULT},
    {1, 1, 0.5F, GLYPHS_BRAILLE, REPERTOIRE_UNICODE, DEPTH_TRUE, .background = INK_EXACT},
    {12, 5, 0.5F, GLYPHS_OCTANTS, REPERTOIRE_UNICODE, DEPTH_256, .own_background = {40, 42, 54}},
    {40, 2, 0.6F, GLYPHS_BLOCKS, REPERTOIRE_CONSOLE, DEPTH_8, .background = INK_DEFAULT},
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc, (void)argv;
    mkdir(SCRATCH, 0700);

    Buffer picture = picture_gif();
    FILE *file = fopen(SCRATCH "/a.gif", "wb");

    if (file) {
        fwrite(picture.bytes, picture.length, 1, file);
        fclose(file);
    }
    buffer_free(&picture);
    return 0;
}

/* Formulas of the scene as a whole and of a particle, many of which leave all ranges. */
static const char *const formulas[] = {
    "{t}",
    "{sin(9 * t)}",
    "{-1e30 * t}",
    "{(1)/(t - t)}",
    "{sqrt(0.5 - t)}",
    "{exp(99 * t)}",
    "{bass}",
    "{band(t)}",
    "{pointer_x * width}",
    "{2 * pi}",
    "{u}",
    "{random(1) - 0.5}",
    "{(1)/x}",
    "{log(vy)}",
    "{1e30 * i}",
    "{noise(x, y, age)}",
    "{progress - z}",
};

static void invent_number(Random *random, const Key *key, Buffer *line)
{
    const float ends[] = {key->range.least, key->range.most, 1e-30F, 1};

    if (random_index(random, 3) == 0 || key->type == KEY_FORMULAS)
        buffer_add_string(line, formulas[random_index(random, COUNT_OF(formulas))]);
    else
        buffer_format(line, "%g", (double)ends[random_index(random, COUNT_OF(ends))]);
}

/* A key with one of its words, or with formulas or numbers at the ends of its range. */
static void invent_line(Random *random, Buffer *line)
{
    const KeyTable *table = &key_tables[random_index(random, KIND_COUNT)];
    const Key *key = &table->keys[random_index(random, table->key_count)];
    const bool has_y = key->type == KEY_VECTOR || key->type == KEY_SIZE || key->type == KEY_PLACE ||
                       key->type == KEY_FORMULAS;
    const bool has_z = (key->has_depth || key->type == KEY_FORMULAS) && random_index(random, 2);
    size_t words = 0;

    while (key->words && key->words[words].text)
        words++;
    buffer_format(line, "%s = ", key->name);
    if (words > 0 && !(key->per_particle && random_index(random, 2)))
        buffer_add_string(line, key->words[random_index(random, words)].text);
    else
        invent_number(random, key, line);
    for (int axis = 0; axis < has_y + has_z; axis++) {
        buffer_add_string(line, ", ");
        invent_number(random, key, line);
    }
    buffer_add_string(line, "\n");
}

/* Changing bytes seldom gives a scene that is accepted, so half the changes add a whole line. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Random random = {seed};
    Buffer line = {0};
    size_t at = random_index(&random, size + 1);

    while (at > 0 && data[at - 1] != '\n')
        at--;
    invent_line(&random, &line);
    if (random_index(&random, 2) && size + line.length <= max_size) {
        memmove(data + at + line.length, data + at, size - at);
        memcpy(data + at, line.bytes, line.length);
        size += line.length;
    } else {
        size = LLVMFuzzerMutate(data, size, max_size);
    }
    buffer_free(&line);
    return size;
}

/* Counts work and not time, so that a finding repeats on any machine. */
static bool has_worked_enough(void *questions)
{
    return ++*(size_t *)questions >= QUESTIONS_PER_FRAME;
}

static void check_grid(const Grid *grid, const View *view)
{
    REQUIRE(grid->cols == view->cols && grid->rows == view->rows);
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            const Glyph glyph = grid_at(grid, col, row)->glyph;

            REQUIRE(is_harmless(glyph));
            REQUIRE(view->repertoire != REPERTOIRE_ASCII || glyph <= '~');
            if (glyph_width(glyph) == 2) {
                col++;
                REQUIRE(col < grid->cols && grid_at(grid, col, row)->glyph == GLYPH_NONE);
            }
        }
    }
}

static void play(Scene *scene, size_t variant)
{
    const View *view = &views[variant % COUNT_OF(views)];
    size_t questions = 0;
    Error error;
    Player *player = player_open(scene, view, 1, &error);

    REQUIRE(player);
    player_set_interrupt(player, has_worked_enough, &questions);
    for (size_t frame = 0; frame < FRAMES; frame++) {
        questions = 0;
        if (frame == FRAMES - 2) {
            view = &views[(variant + 1) % COUNT_OF(views)];
            REQUIRE(player_set_view(player, view, &error));
        }
        if (frame % 2) {
            player_point(player, (ScreenPoint){(float)frame, 0.5F});
            player_act(player, (Act)(frame / 2));
        }
        player_advance(player, frame == FRAMES / 2 ? 1 : 0.05);
        player_draw(player);
        check_grid(player_cells(player), view);
    }
    player_close(player);
}

static void check_refusal(const Error *error)
{
    Error printable = *error;

    glyph_make_printable(printable.message);
    REQUIRE(*error->message && strcmp(printable.message, error->message) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(larger(size, 1), 1);
    Error error = {0};

    /* Without a slash, a scene can name no file outside its own folder. One after a bracket may
     * divide, since no folder there has a name that ends in one. */
    REQUIRE(text);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(data[i] == '/' && (i == 0 || data[i - 1] != ')') ? '_' : data[i]);

    Scene *scene = scene_parse(SCRATCH "/fuzz.ini", text, size, &error);

    free(text);
    if (!scene) {
        check_refusal(&error);
        return 0;
    }

    const char *dump = scene_text(scene);
    Scene *again = scene_parse(SCRATCH "/fuzz.ini", dump, strlen(dump), &error);

    REQUIRE(again);
    scene_free(again);
    play(scene, size);
    return 0;
}
