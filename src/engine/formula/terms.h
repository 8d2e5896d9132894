/* The compiled form of a formula: a list of terms, whose operands are earlier terms. The last term
 * is the result. */
#pragma once

#include "formula/formula.h"

enum { TERM_OPERANDS = 3 };

/* Grouped by the number of operands, from 0 to 3. Several functions rely on this order. */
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

typedef uint16_t TermId; /* a term's index in its list */

typedef struct {
    TermKind kind;
    TermId operands[TERM_OPERANDS];
    double number; /* the value of a TERM_NUMBER */
    size_t index;  /* an input's index, or a FormulaVariable */

    /* The remaining fields are derived from those above. */
    unsigned uses;
    bool grows;      /* grows with `t` or `age`, so its values are stored in doubles */
    bool in_doubles; /* computed in doubles, even if stored in floats */
    uint8_t row;     /* the scratch row that holds its values during a batch */
} Term;

/* The terms of a formula during parsing. There is extra room for the terms that constant folding
 * leaves unused. Initialise with zeros. */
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

/* Adds a term and returns its id. The id may be that of an existing equal term, or of a simpler
 * term with the same value. */
TermId terms_add(TermList *list, Term term);

/* Creates a formula from only the terms that `result` depends on. Returns NULL if memory runs
 * out. */
Formula *terms_finish(const TermList *list, TermId result);
