/* A scene file split into sections and `key = value` entries, each with its position in the text.
 * The values are still strings: fields.c parses them. */
#include "scenefile/document.h"

#include "base/ascii.h"
#include "base/suggest.h"
#include "scenefile/lexer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Section unwritten_scene = {.kind = KIND_SCENE, .name = "scene"};
const Section unwritten_camera = {.kind = KIND_CAMERA, .name = "camera"};

bool document_refuse(const Document *document, const Line *line, Error *error, const char *format,
                     ...)
{
    char cause[sizeof error->message];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(error, "%s", cause);
    return document->origin ? error_place(error, "%.240s:%zu", document->origin, line->number)
                            : false;
}

Heading section_heading(const Section *section)
{
    const char *kind = key_tables[section->kind].name;
    Heading heading;

    if (kind_has_names(section->kind))
        snprintf(heading.text, sizeof heading.text, "[%s %s]", kind, section->name);
    else
        snprintf(heading.text, sizeof heading.text, "[%s]", kind);
    return heading;
}

/* Returns the array with room for one more item, or NULL if memory runs out. The array doubles
 * whenever `count` is a power of two. */
static void *grow_for_one_more(void *array, size_t count, size_t size)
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
    }
    for (Kind each = 0; each < KIND_COUNT; each++)
        suggest_consider(&suggestion, key_tables[each].name);
    if (suggestion.best)
        return error_set(error, "unknown kind of section '%s'; did you mean '%s'?", word,
                         suggestion.best);
    return error_set(error,
                     "unknown kind of section '%s'; write [scene], [emitter NAME], [force NAME], "
                     "[link NAME], [obstacle NAME], [action NAME], [follow NAME], [picture NAME], "
                     "[layer NAME], [param NAME] or [camera]",
                     word);
}

static bool read_name(const char *text, Section *section, Error *error)
{
    static const char *const reserved[] = {"scene", "all", "nothing", "auto", "or", "then"};
    const char *kind = key_tables[section->kind].name;
    const size_t quoted = *text == '"' || *text == '\'';
    const size_t length = lexer_word_length(text + quoted);
    const char *after = text + quoted + length;
    char name[WORD_BYTES];

    if (*text == '\0')
        return error_set(error, "[%s] has no name; write [%s NAME]", kind, kind);
    if (length >= MAX_NAME_BYTES)
        return error_set(error, "the section name is too long; use at most %d bytes",
                         MAX_NAME_BYTES - 1);
    if (length == 0 || *lexer_skip_blanks(after + (quoted && *after == *text)) != '\0')
        return error_set(
            error, "'%.60s' is not a valid section name; use only letters, digits, _ and -", text);
    lexer_lower(text + quoted, length, name);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (strcmp(name, reserved[i]) == 0)
            return error_set(error, "'%s' is a reserved word; choose another name for this section",
                             name);
    memcpy(section->name, name, length + 1);
    return true;
}

static bool read_heading(const char *heading, Section *section, Error *error)
{
    const char *kind = lexer_skip_blanks(heading);
    const size_t length = lexer_word_length(kind);
    const char *name = lexer_skip_blanks(kind + length);
    char word[WORD_BYTES];

    lexer_lower(kind, length, word);
    if (!read_kind(word, &section->kind, error))
        return false;
    if (kind_has_names(section->kind))
        return read_name(name, section, error);
    memcpy(section->name, word, strlen(word) + 1);
    return *name == '\0' || error_set(error, "[%s] cannot have a name; remove '%.60s'", word, name);
}

bool document_add_section(Document *document, const char *heading, Line line, Error *error)
{
    Section section = {.line = line, .first_entry = document->entry_count};

    if (!read_heading(heading, &section, error))
        return false;

    const Section *duplicate = document_section(document, section.name);

    if (duplicate)
        return error_set(error, "%s is already on line %zu; %s", section_heading(duplicate).text,
                         duplicate->line.number,
                         kind_has_names(duplicate->kind) || kind_has_names(section.kind)
                             ? "give each section a different name"
                             : "merge the two sections");
    if (document->counts[section.kind] == MAX_SECTIONS)
        return error_set(error, "too many [%s] sections; a scene can have at most %d",
                         key_tables[section.kind].name, MAX_SECTIONS);

    Section *sections =
        grow_for_one_more(document->sections, document->section_count, sizeof section);

    if (!sections)
        return error_out_of_memory(error);
    section.index = document->counts[section.kind]++;
    document->sections = sections;
    sections[document->section_count++] = section;
    return true;
}

static size_t most_entries(const Section *section)
{
    return MAX_ART_SIDE + key_tables[section->kind].key_count;
}

bool document_check_length(const Document *document, const Section *section, size_t count,
                           Error *error)
{
    return count <= most_entries(section) ||
           document_refuse(
               document, &section->line, error,
               "%s inherits too many lines through 'like'; a section can have at most %d",
               section_heading(section).text, MAX_ART_SIDE);
}

