/* Formulas such as `0.5 * sin(t + x)`: compiled once, then worked out for a scene as a whole or for
 * batches of its particles. A formula has no loop and no state, and reads only what it is given. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FORMULA_MAX_TERMS = 256, /* numbers, names and operations, with those of the names' own texts */
    FORMULA_MAX_DEPTH = 32,  /* of brackets, calls and names within each other */
    FORMULA_BATCH = 512,     /* particles in one run */
};

typedef struct Formula Formula;

/* What a formula can read of a particle, besides `random(k)`. */
typedef enum {
    VARIABLE_X,
    VARIABLE_Y,
    VARIABLE_Z,
    VARIABLE_VX,
    VARIABLE_VY,
    VARIABLE_VZ,
    VARIABLE_PROGRESS,
    VARIABLE_I,
    VARIABLE_N,
    VARIABLE_U,
    VARIABLE_AGE, /* comes last, since it alone is kept in doubles */
} FormulaVariable;

/* Bits for what a formula depends on. A FormulaVariable's is 1 << that. */
typedef enum {
    USES_RANDOM = 1 << (VARIABLE_AGE + 1),
    USES_PARTICLE = 2 * USES_RANDOM - 1, /* any of the above */
    USES_TIME = 2 * USES_RANDOM,
    USES_INPUTS = 2 * USES_TIME,
    USES_BANDS = 2 * USES_INPUTS,
} FormulaUse;

/* A name that the caller adds. The language's own names hide it, and so does an earlier one. */
typedef struct {
    const char *name;
    const char *text; /* a formula that it stands for, with or without braces; or NULL */
    size_t input;     /* without a text, its index in FormulaScene.inputs */
} FormulaName;

typedef struct {
    const char *text; /* without the braces */
    size_t length;
    const FormulaName *names;
    size_t name_count;
} FormulaSource;

/* For `band`, `band_left` and `band_right`. */
typedef enum { CHANNEL_BOTH, CHANNEL_LEFT, CHANNEL_RIGHT, CHANNEL_COUNT } FormulaChannel;

/* What is the same for all particles during one step. */
typedef struct {
    double seconds;
    const float *inputs;
    const float *bands[CHANNEL_COUNT]; /* each from `band(0)` to `band(1)` */
    size_t band_count;
} FormulaScene;

/* Up to FORMULA_BATCH particles. An array that the formula does not use may be NULL. */
typedef struct {
    size_t count;
    const float *variables[VARIABLE_AGE];
    const double *ages;
    const uint32_t *ids; /* which `random(k)` comes from */
} FormulaParticles;

/* A formula with all that is the same for every particle worked out. */
typedef struct {
    const Formula *formula;
    const FormulaScene *scene;
    double values[FORMULA_MAX_TERMS];
} PreparedFormula;

/* NULL if it fails, and `error_offset` is then the offset in the text of what is wrong. */
Formula *formula_compile(const FormulaSource *source, size_t *error_offset, Error *error);
void formula_free(Formula *formula);

/* Of FormulaUse; 0 for a constant. */
unsigned formula_uses(const Formula *formula);
bool formula_reads_input(const Formula *formula, size_t input);

/* Whether they are the same calculation. Either may be NULL. */
bool formula_equal(const Formula *a, const Formula *b);

/* These three allocate nothing. A result may be infinite or not a number. The first is for a
 * formula that reads no particle; for a constant, `scene` may be NULL. */
double formula_value(const Formula *formula, const FormulaScene *scene);
void formula_prepare(PreparedFormula *prepared, const Formula *formula, const FormulaScene *scene);
void formula_run(const PreparedFormula *prepared, const FormulaParticles *particles,
                 float *restrict results);
