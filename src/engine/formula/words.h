/* The built-in names of the formula language, and hints for users who write names or operators from
 * other languages. */
#pragma once

#include "formula/terms.h"
#include "formula/token.h"

typedef struct {
    const char *name;
    TermKind kind;
    double value;          /* a constant's value, or a variable's FormulaVariable */
    const char *arguments; /* a function's example arguments, for errors; otherwise NULL */
} FormulaWord;

extern const FormulaWord formula_words[];
extern const size_t formula_word_count;

/* Compares the token with `spelling`, ignoring case. */
bool formula_token_is(const FormulaToken *token, const char *spelling);

/* Whether the token is a built-in word that a scene's own names cannot override. */
bool formula_is_reserved(const FormulaToken *token);

/* These look up, in order: a built-in word, a name defined by the caller, a hint for an unsupported
 * token, and the most similar known name. Each returns NULL if there is none. */
const FormulaWord *formula_word(const FormulaToken *token);
const FormulaName *formula_name(const FormulaToken *token, const FormulaSource *source);
const char *formula_advice(const FormulaToken *token);
const char *formula_nearest_name(const FormulaToken *token, const FormulaSource *source);
