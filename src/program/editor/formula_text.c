/* Helps the editor with formulas: nudges a number inside a formula, and completes names. */
#include "editor/formula_text.h"

#include "base/ascii.h"
#include "formula/words.h"
#include "scenefile/braces.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const double largest_number = 1e9;
static const double finest_step = 0.01;

/* Returns the last token that starts before `end`, or a FORMULA_END token if there is none. */
static FormulaToken token_before(const char *text, size_t end)
{
    FormulaToken last = {.kind = FORMULA_END, .spelling = ""};

    for (FormulaToken token = formula_token(text, end, 0); token.kind != FORMULA_END;
         token = formula_token(text, end, token.start + token.length))
        last = token;
    return last;
}

static bool is_sign(const FormulaToken *token)
{
    return formula_token_is(token, "-") || formula_token_is(token, "+");
}

/* A whole number after `^`, `%` or `random(` moves in whole steps: a negative number has no
 * fractional power, and `i % 3` and `random(1)` count things. */
void formula_text_fit_number(Setting *setting)
{
    const char *value = setting->value;
    const bool is_whole = strspn(value + setting->start, DIGITS) == setting->length;
    FormulaToken before = token_before(value, setting->start);

    if (is_sign(&before)) {
        setting->length += setting->start - before.start;
        setting->start = before.start;
        before = token_before(value, setting->start);
    }

    const FormulaToken function = token_before(value, before.start);
    const bool is_index = formula_token_is(&before, "(") && formula_token_is(&function, "random");
    const bool is_divisor = formula_token_is(&before, "%");
    const bool may_count = is_index || is_divisor || formula_token_is(&before, "^");

    setting->unit = "";
    setting->in_formula = true;
    setting->keeps_point = may_count && !is_whole;
    setting->steps_evenly = may_count && is_whole;
    setting->finest_step = setting->steps_evenly ? 1 : finest_step;
    setting->least = is_divisor ? setting->finest_step : is_index ? 0 : -largest_number;
    setting->most = largest_number;
}

double formula_text_number(const Setting *setting)
{
    const size_t end = setting->start + setting->length;
    const FormulaToken first = formula_token(setting->value, end, setting->start);
    const double size = token_before(setting->value, end).number;

    return formula_token_is(&first, "-") ? -size : size;
}

const char *formula_text_format(const Setting *setting, double number,
                                char text[FORMULA_NUMBER_BYTES])
{
    const char *old = setting->value;
    const size_t end = setting->start + setting->length;
    const FormulaToken sign = formula_token(old, end, setting->start);
    const FormulaToken left = token_before(old, setting->start);
    const bool is_sum = left.kind == FORMULA_NAME || left.kind == FORMULA_NUMBER ||
                        formula_token_is(&left, ")") || formula_token_is(&left, "}");
    const size_t gap = sign.start + sign.length;
    const int blanks =
        is_sum ? min_int((int)(token_before(old, end).start - gap), NUMBER_BYTES) : 0;
    char digits[NUMBER_BYTES];

    lexer_format_number(fabs(number), digits);
    snprintf(text, FORMULA_NUMBER_BYTES, "%s%.*s%s%s",
             number < 0 ? "-"
             : is_sum   ? "+"
                        : "",
             blanks, old + gap, digits, setting->keeps_point && !strchr(digits, '.') ? ".0" : "");
    return text;
}

/* The word being completed, and the names that match it. */
typedef struct {
    const char *typed;
    size_t length;
    const char *first; /* or NULL */
    bool first_is_function;
    Error list;
} NameOffer;

static void offer(NameOffer *names, const char *name, const char *arguments)
{
    if (strncasecmp(name, names->typed, names->length) != 0 || strchr(name, '-'))
        return;
    error_set(&names->list, "%s %s", names->list.message, name);
    if (arguments && names->length > 0)
        error_set(&names->list, "%s(%s)", names->list.message, arguments);
    if (!names->first) {
        names->first = name;
        names->first_is_function = arguments != NULL;
    }
}

/* Returns false if the cursor is outside a formula or just after a number. */
static bool find_names(const Document *document, const TextField *field, NameOffer *names)
{
    const FormulaToken last = token_before(field->text, field->cursor);
    const bool touches = last.start + last.length == field->cursor;
    KnownNames known;
    int depth = 0;

    for (size_t i = 0; i < field->cursor; i++)
        depth += (field->text[i] == '{') - (field->text[i] == '}');
    if (depth <= 0 || (touches && last.kind == FORMULA_NUMBER))
        return false;
    *names = (NameOffer){field->text + last.start,
                         touches && last.kind == FORMULA_NAME ? last.length : 0, .list = {""}};
    for (size_t i = 0; i < formula_word_count; i++)
        offer(names, formula_words[i].name, formula_words[i].arguments);
    braces_list_names(document, 0, &known);
    for (size_t i = 0; i < known.count; i++)
        offer(names, known.items[i].name, NULL);
    return true;
}

void formula_text_offer_names(const Document *document, const TextField *field, Error *list)
{
    NameOffer names;

    if (find_names(document, field, &names) && names.first)
        error_set(list, "%s%s", names.length > 0 ? "Tab:" : "Names:", names.list.message);
}

bool formula_text_complete(const Document *document, TextField *field)
{
    NameOffer names;

    if (!find_names(document, field, &names))
        return false;
    if (!names.first || names.length == 0)
        return true;
    for (const char *rest = names.first + names.length; *rest; rest++)
        text_field_press(field, (unsigned char)*rest);
    if (names.first_is_function && field->text[field->cursor] != '(')
        text_field_press(field, '(');
    return true;
}
