/* Compiles and evaluates formulas such as `0.5 * sin(t + x)`.
 *
 * A formula is compiled once. It is then evaluated either once for the whole scene, or for batches
 * of particles. A formula has no loops and no state, and reads only the values passed to it. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FORMULA_MAX_TERMS = 256, /* numbers, names and operations, after names are expanded */
    FORMULA_MAX_DEPTH = 32,  /* nesting of brackets, calls and expanded names */
    FORMULA_BATCH = 512,     /* the most particles in one call of formula_run */
};

typedef struct Formula Formula;

/* The properties of a particle that a formula can read, besides `random(k)`. */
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
    VARIABLE_AGE, /* must be last, because it is the only one stored in doubles */
} FormulaVariable;

/* Flags for what a formula depends on. The flag of a FormulaVariable is `1 << variable`. */
typedef enum {
    USES_RANDOM = 1 << (VARIABLE_AGE + 1),
    USES_PARTICLE = 2 * USES_RANDOM - 1, /* any variable, or random(k) */
    USES_TIME = 2 * USES_RANDOM,
    USES_INPUTS = 2 * USES_TIME,
    USES_BANDS = 2 * USES_INPUTS,
} FormulaUse;

/* A name that the caller defines. It is hidden by a reserved word of the language (see
 * formula_is_reserved), or by an earlier FormulaName with the same spelling. */
typedef struct {
    const char *name;
    const char *text; /* the formula that the name expands to, braces optional; or NULL */
    size_t input;     /* if `text` is NULL, the index in FormulaScene.inputs */
} FormulaName;

typedef struct {
    const char *text; /* without the braces */
    size_t length;
    const FormulaName *names;
    size_t name_count;
} FormulaSource;

/* For `band`, `band_left` and `band_right`. */
typedef enum { CHANNEL_BOTH, CHANNEL_LEFT, CHANNEL_RIGHT, CHANNEL_COUNT } FormulaChannel;

/* The values that all particles share during one step. */
typedef struct {
    double seconds;
    const float *inputs;
    const float *bands[CHANNEL_COUNT]; /* levels, from `band(0)` to `band(1)` */
    size_t band_count;
} FormulaScene;

/* Up to FORMULA_BATCH particles. An array that the formula does not use may be NULL. */
typedef struct {
    size_t count;
    const float *variables[VARIABLE_AGE];
    const double *ages;
    const uint32_t *ids; /* the seeds of `random(k)` */
} FormulaParticles;

/* A formula in which the terms that do not depend on a particle have been evaluated. */
typedef struct {
    const Formula *formula;
    const FormulaScene *scene;
    double values[FORMULA_MAX_TERMS];
} PreparedFormula;

/* Returns NULL on failure, and sets `error_offset` to the position of the error in the text. */
Formula *formula_compile(const FormulaSource *source, size_t *error_offset, Error *error);
void formula_free(Formula *formula);

/* Returns a set of FormulaUse flags, or 0 for a constant. */
unsigned formula_uses(const Formula *formula);
bool formula_reads_input(const Formula *formula, size_t input);

/* Whether the two formulas compile to the same terms. Either may be NULL. */
bool formula_equal(const Formula *a, const Formula *b);

/* formula_value evaluates a formula that reads no particle; for a constant, `scene` may be NULL. To
 * evaluate a formula for particles, call formula_prepare once per step, and then formula_run for
 * each batch.
 *
 * These three functions do not allocate. A result may be infinite or NaN. */
double formula_value(const Formula *formula, const FormulaScene *scene);
void formula_prepare(PreparedFormula *prepared, const Formula *formula, const FormulaScene *scene);
void formula_run(const PreparedFormula *prepared, const FormulaParticles *particles,
                 float *restrict results);
