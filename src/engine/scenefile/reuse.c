/* Expands the two ways to avoid repetition in a scene file: `$NAME` parameters and `like`. */
#include "scenefile/reuse.h"

#include "scenefile/braces.h"
#include "scenefile/lexer.h"

#include <stdlib.h>
#include <string.h>

/* A path of sections, each of which refers to the next by `like` or `$NAME`. It detects cycles. */
typedef struct Chain {
    const Section *section;
    const struct Chain *before;
} Chain;

typedef struct {
    Document *document;
    const char *values[MAX_SECTIONS]; /* of the parameters; NULL until expanded */
    size_t replaced_bytes;            /* total size of the expanded values */
    Error *error;
} Expansion;

/* If `next` is already in the chain, writes the cycle as "a -> b -> a" and returns true. */
static bool describe_cycle(const Chain *chain, const Section *next, Error *cycle)
{
    const Chain *first = chain;

    while (first && first->section != next)
        first = first->before;
    if (!first)
        return false;
    error_set(cycle, "%s", next->name);
    for (; chain != first->before; chain = chain->before)
        error_set(cycle, "%s -> %.300s", chain->section->name, cycle->message);
    return true;
}

static const Section *param_named(const Document *document, const char *text, size_t length)
{
    char name[WORD_BYTES];

    lexer_lower(text, length, name);
    for (size_t i = 0; i < document->section_count; i++)
        if (document->sections[i].kind == KIND_PARAM &&
            strcmp(document->sections[i].name, name) == 0)
            return &document->sections[i];
    return NULL;
}

const Section *reuse_reference(const Document *document, const char *text, size_t *length)
{
    const bool braced = *text == '{';
    const size_t word = lexer_word_length(text + braced);

    *length = word + 2;
    if (braced)
        return text[word + 1] == '}' ? param_named(document, text + 1, word) : NULL;
    for (*length = smaller(word, MAX_NAME_BYTES); *length > 0; --*length) {
        const Section *param =
            *length == word || text[*length] == '-' ? param_named(document, text, *length) : NULL;

        if (param)
            return param;
    }
    return NULL;
}

static bool replace_params(Expansion *expansion, Entry *entry, const Chain *chain);

/* Finds the key in the chain's last section and replaces the parameters in its value. Sets `entry`
 * to NULL if the section does not have the key. */
static bool expanded_entry(Expansion *expansion, const Chain *chain, const char *key,
                           const Entry **entry)
{
    Document *document = expansion->document;

    *entry = document_entry(document, chain->section, key);
    return !*entry ||
           replace_params(expansion, &document->entries[*entry - document->entries], chain);
}

/* Sets `model` to the section that the chain's last section names in `like`, or to NULL. */
static bool find_model(Expansion *expansion, const Chain *chain, const Section **model)
{
    const Document *document = expansion->document;
    const Kind kind = chain->section->kind;
    Error *error = expansion->error;
    const Entry *like = NULL;
    char name[WORD_BYTES];
    Error cycle;

    *model = NULL;
    if (!expanded_entry(expansion, chain, "like", &like))
        return false;
    if (!like || *like->value == '\0') /* fields.c reports an empty value */
        return true;
    lexer_lower(like->value, strlen(like->value), name);
    if (strcmp(name, "nothing") == 0)
        return true;
    *model = document_section(document, name);
    if (*model && (*model)->kind == kind) {
        if (!describe_cycle(chain, *model, &cycle))
            return true;
        error_set(error, "'like' forms a cycle, %s; remove one of these 'like' lines",
                  cycle.message);
        return reuse_refuse(document, like, error);
    }
    if (*model)
        error_set(error, "%s cannot be like %s, which is another kind of section",
                  section_heading(chain->section).text, section_heading(*model).text);
    else
        error_set(error, "no %s is named '%s'", key_tables[kind].name, name);
    if (*model && document->counts[kind] == 1)
        error_set(error, "%s; remove the line", error->message);
    else
        document_refuse_name(document, name, 1U << kind, chain->section, error);
    return reuse_refuse(document, like, error);
}

/* Returns the value of the parameter that ends the chain, or NULL with an error. */
static const char *param_value(Expansion *expansion, const Chain *chain)
{
    const Entry *value = NULL;
    const Section *model = NULL;

    if (!expanded_entry(expansion, chain, "value", &value))
        return NULL;
    if (value)
        return value->value;
    if (!find_model(expansion, chain, &model))
        return NULL;
    if (model)
        return param_value(expansion, &(Chain){model, chain});
    document_refuse(expansion->document, &chain->section->line, expansion->error,
                    "%s has no value; add a line such as value = 1",
                    section_heading(chain->section).text);
    return NULL;
}

