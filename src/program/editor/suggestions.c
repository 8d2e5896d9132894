/* The suggestions in the editor's prompt: values, keys, and sections to add. */
#include "editor/suggestions.h"

#include "cli/catalog.h"
#include "editor/sections.h"

#include <stdio.h>

static void add_words(const Word *words, Prompt *prompt)
{
    for (const Word *word = words; word && word->text; word++)
        if (word == words || word->value != word[-1].value)
            prompt_add(prompt, word->text, "", NULL);
}

static void add_names(const Setting *setting, unsigned kinds, Prompt *prompt)
{
    const Document *document = scene_document(setting->owner->scene);

    prompt_add(prompt, setting->read_as->type == KEY_EMITTERS ? "all" : "nothing", "", NULL);
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (kinds >> section->kind & 1 && section != setting->owner->section)
            prompt_add(prompt, section->name, "", NULL);
    }
}

/* If the user's folder cannot be read, the built-in ones are still offered. */
static void add_scenes(const char *prefix, const char *about, Prompt *prompt)
{
    char label[PROMPT_LABEL_BYTES];
    Catalog catalog = {0};
    Error ignored;

    catalog_gather(&catalog, &ignored);
    for (size_t i = 0; i < catalog.count; i++)
        if (snprintf(label, sizeof label, "%s%s", prefix, catalog.entries[i].name) <
            (int)sizeof label)
            prompt_add(prompt, label, about, NULL);
    catalog_free(&catalog);
}

void suggestions_add_values(const Setting *setting, Prompt *prompt)
{
    static const Word backgrounds[] = {{"auto", BACKGROUND_AUTO},
                                       {"terminal", BACKGROUND_TERMINAL},
                                       {"black", BACKGROUND_COLOR},
                                       {0}};
    const Key *key = setting->read_as;

    add_words(key->type == KEY_BACKGROUND ? backgrounds : key->words, prompt);
    if (key->kinds)
        add_names(setting, key->kinds, prompt);
    if (setting->key->type == KEY_LIKE)
        add_names(setting, 1U << setting->owner->section->kind, prompt);
    if (key->type == KEY_SCENE)
        add_scenes("", "", prompt);
    for (size_t set = GLYPHS_AUTO + 1; key->type == KEY_GLYPH_SET && set < GLYPH_SET_COUNT; set++)
        prompt_add(prompt, glyph_sets[set].name, "", NULL);
    if (key->type == KEY_PALETTE)
        prompt_add(prompt, "auto", "", NULL);
    for (size_t i = 0; key->type == KEY_PALETTE && i < named_palette_count; i++)
        prompt_add(prompt, named_palettes[i].name, "", &named_palettes[i].palette);
}

void suggestions_add_keys(Kind kind, Prompt *prompt)
{
    const Key *keys[MOST_KEYS];
    const size_t count = settings_keys(kind, keys);

    for (size_t i = 0; i < count; i++)
        prompt_add(prompt, keys[i]->name, keys[i]->help, NULL);
}

void suggestions_add_sections(Prompt *prompt)
{
    char label[PROMPT_LABEL_BYTES];

    for (const Preset *preset = presets; preset < presets + preset_count; preset++) {
        snprintf(label, sizeof label, "%s %s", key_tables[preset->kind].name, preset->name);
        prompt_add(prompt, kind_has_names(preset->kind) ? label : preset->name, preset->about,
                   NULL);
    }
    add_scenes(LAYER_LABEL, "Adds that scene as a layer in front", prompt);
}
