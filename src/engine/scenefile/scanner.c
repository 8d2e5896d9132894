/* A cursor in one key's value, with functions that read numbers, words and punctuation. */
#include "scenefile/scanner.h"

#include "base/ascii.h"
#include "scenefile/braces.h"
#include "scenefile/lexer.h"

#include <string.h>

enum { QUOTED_BYTES = 30 };

static const char *const examples[] = {
    [KEY_NUMBER] = "one number, such as 0.5",
    [KEY_COUNT] = "a whole number, such as 5000",
    [KEY_SPAN] = "a range, such as 0..2",
    [KEY_VARIED] = "a number, a range such as 1..2, or choices such as 1 or 2",
    [KEY_CURVE] = "a number, a range such as 0.5..1, or stops such as 0, 1 at 20%, 0 ease-out",
    [KEY_VECTOR] = "x and y, such as 0.5, -1",
    [KEY_FORMULAS] = "x and y, and z for depth, such as {y}, {-x}",
    [KEY_SIZE] = "a width and a height, such as 60%, 0.2",
    [KEY_PLACE] = "x and y, such as 50%, -1, or pointer",
    [KEY_POINTS] = "points such as -0.5, 0.2 then 0, 0 then 0.5, 0.2",
    [KEY_GRADIENT] = "colours such as white, #f80..red, navy or teal",
    [KEY_COLORS] = "colours such as red, #f80, white",
    [KEY_PALETTE] = "a palette's name, or colours such as navy, #f80, white",
    [KEY_BACKGROUND] = "one colour",
    [KEY_SWITCH] = "one word",
    [KEY_WORD] = "one word",
    [KEY_GLYPH_SET] = "one word",
    [KEY_COUNTERS] = "level names with commas between them, such as cpu, memory",
    [KEY_WORDS] = "words with commas between them",
    [KEY_SECTION] = "one section's name, or nothing",
    [KEY_EMITTERS] = "names with commas between them, or all",
    [KEY_TRIGGERS] = "names such as flash, star or ring 30%",
    [KEY_TURNS] = "names such as flame, wind then smoke",
};

/* Quotes around the items of a list have no meaning, so they are skipped like whitespace. */
static void skip_blanks(Scanner *scanner)
{
    scanner->at = lexer_skip_blanks(scanner->at);
    while (*scanner->at == '"' || *scanner->at == '\'')
        scanner->at = lexer_skip_blanks(scanner->at + 1);
}

bool scanner_at_end(Scanner *scanner)
{
    skip_blanks(scanner);
    return *scanner->at == '\0';
}

bool scanner_take_mark(Scanner *scanner, const char *mark)
{
    skip_blanks(scanner);
    /* Three dots are rejected, because 1...5 could end at 5 or at .5. */
    if (!starts_with(scanner->at, mark) || starts_with(scanner->at, "..."))
        return false;
    scanner->at += strlen(mark);
    return true;
}

bool scanner_take_word(Scanner *scanner, const char *word)
{
    skip_blanks(scanner);

    const char *end = lexer_match(scanner->at, word);

    if (end)
        scanner->at = end;
    return end != NULL;
}

bool scanner_take_nothing(Scanner *scanner)
{
    return scanner_take_word(scanner, "nothing") || scanner_take_word(scanner, "none");
}

static void keep_token(const Scanner *scanner, const Token *token)
{
    if (scanner->tokens && scanner->tokens->count < COUNT_OF(scanner->tokens->tokens))
        scanner->tokens->tokens[scanner->tokens->count++] = *token;
}

void scanner_take_token(Scanner *scanner, size_t length, Token token)
{
    token.start = (size_t)(scanner->at - scanner->value);
    token.length = length;
    keep_token(scanner, &token);
    scanner->at += length;
}

static bool refuse_range(const Scanner *scanner, const Token *token)
{
    const char *unit = token->is_percentage ? "percent" : unit_name(token->unit);
    char least[NUMBER_BYTES];
    char most[NUMBER_BYTES];

    return error_set(scanner->error, "%.*s%s is out of range for '%s'; write %s to %s%s%s",
                     (int)smaller(token->length, QUOTED_BYTES), scanner->value + token->start,
                     token->is_percentage ? "%" : "", scanner->key->name,
                     lexer_format_number(token->range.least, least),
                     lexer_format_number(token->range.most, most), *unit ? " " : "", unit);
}

