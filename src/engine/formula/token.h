/* Splits a formula's text into tokens: numbers, names and signs (operators and punctuation). */
#pragma once

#include <stddef.h>

typedef enum {
    FORMULA_END,
    FORMULA_NUMBER,
    FORMULA_NAME,
    FORMULA_SIGN, /* any other character, or a pair such as <= */
} FormulaTokenKind;

typedef struct {
    FormulaTokenKind kind;
    size_t start, length; /* in the text */
    const char *spelling; /* not NUL-terminated; the plain form of a typographic character */
    int spelling_length;
    double number;
} FormulaToken;

/* Returns the first token that starts at or after the offset `from`. */
FormulaToken formula_token(const char *text, size_t length, size_t from);
