/* A place in one key's value, and the smallest things that can be read there. */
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

    float number; /* what it comes to: 0.3 for 30% */
    bool is_percentage;
    bool is_time;    /* it says when a stop is reached */
    bool in_formula; /* it then has no sign, no unit and no range of its own */
    Unit unit;
    Range range; /* what could be written in its place */
} Token;

/* There is room for the longest value: stops of ranges, each with its time, and a power. */
typedef struct {
    size_t count;
    Token tokens[MAX_STOPS * (2 * MAX_CHOICES + 1) + 1];
} Tokens;

typedef struct {
    const Key *key;
    const char *value;
    const char *at;
    const Document *document; /* for the names of sections */
    Tokens *tokens;           /* if not NULL, gets each that is read */
    Error *error;
    const char *fault; /* the place in the value that the error is about, if it is a formula's */

    /* For formulas */
    struct FormulaStore *store;
    const Section *section; /* NULL if only the tokens are wanted, and so is `def` */
    char *def;              /* which the key's field is in */
    size_t axis;            /* of the coordinate that is being read */
} Scanner;

/* A number, or a formula in its place. */
typedef struct {
    const char *start;
    const Formula *formula; /* NULL unless it is one that is not constant */
    float number;           /* with a formula, what `%` or a unit of time multiplies that by */
    bool is_percentage;
} NumberTerm;

/* Each of these three moves past blanks, and past what it looks for if that comes next. */
bool scanner_at_end(Scanner *scanner);
bool scanner_take_mark(Scanner *scanner, const char *mark);
bool scanner_take_word(Scanner *scanner, const char *word);

/* Moves past the next `length` bytes, which are this token. */
void scanner_take_token(Scanner *scanner, size_t length, Token token);

/* A number within the range, or a formula. A percentage is divided by 100 first; it is allowed for
 * UNIT_SHARE, and in a length. */
bool scanner_term(Scanner *scanner, Unit unit, Range range, bool is_length, NumberTerm *term);

/* Likewise, where a formula must be constant. */
bool scanner_number(Scanner *scanner, Unit unit, Range range, float *number);

/* The share of a life at which a stop is reached. */
bool scanner_time(Scanner *scanner, float *share);

/* Refuses `0,5`, where it could be one number or two. */
bool scanner_check_commas(const Scanner *scanner);

/* Each sets the error and returns false. `wanted` is such as "a number", or NULL for the end. */
bool scanner_refuse(Scanner *scanner, const char *wanted);
bool scanner_refuse_count(const Scanner *scanner, const char *things, int most);
