/* Parses a section's values into its definition struct, and fills in the defaults. */
#include "scenefile/fields.h"

#include "scenefile/braces.h"
#include "scenefile/lexer.h"
#include "scenefile/parse_names.h"
#include "scenefile/parse_numbers.h"
#include "scenefile/reuse.h"
#include "scenefile/scaling.h"

#include <string.h>

_Static_assert(sizeof(Shape) == sizeof(unsigned), "a word is stored in its enum as an unsigned");

static bool read_glyphs(const Scanner *scanner, GlyphList *list)
{
    const char *text = lexer_skip_blanks(scanner->value);

    for (Glyph glyph = glyph_next(&text); glyph != GLYPH_NONE; glyph = glyph_next(&text)) {
        if (list->count == MAX_GLYPHS)
            return scanner_refuse_count(scanner, "characters", MAX_GLYPHS);
        list->glyphs[list->count++] = glyph;
        if (glyph <= '~')
            list->ascii[list->ascii_count++] = (char)glyph;
        text = lexer_skip_blanks(text);
    }
    return list->count > 0 ||
           error_set(scanner->error,
                     "'%s' has no printable characters; write characters such as *+o",
                     scanner->key->name);
}

/* Replaces each run of whitespace with a space, and drops unprintable characters. */
static bool read_line(const Scanner *scanner, char line[MAX_LINE_BYTES])
{
    const char *text = scanner->value;

    if (strlen(text) >= MAX_LINE_BYTES)
        return error_set(scanner->error, "'%s' is too long; use at most %d bytes",
                         scanner->key->name, MAX_LINE_BYTES - 1);
    while (*text) {
        const char *word = lexer_skip_blanks(text);

        if (word != text)
            *line++ = ' ';
        text = word;

        char bytes[GLYPH_MAX_BYTES];
        const size_t length = glyph_encode(glyph_next(&text), bytes);

        memcpy(line, bytes, length);
        line += length;
        /* glyph_next skips a following tab as a control character, so put a space back. */
        if (length > 0 && text[-1] == '\t')
            *line++ = ' ';
    }
    return true;
}

static bool read_pin_formula(Scanner *scanner, unsigned *pin)
{
    LinkDef *link = (void *)scanner->def;
    const Formula *unused = NULL;

    *pin = PIN_FORMULA;
    return braces_read_any(scanner, link ? &link->pin_formula : &unused);
}

static bool read_field(Scanner *scanner, void *field)
{
    switch (scanner->key->type) {
    case KEY_NUMBER:
        return parse_number(scanner, field);
    case KEY_COUNT:
        return parse_count(scanner, field);
    case KEY_SPAN:
        return parse_span(scanner, field);
    case KEY_VARIED:
        return parse_varied(scanner, field);
    case KEY_CURVE:
        return parse_curve(scanner, field);
    case KEY_VECTOR:
        return parse_vector(scanner, field);
    case KEY_SIZE:
        return parse_size(scanner, field);
    case KEY_PLACE:
        return parse_place(scanner, field);
    case KEY_POINTS:
        return parse_points(scanner, field);
    case KEY_GRADIENT:
        return parse_gradient(scanner, field);
    case KEY_COLORS:
        return parse_colors(scanner, field);
    case KEY_PALETTE:
        return parse_palette(scanner, field);
    case KEY_BACKGROUND:
        return parse_background(scanner, field);
    case KEY_SWITCH:
        return parse_switch(scanner, field);
    case KEY_WORD:
        if (braces_are_next(scanner) && scanner->key == key_find(KIND_LINK, "color_by"))
            return error_set(scanner->error,
                             "a link's 'color_by' cannot be a formula; put the formula in the "
                             "emitter's color_by, and write color_by = particles here");
        return scanner->key->per_particle && braces_are_next(scanner)
                   ? parse_color_formula(scanner, field)
                   : parse_word(scanner, field);
    case KEY_GLYPH_SET:
        return parse_glyph_set(scanner, field);
    case KEY_WORDS:
        return braces_are_next(scanner) && scanner->key == key_find(KIND_LINK, "pin")
                   ? read_pin_formula(scanner, field)
                   : parse_words(scanner, field);
    case KEY_COUNTERS:
        return parse_counters(scanner, field);
    case KEY_SECTION:
        return parse_section(scanner, field);
    case KEY_EMITTERS:
        return parse_emitters(scanner, field);
    case KEY_TRIGGERS:
        return parse_triggers(scanner, field);
    case KEY_TURNS:
        return parse_turns(scanner, field);
    case KEY_PATHS:
        return scaling_parse(scanner, field);
    case KEY_GLYPHS:
        return read_glyphs(scanner, field);
    case KEY_LINE:
        return read_line(scanner, field);
    case KEY_TEXT:
        *(const char **)field = scanner->value;
        break;
    case KEY_FORMULAS:
        return parse_formulas(scanner, field);
    case KEY_SCENE:
    case KEY_LIKE:
    case KEY_SET:
    case KEY_ROW:
    case KEY_FORMAT:
        break;
    }
    return true;
}

