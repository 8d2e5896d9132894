/* Checks that cinders-scene(5) agrees with the table of keys, and that each of its chapters on a
 * kind of section begins with an example. */
#include "base/buffer.h"
#include "scene/glyph_set.h"
#include "scenefile/keys.h"
#include "scenefile/lexer.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static const char *const headings[KIND_COUNT] = {
    [KIND_SCENE] = ".SH SCENE KEYS\n",     [KIND_EMITTER] = ".SH EMITTER KEYS\n",
    [KIND_FORCE] = ".SH FORCE KEYS\n",     [KIND_ACTION] = ".SH ACTION KEYS\n",
    [KIND_FOLLOW] = ".SH FOLLOW KEYS\n",   [KIND_OBSTACLE] = ".SH OBSTACLE KEYS\n",
    [KIND_PICTURE] = ".SH PICTURE KEYS\n", [KIND_LAYER] = ".SH LAYER KEYS\n",
    [KIND_PARAM] = ".SH PARAMETER KEYS\n", [KIND_CAMERA] = ".SH CAMERA KEYS\n",
    [KIND_LINK] = ".SH LINK KEYS\n",
};

static const char *const forms[KEY_FORMAT + 1] = {
    [KEY_SPAN] = "range",          [KEY_VARIED] = "number, range or choice",
    [KEY_CURVE] = "stops",         [KEY_VECTOR] = "x, y",
    [KEY_SIZE] = "size",           [KEY_PLACE] = "place",
    [KEY_POINTS] = "points",       [KEY_GRADIENT] = "colour stops",
    [KEY_PATHS] = "keys",          [KEY_WORDS] = "list",
    [KEY_EMITTERS] = "list",       [KEY_TRIGGERS] = "triggers",
    [KEY_TURNS] = "lists in turn", [KEY_COUNTERS] = "list",
};

static FILE *open_page(void)
{
    FILE *page = fopen(SOURCE_DIR "/man/cinders-scene.5", "r");

    ck_assert_ptr_nonnull(page);
    return page;
}

/* Returns the tags of the .TP paragraphs under a heading, without their markup. Each tag has a
 * newline before it and after it. */
static Buffer read_tags(const char *heading)
{
    FILE *page = open_page();
    Buffer tags = {0};
    char line[256];
    bool inside = false;

    buffer_add_string(&tags, "\n");
    while (fgets(line, sizeof line, page)) {
        if (strncmp(line, ".SH", 3) == 0)
            inside = strcmp(line, heading) == 0;
        if (!inside || strcmp(line, ".TP\n") != 0 || !fgets(line, sizeof line, page))
            continue;
        for (const char *byte = line + strcspn(line, " ") + 1; *byte; byte++)
            if (*byte != '\\' && *byte != '"' && !(byte[0] == ' ' && byte[1] == '"'))
                buffer_add(&tags, byte, 1);
    }
    fclose(page);
    return tags;
}

static void add_item(Buffer *list, const char *separator, const char *item)
{
    buffer_format(list, "%s%s", list->length > 0 ? separator : "", item);
}

static void describe_values(const Key *key, Buffer *note)
{
    if (forms[key->type])
        buffer_add_string(note, forms[key->type]);
    if (key->range.least < key->range.most) {
        char number[NUMBER_BYTES];

        add_item(note, "; ", lexer_format_number(key->range.least, number));
        add_item(note, " to ", lexer_format_number(key->range.most, number));
    }
    if (*unit_name(key->unit))
        add_item(note, " ", unit_name(key->unit));
    for (const NamedNumber *name = key->numbers; name && name->text; name++)
        if (name == key->numbers || name->value != name[-1].value)
            add_item(note, ", ", name->text);
    for (size_t set = GLYPHS_AUTO + 1; key->type == KEY_GLYPH_SET && set < GLYPH_SET_COUNT; set++)
        add_item(note, ", ", glyph_sets[set].name);
    for (const Word *word = key->words; word && word->text; word++)
        if (word == key->words || word->value != word[-1].value)
            add_item(note, word == key->words ? "; " : ", ", word->text);
}

/* Returns the tag that a key should have, between newlines. */
static Buffer tag_for(const Key *key)
{
    Buffer note = {0};
    Buffer tag = {0};

    describe_values(key, &note);
    buffer_format(&tag, "\n%s%s%s", key->name, *key->fallback ? " = " : "", key->fallback);
    if (note.length > 0)
        buffer_format(&tag, "  (%s)", note.bytes);
    buffer_add_string(&tag, "\n");
    buffer_free(&note);
    return tag;
}

/* The manual puts the most used keys first, so its order differs from the table's. */
START_TEST(the_manual_has_each_key_with_its_default_and_range_and_no_other)
{
    const KeyTable *table = &key_tables[_i];
    Buffer tags = read_tags(headings[_i]);
    size_t tag_count = 0;

    for (size_t i = 0; i < table->key_count; i++) {
        Buffer tag = tag_for(&table->keys[i]);

        ck_assert_msg(strstr(tags.bytes, tag.bytes), "%slacks this tag:%s", headings[_i],
                      tag.bytes);
        buffer_free(&tag);
    }
    for (size_t i = 1; i < tags.length; i++)
        tag_count += tags.bytes[i] == '\n';
    ck_assert_msg(tag_count == table->key_count, "%shas an unknown or repeated key", headings[_i]);
    buffer_free(&tags);
}
END_TEST

/* examples_test.c plays the examples. */
START_TEST(each_kind_of_section_has_an_example_before_its_first_key)
{
    FILE *page = open_page();
    char line[256];
    char opening[32];
    bool inside = false;
    bool found = false;

    snprintf(opening, sizeof opening, "[%s", key_tables[_i].name);
    while (fgets(line, sizeof line, page)) {
        if (strncmp(line, ".SH", 3) == 0 || strcmp(line, ".TP\n") == 0)
            inside = strcmp(line, headings[_i]) == 0;
        found |= inside && strncmp(line, opening, strlen(opening)) == 0;
    }
    fclose(page);
    ck_assert_msg(found, "%sdoes not begin with an example", headings[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_manual_has_each_key_with_its_default_and_range_and_no_other, 0,
                        KIND_COUNT);
    tcase_add_loop_test(tests, each_kind_of_section_has_an_example_before_its_first_key, 0,
                        KIND_COUNT);
}