bool document_add_entry(Document *document, const Entry *entry, Error *error)
{
    Section *section = &document->sections[document->section_count - 1];
    const Entry *duplicate = document_entry(document, section, entry->key->name);

    if (duplicate && !key_repeats(entry->key))
        return error_set(error, "'%s' is set twice in %s, here and on line %zu; keep one",
                         entry->key->name, section_heading(section).text, duplicate->line.number);

    Entry *entries = grow_for_one_more(document->entries, document->entry_count, sizeof *entry);

    if (!entries)
        return error_out_of_memory(error);
    document->entries = entries;
    entries[document->entry_count++] = *entry;
    if (++section->entry_count > most_entries(section))
        return error_set(error, "too many '%s' lines; a section can have at most %d",
                         entry->key->name, MAX_ART_SIDE);
    return true;
}

void document_free(Document *document)
{
    for (size_t i = 0; i < document->entry_count; i++)
        if (!document->entries[i].inherited)
            free(document->entries[i].replaced);
    free(document->values);
    free(document->sections);
    free(document->entries);
    *document = (Document){0};
}

const Section *document_section(const Document *document, const char *name)
{
    for (size_t i = 0; i < document->section_count; i++)
        if (strcmp(document->sections[i].name, name) == 0)
            return &document->sections[i];
    return NULL;
}

const Section *document_section_or_scene(const Document *document, const char *name)
{
    const Section *section = document_section(document, name);

    return !section && strcmp(name, unwritten_scene.name) == 0 ? &unwritten_scene : section;
}

bool document_refuse_section(const Document *document, const char *name, Error *error)
{
    error_set(error, "no section is named '%s'", name);
    return document_refuse_name(document, name, ~0U, NULL, error);
}

const Entry *document_entry(const Document *document, const Section *section, const char *key)
{
    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];

        if (*entry->key->name == *key && strcmp(entry->key->name, key) == 0)
            return entry;
    }
    return NULL;
}

const Entry *document_written(const Document *document, const Section *section, const char *key)
{
    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];

        if (!entry->inherited && strcmp(entry->key->name, key) == 0)
            return entry;
    }
    return NULL;
}

/* `Colour by` and `color-by` both become `color_by`. */
static void standardise_key(const char *typed, char name[WORD_BYTES])
{
    const char *start = lexer_skip_blanks(typed);

    lexer_lower(start, (size_t)(lexer_trim(start, start + strlen(start)) - start), name);
    for (char *joint = strpbrk(name, " -"); joint; joint = strpbrk(joint, " -"))
        *joint = '_';
    if (starts_with(name, "colour")) {
        const char *rest = name + strlen("colou");

        memmove(name + strlen("colo"), rest, strlen(rest) + 1);
    }
}

/* On a tie, prefers the key with the same first letter: `rat` suggests `rate`, not `at`. */
static const char *nearest_key(const KeyTable *table, const char *name)
{
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < table->key_count; i++)
        if (table->keys[i].name[0] == name[0])
            suggest_consider(&suggestion, table->keys[i].name);
    for (size_t i = 0; i < table->key_count; i++)
        suggest_consider(&suggestion, table->keys[i].name);
    if (table != &key_tables[KIND_SCENE])
        suggest_consider(&suggestion, "like");
    return suggestion.best;
}

static void refuse_key(const Section *section, const char *name, Error *error)
{
    const char *nearest = nearest_key(&key_tables[section->kind], name);
    Kind home = 0;

    while (home < KIND_COUNT && !key_find(home, name))
        home++;
    error_set(error, "unknown key '%s' in %s", name, section_heading(section).text);
    if (section->kind == KIND_OBSTACLE && strcmp(name, "radius") == 0)
        nearest = "area";
    if (home < KIND_COUNT)
        error_set(error, "%s; it belongs under [%s%s]", error->message, key_tables[home].name,
                  kind_has_names(home) ? " NAME" : "");
    if (nearest)
        error_set(error, "%s%s did you mean '%s'?", error->message,
                  home < KIND_COUNT ? ", or" : ";", nearest);
    else if (home == KIND_COUNT && section->kind != KIND_LAYER)
        error_set(error, "%s; 'man cinders-scene' lists the keys", error->message);
}

const Key *document_key(const Section *section, const char *typed, Error *error)
{
    char name[WORD_BYTES];

    standardise_key(typed, name);

    const Key *key = key_find(section->kind, name);

    if (!key)
        refuse_key(section, name, error);
    return key;
}

const char *document_nearest(const Document *document, const char *name, unsigned kinds,
                             const Section *except)
{
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < document->section_count; i++)
        if (kinds >> document->sections[i].kind & 1 && &document->sections[i] != except)
            suggest_consider(&suggestion, document->sections[i].name);
    return suggestion.best;
}

bool document_refuse_name(const Document *document, const char *name, unsigned kinds,
                          const Section *except, Error *error)
{
    const char *nearest = document_nearest(document, name, kinds, except);
    Error known = {""};

    if (nearest)
        return error_set(error, "%s; did you mean '%s'?", error->message, nearest);
    for (size_t i = 0; i < document->section_count; i++)
        if (kinds >> document->sections[i].kind & 1 && &document->sections[i] != except)
            error_set(&known, "%s%s%s", known.message, *known.message ? ", " : "",
                      document->sections[i].name);
    if (*known.message)
        return error_set(error, "%s; choose from %s", error->message, known.message);
    return error_set(error, "%s; add a section of that name", error->message);
}
