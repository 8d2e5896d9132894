/* The text of --help. */
#include "cli/usage.h"

#include "base/palette.h"
#include "cli/catalog.h"
#include "cli/option_table.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 29, LINE_WIDTH = 79 };

static void write_option(const Option *option, Buffer *out)
{
    const size_t start = out->length;

    if (option->letter)
        buffer_format(out, "  -%c, --%s", option->letter, option->name);
    else
        buffer_format(out, "      --%s", option->name);
    if (option->value_optional)
        buffer_format(out, "[=%s]", option->value);
    else if (option->value)
        buffer_format(out, " %s", option->value);

    const int width = (int)(out->length - start);

    if (width + 2 > HELP_COLUMN)
        buffer_format(out, "\n%*s%s\n", HELP_COLUMN, "", option->help);
    else
        buffer_format(out, "%*s%s\n", HELP_COLUMN - width, "", option->help);
    if (option->more)
        buffer_format(out, "%*s%s\n", HELP_COLUMN, "", option->more);
}

/* Adds a word to an indented list, which is wrapped. The last line has no end yet. */
static void write_word(const char *mark, const char *word, Buffer *out)
{
    if (out->failed)
        return;
    if (strlen(strrchr(out->bytes, '\n')) + strlen(mark) + strlen(word) > LINE_WIDTH)
        buffer_add_string(out, "\n ");
    buffer_format(out, " %s%s", mark, word);
}

/* Those of the user's scenes too. The completions read them here. */
static void write_groups(Buffer *out)
{
    Catalog all = {0};
    StringList groups = {0};
    Error error;

    out->failed |= !catalog_gather(&all, &error) || !catalog_list_groups(&all, &groups);
    buffer_add_string(out, "\nGroups and tags:\n ");
    for (size_t i = 0; i < groups.count; i++) {
        glyph_make_printable(groups.items[i]);
        write_word("@", groups.items[i], out);
    }
    string_list_free(&groups);
    catalog_free(&all);
}

static void write_glyph_sets(Buffer *out)
{
    buffer_add_string(out, "\n\nGlyph sets:\n ");
    for (size_t i = 0; i < GLYPH_SET_COUNT; i++)
        write_word("", glyph_sets[i].name, out);
}

static void write_palettes(Buffer *out)
{
    buffer_add_string(out, "\n\nPalettes:\n ");
    for (size_t i = 0; i < named_palette_count; i++)
        write_word("", named_palettes[i].name, out);
    buffer_add_string(out, "\n");
}

void usage_write(Buffer *out)
{
    buffer_add_string(
        out, "Usage: cinders [OPTION]... [SCENE]... [-- COMMAND [ARG]...]\n"
             "Plays particle scenes in the terminal. Press ? for the keys and q to quit.\n"
             "\n"
             "A SCENE is a name from --list, 'random', or a file. Several make a playlist,\n"
             "and so does a group or tag, as in @weather or @calm.\n"
             "Join scenes with + to play one over another, as in campfire+snow.\n"
             "With a COMMAND, it plays until that ends, then writes its output.\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (option_table[i].heading)
            buffer_format(out, "\n%s:\n", option_table[i].heading);
        write_option(&option_table[i], out);
    }
    write_groups(out);
    write_glyph_sets(out);
    write_palettes(out);
    buffer_add_string(
        out, "\nDefaults go in ~/.config/cinders/config.ini, as in 'fps = 20', and your own\n"
             "scenes in ~/.config/cinders/scenes/. See cinders(1) and cinders-scene(5).\n");
}

/* A line of a scene's own words, which must not reach the terminal as controls. */
static void end_printable_line(Buffer *out, size_t start)
{
    if (!out->failed)
        glyph_make_printable(out->bytes + start);
    buffer_add_string(out, "\n");
}

static void write_param(const char *prefix, const Document *document, const Section *param,
                        Buffer *out)
{
    const Entry *help = document_entry(document, param, "help");
    const Entry *value = document_entry(document, param, "value");
    size_t start = out->length;

    /* It only names a part of other formulas. */
    if (!help && !value->is_text && value->value[0] == '{')
        return;
    buffer_format(out, "  %s%s=%s", prefix, param->name, value->value);
    end_printable_line(out, start);
    if (!help || !*help->value)
        return;
    start = out->length;
    buffer_format(out, "      %s", help->value);
    end_printable_line(out, start);
}

/* `prefix` is the way to this scene through layers, such as "weather.". */
static void write_params(const char *prefix, const Scene *scene, Buffer *out)
{
    const Document *document = scene_document(scene);

    for (size_t i = 0; i < document->section_count; i++)
        if (document->sections[i].kind == KIND_PARAM)
            write_param(prefix, document, &document->sections[i], out);
    for (size_t i = 0; i < scene_def(scene)->layer_count; i++) {
        char inner[(MAX_LAYER_DEPTH + 1) * MAX_NAME_BYTES];

        snprintf(inner, sizeof inner, "%s%s.", prefix, scene_def(scene)->layers[i].name);
        write_params(inner, scene_layer(scene, i), out);
    }
}

void usage_write_params(const char *name, const Scene *scene, Buffer *out)
{
    Buffer params = {0};

    write_params("", scene, &params);
    out->failed |= params.failed;
    buffer_add_string(out, "\n");

    const size_t start = out->length;

    if (params.length > 0)
        buffer_format(out, "Parameters of %s, for --set:", name);
    else
        buffer_format(out, "%s has no parameters; --dump shows the keys that --set can change.",
                      name);
    end_printable_line(out, start);
    buffer_add(out, params.bytes, params.length);
    buffer_free(&params);
}
