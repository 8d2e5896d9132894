/* The built-in names of the formula language, and hints for users who write names or operators from
 * other languages. */
#include "formula/words.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdio.h>
#include <string.h>

const FormulaWord formula_words[] = {
    {"t", TERM_TIME, 0, NULL},
    {"pi", TERM_NUMBER, M_PI, NULL},
    {"tau", TERM_NUMBER, 2 * M_PI, NULL},
    {"yes", TERM_NUMBER, 1, NULL},
    {"no", TERM_NUMBER, 0, NULL},
    {"x", TERM_VARIABLE, VARIABLE_X, NULL},
    {"y", TERM_VARIABLE, VARIABLE_Y, NULL},
    {"z", TERM_VARIABLE, VARIABLE_Z, NULL},
    {"vx", TERM_VARIABLE, VARIABLE_VX, NULL},
    {"vy", TERM_VARIABLE, VARIABLE_VY, NULL},
    {"vz", TERM_VARIABLE, VARIABLE_VZ, NULL},
    {"age", TERM_VARIABLE, VARIABLE_AGE, NULL},
    {"progress", TERM_VARIABLE, VARIABLE_PROGRESS, NULL},
    {"i", TERM_VARIABLE, VARIABLE_I, NULL},
    {"n", TERM_VARIABLE, VARIABLE_N, NULL},
    {"u", TERM_VARIABLE, VARIABLE_U, NULL},
    {"random", TERM_RANDOM, 0, "1"},
    {"band", TERM_BAND, 0, "0.5"},
    {"band_left", TERM_BAND_LEFT, 0, "0.5"},
    {"band_right", TERM_BAND_RIGHT, 0, "0.5"},
    {"sin", TERM_SIN, 0, "angle"},
    {"cos", TERM_COS, 0, "angle"},
    {"tan", TERM_TAN, 0, "angle"},
    {"atan2", TERM_ATAN2, 0, "y, x"},
    {"sqrt", TERM_SQRT, 0, "x"},
    {"exp", TERM_EXP, 0, "x"},
    {"log", TERM_LOG, 0, "x"},
    {"abs", TERM_ABS, 0, "x"},
    {"floor", TERM_FLOOR, 0, "x"},
    {"min", TERM_MIN, 0, "a, b"},
    {"max", TERM_MAX, 0, "a, b"},
    {"clamp", TERM_CLAMP, 0, "x, low, high"},
    {"mix", TERM_MIX, 0, "from, to, share"},
    {"step", TERM_AT_MOST, 0, "edge, x"},
    {"smoothstep", TERM_SMOOTHSTEP, 0, "from, to, x"},
    {"if", TERM_IF, 0, "condition, then, else"},
    {"noise", TERM_NOISE, 0, "x, y, t"},
};

const size_t formula_word_count = COUNT_OF(formula_words);

static const struct {
    const char *written; /* unsupported names and signs, each followed by a space */
    const char *advice;
} hints[] = {
    {"pow power ** \u00b2 \u00b3 ", "write a power as x^2"},
    {"fract frac ", "write x % 1"},
    {"mod fmod ", "write a % b"},
    {"lerp ", "write mix(from, to, share)"},
    {"length hypot distance dist ", "write sqrt(x^2 + y^2)"},
    {"ceil ", "write -floor(-x)"},
    {"round int ", "write floor(x + 0.5) for the nearest whole number"},
    {"sign sgn ", "write (x > 0) - (x < 0)"},
    {"saturate ", "write clamp(x, 0, 1)"},
    {"atan ", "write atan2(y, x)"},
    {"asin ", "write atan2(x, sqrt(1 - x^2))"},
    {"acos ", "write atan2(sqrt(1 - x^2), x)"},
    {"radians \u00b0 ", "functions take radians, so write degrees * pi / 180"},
    {"ln ", "write log(x)"},
    {"e ", "write exp(x) for e^x"},
    {"\u221a ", "write sqrt(x)"},
    {"rand rnd ", "write random(1)"},
    {"time itime ", "write t"},
    {"? : ", "write if(condition, then, else)"},
    {"&& & and ", "to require both conditions, multiply them: (a < b) * (b < c)"},
    {"|| or ", "to accept either condition, write max(a < b, c < d)"},
    {"| ", "write abs(x), or max(a < b, c < d) for 'or'"},
    {"! not ", "to negate a condition, write 1 - (a < b)"},
    {"= ", "write == to compare"},
    {"<> ", "write !="},
    {"=< ", "write <="},
    {"=> ", "write >="},
    {".. ", "write mix(1, 2, random(1)) for a number from 1 to 2"},
    {"[ ] { } ", "use round brackets inside a formula"},
    {"$ ", "$name works only for the name of a [param]"},
};

/* Ignores ASCII case. strncasecmp would not do, because I and i differ in a Turkish locale. */
static bool starts_with_token(const char *text, const FormulaToken *token)
{
    for (int i = 0; i < token->spelling_length; i++) {
        const int letter = text[i] | 0x20;
        const int ignored = letter >= 'a' && letter <= 'z' ? 0x20 : 0;

        if (!text[i] || (text[i] | ignored) != (token->spelling[i] | ignored))
            return false;
    }
    return true;
}

bool formula_token_is(const FormulaToken *token, const char *spelling)
{
    return starts_with_token(spelling, token) && !spelling[token->spelling_length];
}

const FormulaWord *formula_word(const FormulaToken *token)
{
    for (size_t i = 0; i < formula_word_count; i++)
        if (formula_token_is(token, formula_words[i].name))
            return &formula_words[i];
    return NULL;
}

/* These words were added after the language was released, so a scene's own name overrides them.
 * That keeps older scenes working. */
bool formula_is_reserved(const FormulaToken *token)
{
    static const char *const unreserved[] = {"yes", "no", "band_left", "band_right"};

    for (size_t i = 0; i < COUNT_OF(unreserved); i++)
        if (formula_token_is(token, unreserved[i]))
            return false;
    return formula_word(token);
}

const FormulaName *formula_name(const FormulaToken *token, const FormulaSource *source)
{
    for (size_t i = 0; i < source->name_count; i++)
        if (formula_token_is(token, source->names[i].name))
            return &source->names[i];
    return NULL;
}

const char *formula_advice(const FormulaToken *token)
{
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        for (const char *word = hints[i].written; *word; word += strcspn(word, " ") + 1)
            if (starts_with_token(word, token) && word[token->spelling_length] == ' ')
                return hints[i].advice;
    return NULL;
}

const char *formula_nearest_name(const FormulaToken *token, const FormulaSource *source)
{
    char typed[64];
    Suggestion suggestion = {.typed = typed};

    /* Do not guess for a single letter, which is one typo away from every other letter. */
    if (token->spelling_length == 1)
        return NULL;
    snprintf(typed, sizeof typed, "%.*s", token->spelling_length, token->spelling);
    for (size_t i = 0; i < source->name_count; i++)
        if (!strchr(source->names[i].name, '-'))
            suggest_consider(&suggestion, source->names[i].name);
    for (size_t i = 0; i < formula_word_count; i++)
        suggest_consider(&suggestion, formula_words[i].name);
    return suggestion.best;
}
