/* Renames a section, both in its heading and in every value that refers to it. */
#include "editor/renaming.h"

#include "formula/words.h"
#include "scenefile/edit.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"
#include "scenefile/reuse.h"

#include <string.h>
#include <strings.h>

/* Returns the offset, at or after `from`, where a formula next uses the section's bare name.
 * Returns SIZE_MAX if there is none. */
static size_t next_reading(const Document *document, const Entry *entry, const Section *section,
                           size_t from)
{
    const char *text = entry->written;
    const size_t length = strlen(text);
    int depth = 0;

    if (entry->is_text || (section->kind != KIND_PARAM && section->kind != KIND_FOLLOW))
        return SIZE_MAX;
    for (size_t at = 0; at < length;) {
        const FormulaToken token = formula_token(text, length, at);
        size_t taken = 0;

        at = token.start + token.length;
        depth += formula_token_is(&token, "{") - formula_token_is(&token, "}");
        if (formula_token_is(&token, "$") && reuse_reference(document, text + at, &taken))
            at += taken;
        else if (depth > 0 && token.start >= from && token.kind == FORMULA_NAME &&
                 formula_token_is(&token, section->name) && !formula_is_reserved(&token))
            return token.start;
    }
    return SIZE_MAX;
}

bool renaming_formula_reads(const Document *document, const Entry *entry, const Section *section)
{
    return next_reading(document, entry, section, 0) != SIZE_MAX;
}

/* Whether the section's name is at offset `at`, as part of `$NAME` or `${NAME}`. */
static bool is_replaced_at(const Document *document, const Entry *entry, const Section *section,
                           size_t at)
{
    const char *name = entry->written + at;
    const bool is_braced = at > 1 && strncmp(name - 2, "${", 2) == 0;
    size_t length = 0;

    return (is_braced || (at > 0 && name[-1] == '$' && *name != '{')) &&
           reuse_reference(document, name - is_braced, &length) == section;
}

/* Whether the section's name is at offset `at`, in a list of sections or as the value of `like`. */
static bool is_listed_at(const Entry *entry, const Tokens *tokens, const Section *section,
                         size_t at)
{
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->tokens[i].section == section && tokens->tokens[i].start == at)
            return true;
    return at == 0 && entry->key->type == KEY_LIKE &&
           strcasecmp(entry->written, section->name) == 0;
}

static void write_renamed(const Document *document, const Entry *entry, const Section *section,
                          const char *name, Buffer *value)
{
    size_t reading = next_reading(document, entry, section, 0);
    Tokens tokens = {0};

    fields_find_tokens(document, entry->key, entry->written, &tokens);
    for (size_t at = 0; entry->written[at];) {
        const bool is_name = at == reading || is_listed_at(entry, &tokens, section, at) ||
                             is_replaced_at(document, entry, section, at);

        buffer_add(value, is_name ? name : entry->written + at, is_name ? strlen(name) : 1);
        at += is_name ? strlen(section->name) : 1;
        if (at > reading)
            reading = next_reading(document, entry, section, at);
    }
}

/* Edits `text`. The document's offsets must still be valid up to the end of `owner`. */
static bool rename_in_values(const Document *document, const Section *owner, const Section *section,
                             const char *name, Buffer *text, Error *error)
{
    bool edited = true;

    for (size_t i = owner->entry_count; edited && i-- > 0;) {
        const Entry *entry = &document->entries[owner->first_entry + i];
        Buffer value = {0};

        write_renamed(document, entry, section, name, &value);
        if (value.failed)
            edited = error_out_of_memory(error);
        else if (!entry->inherited && value.bytes && strcmp(value.bytes, entry->written) != 0)
            edited = edit_line(document, owner, entry, entry->key, value.bytes, text, error);
        buffer_free(&value);
    }
    return edited;
}

static bool rename_heading(const Section *section, const char *name, Buffer *text, Error *error)
{
    const char *kind = lexer_skip_blanks(strchr(text->bytes + section->line.start, '[') + 1);
    const char *old = lexer_skip_blanks(kind + lexer_word_length(kind));
    Buffer edited = {0};

    old += *old == '"' || *old == '\'';
    buffer_add(&edited, text->bytes, (size_t)(old - text->bytes));
    buffer_format(&edited, "%s%s", name, old + strlen(section->name));
    buffer_free(text);
    *text = edited;
    return !text->failed || error_out_of_memory(error);
}

static bool refuse_name(const Entry *entry, Error *error)
{
    return error_set(error, "That name would change the meaning of %s = %.200s. Choose another.",
                     entry->key->name, entry->written);
}

static bool check_name(const Document *document, const Section *section, const char *name,
                       Error *error)
{
    const FormulaToken token = formula_token(name, strlen(name), 0);
    const bool can_be_read =
        token.kind == FORMULA_NAME && token.length == strlen(name) && !formula_is_reserved(&token);
    Section renamed = *section;

    if (!kind_has_names(section->kind))
        return error_set(error, "%s has no name.", section_heading(section).text);
    if (!*name || name[lexer_word_length(name)] || strlen(name) >= MAX_NAME_BYTES)
        return error_set(error, "Use 1 to %d characters: letters, digits, _ or -.",
                         MAX_NAME_BYTES - 1);
    if (strcasecmp(name, section->name) == 0)
        return true;
    memcpy(renamed.name, name, strlen(name) + 1);
    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];

        if (renaming_formula_reads(document, entry, &renamed) ||
            (!can_be_read && renaming_formula_reads(document, entry, section)))
            return refuse_name(entry, error);
    }
    return true;
}

/* Checks that the new name has not captured a `$` that was literal or referred to another
 * parameter. */
static bool check_replacements(const Document *old, const Document *renamed, Error *error)
{
    for (size_t i = 0; i < smaller(old->entry_count, renamed->entry_count); i++) {
        const Entry *before = &old->entries[i];
        const Entry *after = &renamed->entries[i];

        if (before->params != after->params ||
            (before->is_text && strcmp(before->value, after->value) != 0))
            return refuse_name(before, error);
    }
    return true;
}

Scene *renaming_apply(const Scene *scene, const Section *section, const char *name, Error *error)
{
    const Document *document = scene_document(scene);
    Buffer text = {0};

    buffer_add_string(&text, scene_text(scene));

    bool edited =
        text.failed ? error_out_of_memory(error) : check_name(document, section, name, error);

    for (size_t i = document->section_count; edited && i-- > 0;) {
        const Section *owner = &document->sections[i];

        edited = rename_in_values(document, owner, section, name, &text, error) &&
                 (owner != section || rename_heading(section, name, &text, error));
    }

    Scene *renamed = edited ? scene_with_text(scene, &text, error) : NULL;

    buffer_free(&text);
    if (!renamed || check_replacements(document, scene_document(renamed), error))
        return renamed;
    scene_free(renamed);
    return NULL;
}
