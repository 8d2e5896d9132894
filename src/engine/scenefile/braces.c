/* Compiles the {formulas} in a value, and stores those that are not constant. */
#include "scenefile/braces.h"

#include "formula/token.h"
#include "formula/words.h"
#include "scene/inputs.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <string.h>

static const Range any_number = {-1e9F, 1e9F};

static const FormulaName screen_names[] = {
    {"width", NULL, INPUT_WIDTH},         {"height", NULL, INPUT_HEIGHT},
    {"columns", NULL, INPUT_COLUMNS},     {"rows", NULL, INPUT_ROWS},
    {"pointer_x", NULL, INPUT_POINTER_X}, {"pointer_y", NULL, INPUT_POINTER_Y},
};

void braces_list_names(const Document *document, SectionSet factors, KnownNames *names)
{
    names->count = 0;
    for (size_t f = 0; f < MAX_SECTIONS; f++) {
        if (section_set_has(factors, f)) {
            snprintf(names->aliases[f], sizeof names->aliases[f], "_follow_%zu", f);
            names->items[names->count++] =
                (FormulaName){names->aliases[f], NULL, INPUT_FOLLOWS + f};
        }
    }
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind == KIND_PARAM)
            names->items[names->count++] =
                (FormulaName){section->name, document_entry(document, section, "value")->value, 0};
        else if (section->kind == KIND_FOLLOW)
            names->items[names->count++] =
                (FormulaName){section->name, NULL, INPUT_FOLLOWS + section->index};
    }
    for (size_t i = 0; i < COUNT_OF(screen_names); i++)
        names->items[names->count++] = screen_names[i];
    for (size_t i = 0; i < LEVEL_SPECTRUM; i++)
        names->items[names->count++] = (FormulaName){level_words[i].text, NULL, INPUT_LEVELS + i};
}

/* Compiles the text, multiplied by the factor of each [follow] section in `factors`. Nested braces,
 * which a `$NAME` can bring in, are treated as parentheses. */
static Formula *compile(Scanner *scanner, const char *text, size_t length, SectionSet factors)
{
    KnownNames names;
    char plain[MAX_VALUE_BYTES + sizeof names.aliases + 1] = "";
    size_t error_at = 0;

    length = smaller(length, MAX_VALUE_BYTES);
    memcpy(plain, text, length);
    for (char *brace = strpbrk(plain, "{}"); brace; brace = strpbrk(brace, "{}"))
        *brace = *brace == '{' ? '(' : ')';
    braces_list_names(scanner->document, factors, &names);
    for (int i = 0; i < __builtin_popcountll(factors); i++) {
        const size_t end = strlen(plain);

        snprintf(plain + end, sizeof plain - end, "*%s", names.items[i].name);
    }

    /* The first attempt leaves out the names of the levels. If only the second attempt succeeds,
     * the formula uses a level. */
    FormulaSource source = {plain, strlen(plain), names.items, names.count - LEVEL_SPECTRUM};
    Error ignored;
    Formula *formula = formula_compile(&source, &error_at, &ignored);

    if (formula)
        return formula;
    source.name_count = names.count;
    formula = formula_compile(&source, &error_at, scanner->error);
    if (!formula)
        scanner->error_at = text + smaller(error_at, length);
    else if (scanner->store)
        scanner->store->reads_levels = true;
    return formula;
}

/* Constant formulas count toward the limit too, because each takes time to compile. */
static bool count_formula(const Scanner *scanner)
{
    return ++scanner->store->read_count <= MAX_FORMULAS ||
           error_set(scanner->error, "too many formulas; a scene can have at most %d",
                     MAX_FORMULAS);
}

/* The store takes ownership of the formula. */
static void keep(const Scanner *scanner, const char *text, Formula *formula, const Formula **kept)
{
    FormulaStore *store = scanner->store;

    store->texts[store->count] = text;
    *kept = store->formulas[store->count++] = formula;
    store->uses |= formula_uses(formula);
    store->reads_pointer |= formula_reads_input(formula, INPUT_POINTER_X) ||
                            formula_reads_input(formula, INPUT_POINTER_Y);
}

void formula_store_free(FormulaStore *store)
{
    for (size_t i = 0; i < store->count; i++)
        formula_free(store->formulas[i]);
    store->count = 0;
    buffer_free(&store->variations);
}

bool braces_are_next(Scanner *scanner)
{
    return !scanner_at_end(scanner) && *scanner->at == '{';
}

/* Records the numbers inside a formula as tokens, so that the editor can adjust them. */
static void take_numbers(Scanner *scanner, const char *text, size_t length)
{
    for (FormulaToken token = formula_token(text, length, 0);
         scanner->tokens && token.kind != FORMULA_END;
         token = formula_token(text, length, token.start + token.length)) {
        if (token.kind != FORMULA_NUMBER)
            continue;
        scanner->at = text + token.start;
        scanner_take_token(scanner, token.length,
                           (Token){.number = (float)fmin(token.number, 1e30),
                                   .in_formula = true,
                                   .range = {0, any_number.most}});
    }
}

