/* The text of --help. */
#include "cli/usage.h"

#include "base/palette.h"
#include "cli/catalog.h"
#include "cli/option_table.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 29, LINE_WIDTH = 79 };

/* A scene with more layers than this has too many parameters to list, so its layers are listed. */
enum { MAX_LAYERS_IN_FULL = 6 };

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

    int indent = HELP_COLUMN - (int)(out->length - start);

    if (indent < 2) {
        buffer_add_string(out, "\n");
        indent = HELP_COLUMN;
    }
    for (const char *line = option->help; *line; indent = HELP_COLUMN) {
        const int length = (int)strcspn(line, "\n");

        buffer_format(out, "%*s%.*s\n", indent, "", length, line);
        line += length + (line[length] == '\n');
    }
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

/* Includes the groups and tags of the user's scenes. The shell completions parse this list. */
static void write_groups(Buffer *out)
{
    Catalog all = {0};
    StringList groups = {0};
    Error error;

    out->failed |= !catalog_gather(&all, &error) || !catalog_list_groups(&all, &groups);
    buffer_add_string(out,
                      "\nEach scene is in one group, which --list shows, and can also have tags.\n"
                      "To play all the scenes of a group or tag, use one of these as a SCENE:\n ");
    for (size_t i = 0; i < groups.count; i++) {
        glyph_make_printable(groups.items[i]);
        write_word("@", groups.items[i], out);
    }
    string_list_free(&groups);
    catalog_free(&all);
}

static void write_glyph_sets(Buffer *out)
{
    buffer_add_string(out, "\n\nGlyph sets, for --glyphs:\n ");
    for (size_t i = 0; i < GLYPH_SET_COUNT; i++)
        write_word("", glyph_sets[i].name, out);
}

static void write_palettes(Buffer *out)
{
    buffer_add_string(out, "\n\nPalettes, for --palette:\n ");
    for (size_t i = 0; i < named_palette_count; i++)
        write_word("", named_palettes[i].name, out);
    buffer_add_string(out, "\n");
}

void usage_write(Buffer *out)
{
    buffer_add_string(
        out, "Usage: cinders [OPTION]... [SCENE]... [-- COMMAND [ARG]...]\n"
             "Plays particle animations, called scenes, in the terminal.\n"
             "While a scene plays, press ? to see the keys and q to quit.\n"
             "\n"
             "Examples:\n"
             "  cinders fire                   play one scene; --list shows them all\n"
             "  cinders rain snow              play a playlist; @weather plays a whole group\n"
             "  cinders campfire+snow          play one scene in front of another\n"
             "  cinders --screensaver --clock  shuffle the scenes until you press a key\n"
             "  cinders fire -- make           play while make runs, then print its output\n"
             "  cinders matrix --help          list what you can change in that scene\n"
             "\n"
             "A SCENE is a name from --list, the path of a scene file, or 'random'.\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (option_table[i].heading)
            buffer_format(out, "\n%s:\n", option_table[i].heading);
        write_option(&option_table[i], out);
    }
    write_groups(out);
    write_glyph_sets(out);
    write_palettes(out);
    buffer_add_string(
        out, "\n"
             "Put your default options in ~/.config/cinders/config.ini, as in 'fps = 20',\n"
             "and your own scenes in ~/.config/cinders/scenes/. For the full manual, run\n"
             "'man cinders'; for the format of scene files, run 'man cinders-scene'.\n");
}

/* Ends a line that quotes a scene file, whose control characters must not reach the terminal. */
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

    /* A formula without help is a shorthand for other formulas, and not meant for users. */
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

/* `prefix` is the path of layer names that leads to this scene, such as "weather.". */
static void write_params(const char *prefix, const Scene *scene, Buffer *out)
{
    const Document *document = scene_document(scene);

    for (size_t i = 0; i < document->section_count; i++)
        if (document->sections[i].kind == KIND_PARAM)
            write_param(prefix, document, &document->sections[i], out);
    if (scene_def(scene)->layer_count > MAX_LAYERS_IN_FULL)
        return;
    for (size_t i = 0; i < scene_def(scene)->layer_count; i++) {
        char inner[(MAX_LAYER_DEPTH + 1) * MAX_NAME_BYTES];

        snprintf(inner, sizeof inner, "%s%s.", prefix, scene_def(scene)->layers[i].name);
        write_params(inner, scene_layer(scene, i), out);
    }
}

static void write_layers(const Document *document, Buffer *out)
{
    buffer_add_string(out, "\nLayers, each with the scene that it plays:\n ");
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *layer = &document->sections[i];

        if (layer->kind != KIND_LAYER)
            continue;

        const Entry *scene = document_entry(document, layer, "scene");
        char item[LINE_WIDTH];

        snprintf(item, sizeof item, "%s (%.40s)", layer->name, scene ? scene->value : "?");
        glyph_make_printable(item);
        write_word(" ", item, out);
    }
    buffer_add_string(out, "\nTo change a layer, use --set LAYER.PARAMETER=VALUE. The --help of "
                           "the layer's\nscene lists its parameters.\n");
}

void usage_write_scene(const char *name, const Scene *scene, Buffer *out)
{
    const size_t start = out->length;
    Buffer params = {0};
    char about[MAX_LINE_BYTES];

    catalog_about(scene_def(scene), about);
    buffer_format(out, "%s%s%s", name, *about ? ": " : "", about);
    end_printable_line(out, start);

    write_params("", scene, &params);
    out->failed |= params.failed;
    if (params.length > 0) {
        buffer_add_string(out, "\nParameters, which you can change with --set NAME=VALUE:\n");
        buffer_add(out, params.bytes, params.length);
    }
    if (scene_def(scene)->layer_count > MAX_LAYERS_IN_FULL)
        write_layers(scene_document(scene), out);
    else if (params.length == 0)
        buffer_add_string(out, "\nThis scene has no parameters.\n");
    buffer_add_string(out, "\n");
    buffer_free(&params);
}

void usage_write_scene_footer(Buffer *out)
{
    buffer_add_string(
        out, "--dump prints the scene's file, and --set SECTION.KEY=VALUE changes "
             "any key\nin it. For example, --set scene.amount=0.5 emits half as many particles.\n"
             "For all options, run 'cinders --help'.\n");
}
