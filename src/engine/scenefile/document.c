/* The sections and keys of a scene file and where each stands, with the values still unread. */
#include "scenefile/document.h"

#include "base/suggest.h"
#include "scenefile/lexer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Section unwritten_scene = {.kind = KIND_SCENE, .name = "scene"};

bool outline_refuse(const Outline *outline, const Line *line, Error *error, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(error, "%s", cause);
    return outline->origin ? error_place(error, "%.240s:%zu", outline->origin, line->number)
                           : false;
}

Heading section_heading(const Section *section)
{
    Heading heading = {"[scene]"};

    if (section->kind != KIND_SCENE)
        snprintf(heading.text, sizeof heading.text, "[%s %s]", key_tables[section->kind].name,
                 section->name);
    return heading;
}

/* The array, with room for one more; NULL if memory runs out. It doubles at each power of two. */
static void *with_room(void *array, size_t count, size_t size)
{
    return (count & (count - 1)) != 0 ? array : realloc(array, larger(1, 2 * count) * size);
}

static bool read_kind(const char *word, Kind *kind, Error *error)
{
    Suggestion suggestion = {.typed = word};

    for (Kind each = 0; each < KIND_COUNT; each++) {
        if (strcmp(word, key_tables[each].name) == 0) {
            *kind = each;
            return true;
        }
        suggest_consider(&suggestion, key_tables[each].name);
    }
    if (suggestion.best)
        return error_set(error, "unknown kind of section '%s'; did you mean '%s'?", word,
                         suggestion.best);
    return error_set(error,
                     "unknown kind of section '%s'; write [scene], [emitter NAME], [force NAME], "
                     "[action NAME] or [picture NAME]",
                     word);
}

static bool read_name(const char *text, Section *section, Error *error)
{
    static const char *const reserved[] = {"scene", "all", "nothing", "auto", "or", "then"};
    const char *kind = key_tables[section->kind].name;
    const size_t quoted = *text == '"' || *text == '\'';
    const size_t length = spelling_word_length(text + quoted);
    const char *after = text + quoted + length;
    char name[WORD_BYTES];

    if (*text == '\0')
        return error_set(error, "[%s] has no name; write [%s NAME]", kind, kind);
    if (length >= MAX_NAME_BYTES)
        return error_set(error, "the name is too long; keep it to %d bytes", MAX_NAME_BYTES - 1);
    if (length == 0 || *spelling_skip_blanks(after + (quoted && *after == *text)) != '\0')
        return error_set(error, "'%s' is not a name; use only letters, digits, _ and -", text);
    spelling_lower(text + quoted, length, name);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (strcmp(name, reserved[i]) == 0)
            return error_set(error, "'%s' has a meaning of its own; choose another name", name);
    memcpy(section->name, name, length + 1);
    return true;
}

static bool read_heading(const char *heading, Section *section, Error *error)
{
    const char *kind = spelling_skip_blanks(heading);
    const size_t length = spelling_word_length(kind);
    const char *name = spelling_skip_blanks(kind + length);
    char word[WORD_BYTES];

    spelling_lower(kind, length, word);
    if (!read_kind(word, &section->kind, error))
        return false;
    if (section->kind != KIND_SCENE)
        return read_name(name, section, error);
    memcpy(section->name, "scene", sizeof "scene");
    return *name == '\0' || error_set(error, "[scene] takes no name; remove '%s'", name);
}

bool outline_add_section(Outline *outline, const char *heading, Line line, Error *error)
{
    Section section = {.line = line, .first_entry = outline->entry_count};

    if (!read_heading(heading, &section, error))
        return false;

    const Section *twin = outline_section(outline, section.name);

    if (twin)
        return error_set(error, "%s is already on line %zu; %s", section_heading(twin).text,
                         twin->line.number,
                         twin->kind == KIND_SCENE ? "join the two" : "give each its own name");
    if (outline->counts[section.kind] == MAX_SECTIONS)
        return error_set(error, "too many %ss; a scene can have %d", key_tables[section.kind].name,
                         MAX_SECTIONS);

    Section *sections = with_room(outline->sections, outline->section_count, sizeof section);

    if (!sections)
        return error_out_of_memory(error);
    section.index = outline->counts[section.kind]++;
    outline->sections = sections;
    sections[outline->section_count++] = section;
    return true;
}