static Formula *read_braced(Scanner *scanner)
{
    const char *text = scanner->at + 1;
    const size_t length = (size_t)(lexer_find_outside(text, '}', "{}") - text);

    if (text[length] != '}') {
        scanner->error_at = scanner->at;
        error_set(scanner->error, "the formula in '%s' is not closed; end it with }",
                  scanner->key->name);
        return NULL;
    }

    Formula *formula = compile(scanner, text, length, 0);

    take_numbers(scanner, text, length);
    scanner->at = text + length + 1;
    if (formula && formula_uses(formula) == 0 && !isfinite(formula_value(formula, NULL))) {
        formula_free(formula);
        scanner->error_at = text - 1;
        error_set(scanner->error,
                  "the formula in '%s' gives an infinite or undefined result; look for a division "
                  "by 0, or the root or logarithm of a negative number",
                  scanner->key->name);
        return NULL;
    }
    return formula;
}

bool braces_read(Scanner *scanner, double *value, const Formula **formula)
{
    const char *start = scanner->at;
    Formula *read = count_formula(scanner) ? read_braced(scanner) : NULL;

    if (!read)
        return false;
    if (formula_uses(read) != 0) {
        keep(scanner, start, read, formula);
    } else {
        *value = formula_value(read, NULL);
        formula_free(read);
    }
    return true;
}

bool braces_read_any(Scanner *scanner, const Formula **formula)
{
    const bool is_braced = braces_are_next(scanner);
    const char *start = scanner->at;
    float number = 0;

    if (!count_formula(scanner) ||
        (!is_braced && !scanner_number(scanner, UNIT_NONE, any_number, &number)))
        return false;

    Formula *read = is_braced ? read_braced(scanner)
                              : compile(scanner, start, (size_t)(scanner->at - start), 0);

    if (read)
        keep(scanner, start, read, formula);
    return read != NULL;
}

bool braces_scale(Scanner *scanner, const Formula **formula, SectionSet follows)
{
    FormulaStore *store = scanner->store;
    size_t index = 0;

    while (store->formulas[index] != *formula)
        index++;

    const char *text = store->texts[index];
    const size_t length = (size_t)(lexer_find_outside(text + 1, '}', "{}") + 1 - text);
    Formula *scaled = compile(scanner, text, length, follows);

    if (!scaled)
        return false;
    formula_free(store->formulas[index]);
    *formula = store->formulas[index] = scaled;
    store->uses |= formula_uses(scaled);
    return true;
}

SectionSet braces_find_params(const Document *document, const char *value)
{
    SectionSet params = 0;

    for (const char *text = strchr(value, '{'); text; text = strchr(text, '{')) {
        const size_t length = (size_t)(lexer_find_outside(text + 1, '}', "{}") - text);

        for (FormulaToken token = formula_token(text, length, 0); token.kind != FORMULA_END;
             token = formula_token(text, length, token.start + token.length)) {
            char name[WORD_BYTES];

            lexer_lower(text + token.start, token.length, name);

            const Section *section =
                token.kind == FORMULA_NAME ? document_section(document, name) : NULL;

            if (section && section->kind == KIND_PARAM)
                params |= section_set_of(section->index);
        }
        text += length;
    }
    return params;
}

/* `yes` and `no` are valid formulas, but a user who writes one thinks that the key is a switch. */
static bool is_switch(const char *item, size_t length)
{
    const FormulaToken token = formula_token(item, length, 0);

    return formula_token_is(&token, "yes") || formula_token_is(&token, "no");
}

/* Appends one item of a value to the advice, in braces unless it is a plain number. Returns whether
 * the item compiles. Sets `counts` if the item looks like a formula: `1-2` and `0.5 -1` do not,
 * because they are more likely a mistyped range and a mistyped pair. */
static bool advise(Scanner *scanner, const char *item, size_t length, Error *advice, bool *counts)
{
    double number = 0;
    const bool is_plain = lexer_number(item, &number) == item + length;
    Formula *formula = compile(scanner, item, length, 0);
    const bool compiles = formula != NULL;

    formula_free(formula);
    *counts |= strspn(item, "0123456789.+-% ") < length && !is_plain && !is_switch(item, length);
    error_set(advice, "%s%s%s%.*s%s", advice->message, *advice->message ? ", " : "",
              is_plain ? "" : "{", (int)length, item, is_plain ? "" : "}");
    return compiles;
}

void braces_suggest(const Scanner *scanner)
{
    Error advice = {""};
    Error ignored;
    Scanner trial = {.key = scanner->key, .document = scanner->document, .error = &ignored};
    bool counts = false;

    if (strchr(scanner->value, '{'))
        return;
    for (const char *item = scanner->value, *end = item; *end; item = end + 1) {
        item = lexer_skip_blanks(item);
        end = lexer_find_outside(item, ',', "()");
        if (!advise(&trial, item, (size_t)(lexer_trim(item, end) - item), &advice, &counts))
            return;
    }
    if (counts)
        error_set(scanner->error, "a formula needs braces; write %s = %.300s", scanner->key->name,
                  advice.message);
}