/* A parameter's value is not searched again for `$NAME`, so it can contain any text. */
static bool write_replaced(Expansion *expansion, Entry *entry, const Chain *chain, Buffer *replaced)
{
    const char *copied = entry->written;

    for (const char *mark = strchr(copied, '$'); mark && replaced->length <= MAX_VALUE_BYTES;
         mark = strchr(mark + 1, '$')) {
        size_t length = 0;
        const Section *param = reuse_reference(expansion->document, mark + 1, &length);
        Error cycle;

        if (!param)
            continue;
        if (describe_cycle(chain, param, &cycle))
            return document_refuse(
                expansion->document, &entry->line, expansion->error,
                "the parameters form a cycle, %s; give one of them a value without a $NAME",
                cycle.message);

        const char **value = &expansion->values[param->index];

        if (!*value)
            *value = param_value(expansion, &(Chain){param, chain});
        if (!*value)
            return false;
        entry->params |= section_set_of(param->index);
        buffer_add(replaced, copied, (size_t)(mark - copied));
        buffer_add_string(replaced, *value);
        copied = mark + 1 + length;
    }
    if (entry->params)
        buffer_add_string(replaced, copied);
    return !replaced->failed || error_out_of_memory(expansion->error);
}

static bool replace_params(Expansion *expansion, Entry *entry, const Chain *chain)
{
    Buffer replaced = {0};

    if (entry->replaced || expansion->document->counts[KIND_PARAM] == 0)
        return true;

    const bool written = write_replaced(expansion, entry, chain, &replaced);

    entry->replaced = replaced.bytes;
    if (!written || !entry->params)
        return written;
    entry->value = replaced.bytes;
    expansion->replaced_bytes += replaced.length;
    if (replaced.length > MAX_VALUE_BYTES)
        error_set(
            expansion->error,
            "the value of '%s' is too long once its parameters are replaced; use at most %d bytes",
            entry->key->name, MAX_VALUE_BYTES);
    else if (expansion->replaced_bytes > MAX_FILE_BYTES)
        error_set(expansion->error,
                  "the scene's values are too long once parameters are replaced; use at most %d "
                  "bytes in total",
                  MAX_FILE_BYTES);
    else
        return true;
    return reuse_refuse(expansion->document, entry, expansion->error);
}

/* Whether an earlier section of the chain overrides this entry of the last section. A layer's `set`
 * lines accumulate instead, unless an earlier section names its own scene. */
static bool is_overridden(const Document *document, const Entry *entry, const Chain *chain)
{
    const char *key = entry->key->type == KEY_SET ? "scene" : entry->key->name;

    for (chain = chain->before; chain; chain = chain->before)
        if (document_entry(document, chain->section, key))
            return true;
    return false;
}

/* Appends the entries that the chain's first section gets from its last section. The entries that
 * the last section inherits come first. */
static bool gather(Expansion *expansion, const Chain *chain, Buffer *entries)
{
    const Document *document = expansion->document;
    const Section *model = NULL;

    if (!find_model(expansion, chain, &model) ||
        (model && !gather(expansion, &(Chain){model, chain}, entries)))
        return false;

    const Key *last = NULL;
    bool overridden = false;

    for (size_t i = 0; i < chain->section->entry_count; i++) {
        Entry entry = document->entries[chain->section->first_entry + i];

        entry.inherited = chain->before != NULL;
        if (entry.key != last)
            overridden = is_overridden(document, &entry, chain);
        last = entry.key;
        if (!overridden)
            buffer_add(entries, (const char *)&entry, sizeof entry);
    }
    return !entries->failed || error_out_of_memory(expansion->error);
}

/* Rebuilds the list of entries with the inherited ones included. The sections keep pointing into
 * the old list until all entries have been gathered. */
static bool inherit(Expansion *expansion)
{
    Document *document = expansion->document;
    size_t starts[KIND_COUNT * MAX_SECTIONS + 1] = {0};
    Buffer entries = {0};

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        const bool gathered = gather(expansion, &(Chain){section, NULL}, &entries);

        starts[i + 1] = entries.length / sizeof(Entry);
        if (!gathered || !document_check_length(document, section, starts[i + 1] - starts[i],
                                                expansion->error)) {
            buffer_free(&entries);
            return false;
        }
    }
    for (size_t i = 0; i < document->section_count; i++) {
        document->sections[i].first_entry = starts[i];
        document->sections[i].entry_count = starts[i + 1] - starts[i];
    }
    free(document->entries);
    document->entries = (void *)entries.bytes;
    document->entry_count = starts[document->section_count];
    return true;
}

/* Marks the entry as text, along with the values of the parameters that it uses. */
static void mark_as_text(Document *document, Entry *entry)
{
    entry->is_text = true;
    for (size_t i = 0; entry->params && i < document->section_count; i++) {
        const Section *param = &document->sections[i];
        const Entry *value =
            param->kind == KIND_PARAM && section_set_has(entry->params, param->index)
                ? document_entry(document, param, "value")
                : NULL;

        if (value && !value->is_text)
            mark_as_text(document, &document->entries[value - document->entries]);
    }
}