static bool is_auto(const Key *key, const char *value)
{
    const char *end = lexer_match(value, "auto");

    return end && *end == '\0' && strcmp(key->fallback, "auto") == 0;
}

static bool read_value(Scanner *scanner, void *field)
{
    const Key *key = scanner->key;
    const bool has_range = key->range.least < key->range.most;

    if (is_auto(key, scanner->value) || key->type == KEY_ROW || key->type == KEY_LIKE ||
        key->type == KEY_FORMAT)
        return true;
    if (key_is_text(key))
        return read_field(scanner, field);
    if (read_field(scanner, field) && (scanner_at_end(scanner) || scanner_refuse(scanner, NULL)))
        return scanner->axis < 2 || scanner_check_commas(scanner);
    /* If the real cause is a decimal comma or missing braces, report that instead. */
    if (has_range && !scanner->error_at)
        scanner_check_commas(scanner);
    if (has_range || key->per_particle || key->type == KEY_FORMULAS)
        braces_suggest(scanner);
    return false;
}

static bool check_present(const Entry *entry, Error *error)
{
    const Key *key = entry->key;

    if (*entry->value != '\0' || key->type == KEY_LINE)
        return true;
    if (entry->params)
        return error_set(
            error, "'%s' has no value, because its parameter is empty; give the parameter a value",
            key->name);
    return error_set(error, "'%s' has no value; %s", key->name,
                     key_is_text(key) && entry->comment < entry->line.end
                         ? "put the value in quotes if it starts with ; or #"
                         : "write a value after the =, or remove the line");
}

/* `blank` is a scanner with every field set except the key and the value. */
static bool read_section(Scanner blank)
{
    const Document *document = blank.document;
    const Section *section = blank.section;
    const KeyTable *table = &key_tables[section->kind];

    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];
        Scanner scanner = blank;

        scanner.key = entry->key;
        scanner.value = scanner.at = entry->value;
        if (!check_present(entry, blank.error) ||
            !read_value(&scanner, blank.def + entry->key->offset))
            return reuse_refuse_at(document, entry, scanner.error_at, blank.error);
    }
    for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
        Scanner scanner = blank;

        scanner.key = key;
        scanner.value = scanner.at = key->fallback;
        if (!document_entry(document, section, key->name) &&
            !read_value(&scanner, blank.def + key->offset))
            return false;
    }
    return true;
}

bool fields_read_keeping(const Document *document, const Section *section, void *def,
                         FormulaStore *store, Error *error)
{
    return read_section((Scanner){
        .document = document, .error = error, .store = store, .section = section, .def = def});
}

bool fields_read(const Document *document, const Section *section, void *def, Error *error)
{
    FormulaStore store = {0};
    const bool read = fields_read_keeping(document, section, def, &store, error);

    formula_store_free(&store);
    return read;
}

const Entry *fields_given(const Document *document, const Section *section, const char *key)
{
    const Entry *entry = document_entry(document, section, key);

    return entry && !is_auto(entry->key, entry->value) ? entry : NULL;
}

void fields_find_tokens(const Document *document, const Key *key, const char *value, Tokens *tokens)
{
    EmitterDef room = {0}; /* larger than any one field */
    Error unused;
    FormulaStore store = {0};
    Scanner scanner = {key, value, value, document, tokens, &unused, .store = &store};

    tokens->count = 0;
    read_value(&scanner, &room);
    formula_store_free(&store);
}

void *fields_def(SceneDef *scene, const Section *section)
{
    switch (section->kind) {
    case KIND_SCENE:
        return scene;
    case KIND_EMITTER:
        return &scene->emitters[section->index];
    case KIND_FORCE:
        return &scene->forces[section->index];
    case KIND_OBSTACLE:
        return &scene->obstacles[section->index];
    case KIND_ACTION:
        return &scene->actions[section->index];
    case KIND_FOLLOW:
        return &scene->follows[section->index];
    case KIND_LAYER:
        return &scene->layers[section->index];
    case KIND_LINK:
        return &scene->links[section->index];
    case KIND_CAMERA:
        return &scene->camera;
    default:
        return NULL;
    }
}
