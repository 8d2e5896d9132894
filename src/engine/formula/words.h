/* The names that formulas know, and advice on what people write that they do not know. */
#pragma once

#include "formula/terms.h"
#include "formula/token.h"

typedef struct {
    const char *name;
    TermKind kind;
    double value;          /* a constant's, or a variable's FormulaVariable */
    const char *arguments; /* a function's, to show how it is called */
} FormulaWord;

extern const FormulaWord formula_words[];
extern const size_t formula_word_count;

/* In any letter case. */
bool formula_token_is(const FormulaToken *token, const char *spelling);

/* Whether it is a word that no name of a scene's can hide. */
bool formula_is_reserved(const FormulaToken *token);

/* Each is NULL if the token is not among them. */
const FormulaWord *formula_word(const FormulaToken *token);
const FormulaName *formula_name(const FormulaToken *token, const FormulaSource *source);
const char *formula_advice(const FormulaToken *token);
const char *formula_nearest_name(const FormulaToken *token, const FormulaSource *source);
