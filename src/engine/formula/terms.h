/* A compiled formula: a list of terms, each of which works on earlier ones. The last is the
 * result. Constants are folded and equal terms shared as the list is made. */
#pragma once

#include "formula/formula.h"

enum { TERM_OPERANDS = 3 };

/* In order of how many operands they take. */
typedef enum {
    TERM_NUMBER,
    TERM_TIME,
    TERM_INPUT,
    TERM_VARIABLE,

    TERM_NEGATE,
    TERM_ABS,
    TERM_FLOOR,
    TERM_SQRT,
    TERM_SIN,
    TERM_COS,
    TERM_TAN,
    TERM_EXP,
    TERM_LOG,
    TERM_RANDOM,

    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_MODULO,
    TERM_POWER,
    TERM_LESS,
    TERM_AT_MOST,
    TERM_GREATER,
    TERM_AT_LEAST,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_MIN,
    TERM_MAX,
    TERM_ATAN2,
    TERM_BAND,
    TERM_BAND_LEFT,
    TERM_BAND_RIGHT,

    TERM_CLAMP,
    TERM_MIX,
    TERM_SMOOTHSTEP,
    TERM_IF,
    TERM_NOISE,
} TermKind;

static inline bool term_reads_bands(TermKind kind)
{
    return kind >= TERM_BAND && kind <= TERM_BAND_RIGHT;
}

typedef uint16_t TermId; /* a term's place in its list */

typedef struct {
    TermKind kind;
    TermId operands[TERM_OPERANDS];
    double number; /* of a TERM_NUMBER */
    size_t index;  /* of an input, or a FormulaVariable */

    /* The rest follows from those. */
    unsigned uses;
    bool grows;      /* with `t` or `age`, and so its values are kept in doubles */
    bool in_doubles; /* is worked out in them, even if its values are then kept in floats */
    uint8_t row;     /* of the scratch space that holds its values for a batch */
} Term;

/* Has room for what folding leaves unused. Starts as zeros. */
typedef struct {
    size_t count;
    Term terms[2 * FORMULA_MAX_TERMS];
} TermList;

struct Formula {
    size_t float_rows, double_rows;
    size_t count;
    Term terms[];
};

static inline size_t term_operand_count(TermKind kind)
{
    return (size_t)(kind >= TERM_NEGATE) + (kind >= TERM_ADD) + (kind >= TERM_CLAMP);
}

static inline bool term_takes_angle(TermKind kind)
{
    return kind >= TERM_SIN && kind <= TERM_TAN;
}

/* The term that gives this value: a new one, an equal one or a simpler one. */
TermId terms_add(TermList *list, Term term);

/* Just the terms that `result` needs. NULL if there is no memory. */
Formula *terms_finish(const TermList *list, TermId result);