bool reuse_expand(Document *document, Error *error)
{
    Expansion expansion = {.document = document, .error = error};

    for (size_t i = 0; i < document->section_count; i++)
        if (document->sections[i].kind == KIND_PARAM &&
            !param_value(&expansion, &(Chain){&document->sections[i], NULL}))
            return false;
    for (size_t i = 0; i < document->entry_count; i++)
        if (!replace_params(&expansion, &document->entries[i], NULL))
            return false;

    const Key *value = key_find(KIND_PARAM, "value");

    for (size_t i = 0; i < document->entry_count; i++)
        if (document->entries[i].key != value && key_is_text(document->entries[i].key))
            mark_as_text(document, &document->entries[i]);
    for (size_t i = 0; i < document->entry_count; i++)
        if (!document->entries[i].is_text)
            document->entries[i].named = braces_find_params(document, document->entries[i].value);
    return inherit(&expansion);
}

SectionSet reuse_models(const Document *document, Kind kind)
{
    SectionSet models = 0;

    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];
        char name[WORD_BYTES];

        lexer_lower(entry->value, strlen(entry->value), name);

        const Section *model =
            entry->key->type == KEY_LIKE ? document_section(document, name) : NULL;

        if (model && model->kind == kind)
            models |= section_set_of(model->index);
    }
    return models;
}

/* Whether the value's first `$NAME` is not a known parameter. Copies that name. */
static bool find_undeclared(const Document *document, const Entry *entry, char name[WORD_BYTES])
{
    const char *mark = strchr(entry->value, '$');
    const char *word = mark ? mark + 1 + (mark[1] == '{') : "";

    lexer_lower(word, lexer_word_length(word), name);
    return *name && !param_named(document, name, strlen(name));
}

static void refuse_undeclared(const Document *document, const char *name, Error *error)
{
    error_set(error, "unknown parameter '$%s'", name);
    if (document->counts[KIND_PARAM] == 0)
        error_set(error, "%s; add a [param %s] section with a 'value'", error->message, name);
    else
        document_refuse_name(document, name, 1U << KIND_PARAM, NULL, error);
}

bool reuse_check_spelling(const Document *document, const Entry *entry, Error *warning)
{
    enum { SHORTEST_TYPO = 3 }; /* a shorter word resembles any other */
    char name[WORD_BYTES];

    if (!find_undeclared(document, entry, name) || strlen(name) < SHORTEST_TYPO ||
        !document_nearest(document, name, 1U << KIND_PARAM, NULL))
        return true;
    refuse_undeclared(document, name, warning);
    return document_refuse(document, &entry->line, warning, "%s", warning->message);
}

/* Appends " on line 3", unless the document omits line numbers. */
static void add_line(const Document *document, const Entry *entry, Error *note)
{
    if (document->origin && entry)
        error_set(note, "%s on line %zu", note->message, entry->line.number);
}

/* Converts a position in the expanded value to a position in the value as written. All of a
 * parameter's text maps to its `$`. */
static const char *as_written(const Document *document, const Entry *entry, const char *place)
{
    const char *written = entry->written;

    for (size_t left = (size_t)(place - entry->value); left > 0 && *written;) {
        size_t length = 0;
        const Section *param =
            *written == '$' ? reuse_reference(document, written + 1, &length) : NULL;
        const size_t brought = param ? strlen(document_entry(document, param, "value")->value) : 1;

        if (brought > left)
            break;
        left -= brought;
        written += param ? 1 + length : 1;
    }
    return written;
}

/* Counts characters from 1. A tab counts as one, as in an editor's "go to column". */
static size_t column_of(const char *start, const char *place)
{
    size_t column = 1;

    for (; start < place; start++)
        column += ((unsigned char)*start & 0xc0) != 0x80;
    return column;
}

bool reuse_refuse(const Document *document, const Entry *entry, Error *error)
{
    return reuse_refuse_at(document, entry, NULL, error);
}

bool reuse_refuse_at(const Document *document, const Entry *entry, const char *error_at,
                     Error *error)
{
    const Section *section = document->sections;
    Error note = {""};
    char name[WORD_BYTES];

    while (document->entries + section->first_entry + section->entry_count <= entry)
        section++;
    /* Outside a text, an unknown `$NAME` is the real cause of whatever error was found. */
    if (!key_is_text(entry->key) && find_undeclared(document, entry, name))
        refuse_undeclared(document, name, error);
    if (entry->inherited) {
        error_set(&note, ", which inherits this line through 'like'");
        add_line(document, document_entry(document, section, "like"), &note);
    }
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *param = &document->sections[i];

        if (param->kind == KIND_PARAM && section_set_has(entry->params, param->index)) {
            error_set(&note, "%s, with $%s", note.message, param->name);
            add_line(document, document_entry(document, param, "value"), &note);
        }
    }
    if (error_at && !document->origin)
        error_place(error, "at character %zu of '%s'",
                    column_of(entry->written, as_written(document, entry, error_at)),
                    entry->key->name);
    if (*note.message)
        error_place(error, "in %s%.160s", section_heading(section).text, note.message);
    if (error_at && document->origin)
        return error_place(
            error, "%.220s:%zu:%zu", document->origin, entry->line.number,
            column_of(document->values + entry->line.start, as_written(document, entry, error_at)));
    return document_refuse(document, &entry->line, error, "%s", error->message);
}
