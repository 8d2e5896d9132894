/* A place in one key's value, and the smallest things that can be read there. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

enum { PERCENT = 100 };

/* A number as it is written in a value. */
typedef struct {
    size_t start, length; /* without any % */
    float number;         /* what it comes to: 0.3 for 30% */
    bool is_percentage;
    bool is_time; /* it says when a stop is reached */
    Unit unit;
    Range range; /* what could be written in its place */
} NumberToken;

/* There is room for the longest value: stops of ranges, each with its time, and a power. */
typedef struct {
    size_t count;
    NumberToken tokens[MAX_STOPS * (2 * MAX_CHOICES + 1) + 1];
} NumberTokens;

typedef struct {
    const Key *key;
    const char *value;
    const char *at;
    const Document *document; /* for the names of sections */
    NumberTokens *tokens;     /* if not NULL, gets each number that is read */
    Error *error;
} Scanner;

/* Each of these three moves past blanks, and past what it looks for if that comes next. */
bool scanner_at_end(Scanner *scanner);
bool scanner_take_mark(Scanner *scanner, const char *mark);
bool scanner_take_word(Scanner *scanner, const char *word);

/* A number within the range. A percentage is divided by 100 first; it is allowed for UNIT_SHARE,
 * or where the caller asks whether it was one. */
bool scanner_number(Scanner *scanner, Unit unit, Range range, float *number, bool *is_percentage);

/* The share of a life at which a stop is reached. */
bool scanner_time(Scanner *scanner, float *share);

/* Refuses `0,5`, where it could be one number or two. */
bool scanner_check_commas(const Scanner *scanner);

/* Each sets the error and returns false. `wanted` is such as "a number", or NULL for the end. */
bool scanner_refuse(Scanner *scanner, const char *wanted);
bool scanner_refuse_count(const Scanner *scanner, const char *things, int most);
