/* Gives a section another name, in its heading and wherever a value names it. */
#include "editor/renaming.h"

#include "formula/words.h"
#include "scenefile/edit.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"

#include <string.h>
#include <strings.h>

static bool is_variable(const Section *section)
{
    return section->kind == KIND_PARAM || section->kind == KIND_FOLLOW;
}

/* Whether the name stands at `at` in one of the value's formulas, and is no word of the language.
 * The formulas of a `set` line belong to the layer's scene. */
static bool is_read_at(const Entry *entry, const Section *section, size_t at)
{
    const char *text = entry->written;
    const size_t length = strlen(text);
    int depth = 0;

    if (!is_variable(section) ||
        (key_is_text(entry->key) && entry->key != key_find(KIND_PARAM, "value")) ||
        strncasecmp(text + at, section->name, strlen(section->name)) != 0)
        return false;

    FormulaToken token = formula_token(text, length, 0);

    for (; token.start < at; token = formula_token(text, length, token.start + token.length))
        depth += formula_token_is(&token, "{") - formula_token_is(&token, "}");
    return depth > 0 && token.start == at && token.kind == FORMULA_NAME && text[at - 1] != '$' &&
           formula_token_is(&token, section->name) && !formula_word(&token);
}

bool renaming_formula_reads(const Entry *entry, const Section *section)
{
    for (size_t at = 0; entry->written[at]; at++)
        if (is_read_at(entry, section, at))
            return true;
    return false;
}

/* Likewise after a `$`, where a name may end at a hyphen. */
static bool is_replaced_at(const Entry *entry, const Section *section, size_t at)
{
    const char *name = entry->written + at;
    const size_t length = strlen(section->name);
    const bool is_marked =
        (at > 0 && name[-1] == '$') || (at > 1 && strncmp(name - 2, "${", 2) == 0);

    return is_marked && section->kind == KIND_PARAM &&
           section_set_has(entry->params, section->index) &&
           strncasecmp(name, section->name, length) == 0 &&
           (name[length] == '-' || lexer_word_length(name) == length);
}

static bool is_named_at(const Entry *entry, const Tokens *tokens, const Section *section, size_t at)
{
    for (size_t i = 0; i < tokens->count; i++)
        if (tokens->tokens[i].section == section && tokens->tokens[i].start == at)
            return true;
    return (at == 0 && entry->key->type == KEY_LIKE &&
            strcasecmp(entry->written, section->name) == 0) ||
           is_read_at(entry, section, at) || is_replaced_at(entry, section, at);
}

static void write_renamed(const Document *document, const Entry *entry, const Section *section,
                          const char *name, Buffer *value)
{
    Tokens tokens = {0};

    fields_find_tokens(document, entry->key, entry->written, &tokens);
    for (size_t at = 0; entry->written[at];) {
        const bool is_name = is_named_at(entry, &tokens, section, at);

        buffer_add(value, is_name ? name : entry->written + at, is_name ? strlen(name) : 1);
        at += is_name ? strlen(section->name) : 1;
    }
}

/* Edits the text, in which the document's offsets must still hold up to the owner's end. */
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

static bool check_name(const Document *document, const Section *section, const char *name,
                       Error *error)
{
    const FormulaToken token = formula_token(name, strlen(name), 0);
    const bool can_be_read =
        token.kind == FORMULA_NAME && token.length == strlen(name) && !formula_word(&token);
    Section renamed = *section;

    if (!kind_has_names(section->kind))
        return error_set(error, "%s has no name.", section_heading(section).text);
    if (!*name || name[lexer_word_length(name)] || strlen(name) >= MAX_NAME_BYTES)
        return error_set(error, "A name has up to %d letters, digits, _ and -.",
                         MAX_NAME_BYTES - 1);
    if (strcasecmp(name, section->name) == 0)
        return true;
    memcpy(renamed.name, name, strlen(name) + 1);
    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];

        if (renaming_formula_reads(entry, &renamed) ||
            (!can_be_read && renaming_formula_reads(entry, section)))
            return error_set(error,
                             "That name would change the meaning of %s = %.200s. Choose another.",
                             entry->key->name, entry->written);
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
    return renamed;
}
