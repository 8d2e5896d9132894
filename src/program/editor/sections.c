/* Adds and removes whole sections and lines of a scene, leaving the rest of its text unchanged. */
#include "editor/sections.h"

#include "editor/renaming.h"
#include "scenefile/edit.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool is_line_break(char byte)
{
    return byte == '\r' || byte == '\n';
}

static size_t next_line(const char *text, size_t at)
{
    at += strcspn(text + at, "\r\n");
    at += text[at] == '\r';
    return at + (text[at] == '\n');
}

/* `start` is the offset of a line other than the first. */
static size_t previous_line(const char *text, size_t start)
{
    start -= start > 1 && text[start - 2] == '\r' && text[start - 1] == '\n' ? 2 : 1;
    while (start > 0 && !is_line_break(text[start - 1]))
        start--;
    return start;
}

/* Returns the first byte of a line after its indentation. */
static char first_byte(const char *text, size_t start)
{
    return *lexer_skip_blanks(text + start);
}

static bool is_first_line(const char *text, size_t start)
{
    return start == 0 || !is_line_break(text[start - 1]);
}

/* Frees the text. */
static Scene *with_text(const Scene *scene, Buffer *text, Error *error)
{
    Scene *edited = scene_with_text(scene, text, error);

    buffer_free(text);
    return edited;
}

/* NAME also counts as taken if NAME_something exists, because a removed preset may have left its
 * helper sections behind. */
static bool is_taken(const Document *document, const char *name)
{
    const size_t length = strlen(name);

    for (size_t i = 0; i < document->section_count; i++) {
        const char *other = document->sections[i].name;

        if (strncmp(other, name, length) == 0 && (!other[length] || other[length] == '_'))
            return true;
    }
    return false;
}

/* Chooses an unused name for a new last section, and fills `text` with the scene's existing
 * text. */
static bool begin_section(const Scene *scene, Kind kind, const char *stem,
                          char name[MAX_NAME_BYTES], Buffer *text, Error *error)
{
    enum { ROOM_FOR_A_NUMBER = 5 };
    const char *old = scene_text(scene);
    const size_t length = strlen(old);

    if (kind == KIND_SCENE || (!kind_has_names(kind) && scene_document(scene)->counts[kind] > 0))
        return error_set(error, "A scene has only one [%s].", key_tables[kind].name);
    snprintf(name, MAX_NAME_BYTES, "%s", stem);
    for (unsigned short number = 2; is_taken(scene_document(scene), name); number++)
        snprintf(name, MAX_NAME_BYTES, "%.*s%u", MAX_NAME_BYTES - 1 - ROOM_FOR_A_NUMBER, stem,
                 number);
    buffer_add_string(text, old);
    if (length > 0 && !is_line_break(old[length - 1]))
        buffer_add_string(text, edit_line_break(old));
    if (length > 0 && !is_line_break(first_byte(old, previous_line(old, length))))
        buffer_add_string(text, edit_line_break(old));
    return true;
}

static void add_lines(const char *lines, const char *name, const char *line_break, Buffer *text)
{
    for (; lines && *lines; lines++)
        if (*lines == '@' || *lines == '\n')
            buffer_add_string(text, *lines == '@' ? name : line_break);
        else
            buffer_add(text, lines, 1);
}

Scene *sections_add(const Scene *scene, const Preset *preset, Error *error)
{
    const char *line_break = edit_line_break(scene_text(scene));
    Section section = {.kind = preset->kind};
    Buffer text = {0};

    if (!begin_section(scene, preset->kind, preset->name, section.name, &text, error))
        return NULL;
    add_lines(preset->helpers, section.name, line_break, &text);
    buffer_format(&text, "%s%s", section_heading(&section).text, line_break);
    add_lines(preset->lines, section.name, line_break, &text);
    return with_text(scene, &text, error);
}

static const Line *last_line(const Document *document, const Section *section)
{
    const Entry *last = section->entry_count > 0
                            ? &document->entries[section->first_entry + section->entry_count - 1]
                            : NULL;

    return last ? &last->line : &section->line;
}

Scene *sections_copy(const Scene *scene, const Section *section, Error *error)
{
    const char *old = scene_text(scene);
    Section copy = {.kind = section->kind};
    Buffer text = {0};

    if (!begin_section(scene, section->kind, section->name, copy.name, &text, error))
        return NULL;
    buffer_add_string(&text, section_heading(&copy).text);
    buffer_add(&text, old + section->line.end,
               last_line(scene_document(scene), section)->end - section->line.end);
    buffer_add_string(&text, edit_line_break(old));
    return with_text(scene, &text, error);
}

