/* A cursor in one key's value, with functions that read numbers, words and punctuation. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

enum { PERCENT = 100 };

typedef enum { TOKEN_NUMBER, TOKEN_COLOR, TOKEN_NAME } TokenKind;

/* A number, a colour or a section's name, as it is written in a value. */
typedef struct {
    TokenKind kind;
    size_t start, length; /* without any % */
    Rgb color;
    const Section *section; /* NULL for `all` and `nothing` */

    float number; /* the value: 0.3 for 30% */
    bool is_percentage;
    bool is_time;    /* it is the time of a stop, after `at` */
    bool in_formula; /* it is inside braces, so it has no sign, unit or range */
    Unit unit;
    Range range; /* the numbers that are valid here */
} Token;

/* Large enough for the longest value: a curve with every stop, choice and time, and a power. */
typedef struct {
    size_t count;
    Token tokens[MAX_STOPS * (2 * MAX_CHOICES + 1) + 1];
} Tokens;

typedef struct {
    const Key *key;
    const char *value;
    const char *at;
    const Document *document; /* for the names of sections */
    Tokens *tokens;           /* if not NULL, records each token that is read */
    Error *error;
    const char *error_at; /* where in the value a formula's error is, or NULL */

    /* For formulas */
    struct FormulaStore *store;
    const Section *section; /* NULL, like `def`, if only tokens are wanted */
    char *def;              /* the struct that holds the key's field */
    size_t axis;            /* of the coordinate that is being read */
} Scanner;

/* A number, or a formula in its place. */
typedef struct {
    const char *start;
    const Formula *formula; /* NULL for a number or a constant formula */
    float number;           /* with a formula, the factor from `%` or a unit of time */
    bool is_percentage;
} NumberTerm;

/* These three skip whitespace. The last two also skip the mark or word if it comes next, and return
 * whether it did. */
bool scanner_at_end(Scanner *scanner);
bool scanner_take_mark(Scanner *scanner, const char *mark);
bool scanner_take_word(Scanner *scanner, const char *word);

/* Skips `nothing` or `none` if it comes next, and returns whether it did. */
bool scanner_take_nothing(Scanner *scanner);

/* Records the next `length` bytes as this token, and moves past them. */
void scanner_take_token(Scanner *scanner, size_t length, Token token);

/* Reads a number within the range, or a formula. A percentage is divided by 100 before the range is
 * checked. Percentages are allowed for UNIT_SHARE and in a length. */
bool scanner_term(Scanner *scanner, Unit unit, Range range, bool is_length, NumberTerm *term);

/* Like scanner_term, but a formula must be constant. */
bool scanner_number(Scanner *scanner, Unit unit, Range range, float *number);

/* Reads the time of a stop, as a fraction of the lifetime. */
bool scanner_time(Scanner *scanner, float *share);

/* Rejects `0,5` where it could be either one number or two. */
bool scanner_check_commas(const Scanner *scanner);

/* These two set the error and return false. `wanted` is a phrase such as "a number", or NULL if the
 * value should have ended. */
bool scanner_refuse(Scanner *scanner, const char *wanted);
bool scanner_refuse_count(const Scanner *scanner, const char *things, int most);