bool outline_add_entry(Outline *outline, const Entry *entry, Error *error)
{
    Section *section = &outline->sections[outline->section_count - 1];
    const Entry *twin = outline_entry(outline, section, entry->key->name);

    if (twin && entry->key->type != KEY_ROW)
        return error_set(error, "'%s' is set twice in %s, here and on line %zu; keep one",
                         entry->key->name, section_heading(section).text, twin->line.number);

    Entry *entries = with_room(outline->entries, outline->entry_count, sizeof *entry);

    if (!entries)
        return error_out_of_memory(error);
    outline->entries = entries;
    entries[outline->entry_count++] = *entry;
    if (++section->entry_count > MAX_ART_SIDE + key_tables[section->kind].key_count)
        return error_set(error, "too many rows; pixel art can have %d", MAX_ART_SIDE);
    return true;
}

void outline_free(Outline *outline)
{
    free(outline->values);
    free(outline->sections);
    free(outline->entries);
    *outline = (Outline){0};
}

const Section *outline_section(const Outline *outline, const char *name)
{
    for (size_t i = 0; i < outline->section_count; i++)
        if (strcmp(outline->sections[i].name, name) == 0)
            return &outline->sections[i];
    return NULL;
}

const Entry *outline_entry(const Outline *outline, const Section *section, const char *key)
{
    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &outline->entries[section->first_entry + i];

        if (strcmp(entry->key->name, key) == 0)
            return entry;
    }
    return NULL;
}

/* `Colour by` and `color-by` both become `color_by`. */
static void standardise_key(const char *typed, char name[WORD_BYTES])
{
    const char *start = spelling_skip_blanks(typed);

    spelling_lower(start, (size_t)(spelling_trim(start, start + strlen(start)) - start), name);
    for (char *joint = strpbrk(name, " -"); joint; joint = strpbrk(joint, " -"))
        *joint = '_';
    if (strncmp(name, "colour", strlen("colour")) == 0)
        memmove(name + strlen("colo"), name + strlen("colou"), strlen(name) - strlen("colo"));
}

/* Of two that are as near, the one that starts alike: `rat` is `rate`, not `at`. */
static const char *nearest_key(const KeyTable *table, const char *name)
{
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < table->key_count; i++)
        if (table->keys[i].name[0] == name[0])
            suggest_consider(&suggestion, table->keys[i].name);
    for (size_t i = 0; i < table->key_count; i++)
        suggest_consider(&suggestion, table->keys[i].name);
    return suggestion.best;
}

static void refuse_key(const Section *section, const char *name, Error *error)
{
    const char *nearest = nearest_key(&key_tables[section->kind], name);
    Kind home = 0;

    while (home < KIND_COUNT && !key_find(home, name))
        home++;
    error_set(error, "unknown key '%s' in %s", name, section_heading(section).text);
    if (home < KIND_COUNT)
        error_set(error, "%s; it belongs under [%s%s]", error->message, key_tables[home].name,
                  home == KIND_SCENE ? "" : " NAME");
    if (nearest)
        error_set(error, "%s%s did you mean '%s'?", error->message,
                  home < KIND_COUNT ? ", or" : ";", nearest);
    else if (home == KIND_COUNT)
        error_set(error, "%s; 'man cinders-scene' lists the keys", error->message);
}

const Key *outline_key(const Section *section, const char *typed, Error *error)
{
    char name[WORD_BYTES];

    standardise_key(typed, name);

    const Key *key = key_find(section->kind, name);

    if (!key)
        refuse_key(section, name, error);
    return key;
}

bool outline_refuse_name(const Outline *outline, const char *name, unsigned kinds, Error *error)
{
    Suggestion suggestion = {.typed = name};
    Error known = {""};

    for (size_t i = 0; i < outline->section_count; i++) {
        const Section *section = &outline->sections[i];

        if (kinds >> section->kind & 1) {
            suggest_consider(&suggestion, section->name);
            error_set(&known, "%s%s%s", known.message, *known.message ? ", " : "", section->name);
        }
    }
    if (suggestion.best)
        return error_set(error, "%s; did you mean '%s'?", error->message, suggestion.best);
    if (*known.message)
        return error_set(error, "%s; choose from %s", error->message, known.message);
    return error_set(error, "%s; add a section of that name", error->message);
}