/* Reads an optional unit of time, the same units as in options, and returns it in seconds. */
static float take_time_unit(Scanner *scanner)
{
    static const NamedNumber units[] = {{"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};

    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (scanner_take_word(scanner, units[i].text))
            return units[i].value;
    return 1;
}

/* Moves past a number or a formula. The number is 1 for a formula that is not constant. */
static bool take_written(Scanner *scanner, double *number, const Formula **formula)
{
    *number = 1;
    if (braces_are_next(scanner))
        return braces_read(scanner, number, formula);

    const char *end = lexer_number(scanner->at, number);

    if (!end)
        return scanner_refuse(scanner, "a number");
    scanner->at = end;
    return true;
}

bool scanner_term(Scanner *scanner, Unit unit, Range range, bool is_length, NumberTerm *term)
{
    const bool is_braced = braces_are_next(scanner);
    double written = 0;

    *term = (NumberTerm){.start = scanner->at};
    if (!take_written(scanner, &written, &term->formula))
        return false;

    Token token = {.start = (size_t)(term->start - scanner->value),
                   .length = (size_t)(scanner->at - term->start),
                   .unit = unit,
                   .range = range};

    token.is_percentage = (unit == UNIT_SHARE || is_length) && scanner_take_mark(scanner, "%");
    if (token.is_percentage) {
        written /= PERCENT;
        token.range = (Range){range.least * PERCENT, range.most * PERCENT};
    }

    const float scale = unit == UNIT_SECONDS ? take_time_unit(scanner) : 1;

    term->is_percentage = token.is_percentage;
    term->number = token.number = (float)fmax(-1e30, fmin(written * scale, 1e30));
    if (!term->formula && (term->number < range.least || term->number > range.most)) {
        if (scale != 1)
            token.length = (size_t)(scanner->at - scanner->value) - token.start;
        scanner->error_at = is_braced ? term->start : NULL;
        return refuse_range(scanner, &token);
    }
    if (scale != 1) {
        token.range = (Range){range.least / scale, range.most / scale};
        token.unit = UNIT_NONE;
    }
    if (!is_braced)
        keep_token(scanner, &token);
    return true;
}

bool scanner_number(Scanner *scanner, Unit unit, Range range, float *number)
{
    NumberTerm term;

    if (!scanner_term(scanner, unit, range, false, &term))
        return false;
    *number = term.number;
    if (!term.formula)
        return true;
    scanner->error_at = term.start;
    return error_set(
        scanner->error,
        "this number in '%s' must be constant; use only numbers and parameters in its formula",
        scanner->key->name);
}

bool scanner_time(Scanner *scanner, float *share)
{
    const bool is_braced = braces_are_next(scanner);

    if (!scanner_number(scanner, UNIT_SHARE, (Range){0, 1}, share))
        return false;
    if (scanner->tokens && !is_braced)
        scanner->tokens->tokens[scanner->tokens->count - 1].is_time = true;
    return true;
}

/* The next comma that is in no formula, or NULL. */
static const char *next_comma(const char *text)
{
    text = lexer_find_outside(text, ',', "{}");
    return *text ? text : NULL;
}

/* Whether the digits from `start` to `end`, with a comma among them, could be one decimal number.
 * They could not if they continue another decimal or a longer list. */
static bool could_be_decimal(const char *value, const char *start, const char *end)
{
    const size_t before = (size_t)(start - value);
    const bool follows_point = before > 0 && start[-1] == '.' && (before < 2 || start[-2] != '.');
    const bool follows_comma = before > 0 && start[-1] == ',';
    const bool goes_on = (*end == '.' || *end == ',') && is_digit(end[1]);

    return !follows_point && !follows_comma && !goes_on;
}

bool scanner_check_commas(const Scanner *scanner)
{
    const KeyType type = scanner->key->type;
    const bool is_list = type == KEY_CURVE || type == KEY_SIZE || type == KEY_PLACE ||
                         type == KEY_POINTS || type == KEY_VECTOR || type == KEY_GRADIENT;

    for (const char *comma = next_comma(scanner->value); comma; comma = next_comma(comma + 1)) {
        const char *start = comma;
        const int decimals = (int)strspn(comma + 1, DIGITS);

        while (start > scanner->value && is_digit(start[-1]))
            start--;

        const int units = (int)(comma - start);

        if (units == 0 || decimals == 0 || strspn(start, "0,") > (size_t)units + (size_t)decimals ||
            (is_list && !could_be_decimal(scanner->value, start, comma + 1 + decimals)))
            continue;

        const int sign = start > scanner->value && start[-1] == '-';

        error_set(scanner->error, "the comma in '%.*s' is ambiguous; write %.*s.%.*s for a decimal",
                  sign + units + 1 + decimals, start - sign, sign + units, start - sign, decimals,
                  comma + 1);
        if (is_list)
            error_set(scanner->error, "%s, or put a space after the comma for two numbers",
                      scanner->error->message);
        else if (decimals == 3)
            error_set(scanner->error, "%s, and write thousands without commas",
                      scanner->error->message);
        return false;
    }
    return true;
}

bool scanner_refuse(Scanner *scanner, const char *wanted)
{
    const Key *key = scanner->key;
    Error *error = scanner->error;

    if (scanner_at_end(scanner))
        error_set(error, "'%s' is incomplete: it still needs %s", key->name, wanted);
    else if (*scanner->at == ';')
        return error_set(error,
                         "the ; in '%s' is ambiguous; put commas between values, and a space "
                         "before a comment",
                         key->name);
    else if (wanted)
        error_set(error, "'%s' needs %s, not '%.*s'", key->name, wanted, QUOTED_BYTES, scanner->at);
    else
        error_set(error, "unexpected '%.*s' in '%s'", QUOTED_BYTES, scanner->at, key->name);
    error_set(error, "%s; write %s", error->message, examples[key->type]);
    if (*unit_name(key->unit) && key->unit != UNIT_POSITION && key->unit != UNIT_LENGTH)
        error_set(error, "%s (in %s)", error->message, unit_name(key->unit));
    for (const NamedNumber *name = key->numbers; name && name->text; name++)
        if (name == key->numbers || name->value != name[-1].value)
            error_set(error, "%s, or %s", error->message, name->text);
    return false;
}

bool scanner_refuse_count(const Scanner *scanner, const char *things, int most)
{
    return error_set(scanner->error, "too many %s in '%s'; it can have at most %d", things,
                     scanner->key->name, most);
}