static Scene *without_bytes(const Scene *scene, size_t start, size_t end, Error *error)
{
    Buffer text = {0};

    buffer_add(&text, scene_text(scene), start);
    buffer_add_string(&text, scene_text(scene) + end);
    return with_text(scene, &text, error);
}

/* Returns the start of the comment above a heading. A comment at the start of the file describes
 * the whole file, so it is not included. */
static size_t start_with_comment(const char *text, size_t heading)
{
    size_t start = heading;

    while (!is_first_line(text, start)) {
        const size_t above = previous_line(text, start);

        if (first_byte(text, above) != ';' && first_byte(text, above) != '#')
            return start;
        start = above;
    }
    return heading;
}

static Scene *without_section(const Scene *scene, const Section *section, Error *error)
{
    const char *text = scene_text(scene);
    size_t start = start_with_comment(text, section->line.start);
    size_t end = next_line(text, last_line(scene_document(scene), section)->end);

    while (is_line_break(first_byte(text, end)))
        end = next_line(text, end);
    while (!text[end] && !is_first_line(text, start) &&
           is_line_break(first_byte(text, previous_line(text, start))))
        start = previous_line(text, start);
    return without_bytes(scene, start, end, error);
}

/* The separators in a list of names, from the tightest binding to the loosest. */
typedef enum { JOIN_OR, JOIN_COMMA, JOIN_THEN, JOIN_END } Join;

static const char *const join_texts[] = {" or ", ", ", " then ", ""};

static Join join_after(const char *value, const Tokens *tokens, size_t index)
{
    const Token *token = &tokens->tokens[index];
    const char *between = value + token->start + token->length;

    between += strcspn(between, ",oOtT");
    if (index + 1 == tokens->count)
        return JOIN_END;
    if (*between == ',')
        return JOIN_COMMA;
    return lexer_match(between, "or") ? JOIN_OR : JOIN_THEN;
}

/* Rewrites a list without the section `gone`. The tokens are names, and probabilities after
 * names. */
static void write_without(const char *value, const Tokens *tokens, const Section *gone, Buffer *out)
{
    Join pending = JOIN_END; /* the separator to write before the next name that is kept */
    bool item_stays = false;
    bool turn_stays = false;

    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->tokens[i];
        const char *text = value + token->start;
        const Join join = join_after(value, tokens, i);

        if (token->kind == TOKEN_NAME && token->section != gone) {
            buffer_format(out, "%s%.*s", join_texts[pending], (int)token->length, text);
            item_stays = turn_stays = true;
            pending = JOIN_OR;
        } else if (token->kind == TOKEN_NUMBER && item_stays) {
            buffer_format(out, " %.*s%s", (int)token->length, text,
                          token->is_percentage ? "%" : "");
        }
        if (i + 1 < tokens->count && tokens->tokens[i + 1].kind == TOKEN_NUMBER)
            continue;
        if (join >= JOIN_THEN && !turn_stays)
            buffer_format(out, "%snothing", join_texts[pending]);
        if (join >= JOIN_THEN || (join == JOIN_COMMA && turn_stays))
            pending = join;
        item_stays &= join == JOIN_OR;
        turn_stays &= join < JOIN_THEN;
    }
}

static bool names(const Tokens *tokens, const Section *section)
{
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->tokens[i].section == section)
            return true;
    return false;
}

static bool refuse_use(const Section *section, const Entry *entry, Error *error)
{
    return error_set(error, "%s uses this section in %s = %.200s. Change that value first.",
                     section_heading(section).text, entry->key->name, entry->written);
}

/* Edits `text`. The document's offsets must still be valid up to the end of `entry`. */
static bool edit_entry(const Document *document, const Section *section, const Entry *entry,
                       const Section *gone, Buffer *text, Error *error)
{
    Tokens tokens = {0};
    Buffer value = {0};

    fields_find_tokens(document, entry->key, entry->value, &tokens);
    if (entry->inherited || section == gone || !names(&tokens, gone))
        return true;
    if (entry->params)
        return refuse_use(section, entry, error);
    write_without(entry->value, &tokens, gone, &value);

    const bool edited = value.failed
                            ? error_out_of_memory(error)
                            : edit_value(document, section, entry->key, value.bytes, text, error);

    buffer_free(&value);
    return edited;
}

