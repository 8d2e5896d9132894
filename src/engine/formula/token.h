/* Splits a formula's text into numbers, names and signs. */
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
    const char *spelling; /* not terminated; "-" for a typographic minus, and so on */
    int spelling_length;
    double number;
} FormulaToken;

/* The first at or after `from`. */
FormulaToken formula_token(const char *text, size_t length, size_t from);