/* Removes the section's name from every list. A list that becomes empty is written as `nothing`. */
static Scene *without_mentions(const Scene *scene, const Section *gone, Error *error)
{
    const Document *document = scene_document(scene);
    Buffer text = {0};
    bool edited = true;

    buffer_add_string(&text, scene_text(scene));
    for (size_t i = document->section_count; i-- > 0;) {
        const Section *section = &document->sections[i];

        for (size_t n = section->entry_count; edited && n-- > 0;)
            edited = edit_entry(document, section, &document->entries[section->first_entry + n],
                                gone, &text, error);
    }
    if (edited)
        return with_text(scene, &text, error);
    buffer_free(&text);
    return NULL;
}

/* Appends the lines that `derived` inherits from `base`, and the `like` line of `base`. */
static void add_inherited(const Scene *scene, const Section *derived, const Section *base,
                          Buffer *text)
{
    const Document *document = scene_document(scene);
    const char *old = scene_text(scene);

    for (size_t i = 0; i < base->entry_count; i++) {
        const Entry *entry = &document->entries[base->first_entry + i];
        bool is_passed_on = entry->key->type == KEY_LIKE;

        for (size_t n = 0; n < derived->entry_count; n++)
            is_passed_on |= document->entries[derived->first_entry + n].start == entry->start;
        if (is_passed_on && !entry->inherited) {
            buffer_add(text, old + entry->line.start, entry->line.end - entry->line.start);
            buffer_add_string(text, edit_line_break(old));
        }
    }
}

/* Copies the inherited lines into each section that is `like` the base section, so that removing
 * the base does not change those sections. */
static Scene *without_inheritance(const Scene *scene, const Section *base, Error *error)
{
    const Document *document = scene_document(scene);
    const char *old = scene_text(scene);
    Buffer text = {0};
    size_t copied = 0;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *derived = &document->sections[i];
        const Entry *like = document_written(document, derived, "like");
        const size_t top = next_line(old, derived->line.end);

        if (!like || strcasecmp(like->value, base->name) != 0)
            continue;
        buffer_add(&text, old + copied, top - copied);
        add_inherited(scene, derived, base, &text);
        buffer_add(&text, old + top, like->line.start - top);
        copied = next_line(old, like->end);
    }
    buffer_add_string(&text, old + copied);
    return with_text(scene, &text, error);
}

/* Refuses to remove a section that a formula or a `$NAME` depends on. `$NAME` would become plain
 * text without its parameter, and `like = $NAME` would be lost. */
static bool check_params(const Document *document, const Section *gone, Error *error)
{
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        for (size_t n = 0; section != gone && n < section->entry_count; n++) {
            const Entry *entry = &document->entries[section->first_entry + n];
            const bool is_derived = entry->key->type == KEY_LIKE && entry->params &&
                                    strcasecmp(entry->value, gone->name) == 0;

            if (is_derived || renaming_formula_reads(document, entry, gone) ||
                (gone->kind == KIND_PARAM && section_set_has(entry->params, gone->index)))
                return refuse_use(section, entry, error);
        }
    }
    return true;
}

Scene *sections_remove(const Scene *scene, const char *name, Error *error)
{
    static Scene *(*const steps[])(const Scene *, const Section *, Error *) = {
        without_inheritance, without_mentions, without_section};
    const Section *section = document_section(scene_document(scene), name);

    if (!section || section->kind == KIND_SCENE || section->kind == KIND_PICTURE) {
        error_set(error, "[scene] and pictures cannot be removed. Choose another section.");
        return NULL;
    }
    if (!check_params(scene_document(scene), section, error))
        return NULL;

    Scene *result = NULL;

    for (size_t i = 0; scene && i < COUNT_OF(steps); i++) {
        Scene *next = steps[i](scene, document_section(scene_document(scene), name), error);

        scene_free(result);
        scene = result = next;
    }
    return result;
}

Scene *sections_reset(const Scene *scene, const char *target, Error *error)
{
    const Entry *set = scene_set_line(scene, target);
    Error assignment;

    error_set(&assignment, "%s=", target);

    const Entry *entry = set ? set : edit_written(scene_document(scene), assignment.message);

    if (!entry || entry->inherited)
        return scene_copy(scene, error);
    if (!set && edit_section(scene_document(scene), target)->kind == KIND_PICTURE) {
        error_set(error, "'%s' needs a value", entry->key->name);
        return NULL;
    }

    Scene *cut =
        without_bytes(scene, entry->line.start, next_line(scene_text(scene), entry->end), error);
    /* There may be several `set` lines. */
    Scene *reset = cut ? sections_reset(cut, target, error) : NULL;

    scene_free(cut);
    return reset;
}
