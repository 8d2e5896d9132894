/* Evaluates a formula. Terms that all particles share are evaluated once. The other terms are
 * evaluated one at a time, each for a whole batch of particles, into rows of scratch space. */
#include "formula/formula.h"

#include "formula/elementary.h"
#include "formula/operations.h"

#include <string.h>

enum {
    /* The scratch space uses 32 KB of stack. A formula that needs many rows gets shorter rows. */
    SCRATCH_FLOATS = 4096,
    SCRATCH_DOUBLES = 2048,
    /* The first rows are temporaries. They hold operands that were converted from the other
     * precision or filled with a shared value, and a result before it is converted to floats. */
    SPARE_ROWS = TERM_OPERANDS + 1,
    LANES = 8, /* a row's length is a multiple of this, so that every row is aligned */
};

_Static_assert(SCRATCH_DOUBLES / LANES >= SPARE_ROWS + FORMULA_MAX_TERMS * 3 / 4,
               "each value that is held needs a later term to read it, which reads three at most");

/* The part of a batch that fits in the scratch space. */
typedef struct {
    const PreparedFormula *prepared;
    const FormulaParticles *particles;
    size_t first, count;
    size_t row_length;
    float *floats;
    double *doubles;
} FormulaPass;

static double shared_value(const Term *term, const double *values, const FormulaScene *scene)
{
    double operands[TERM_OPERANDS] = {0};

    if (term->kind == TERM_NUMBER)
        return term->number;
    if (term->kind == TERM_TIME)
        return scene->seconds;
    if (term->kind == TERM_INPUT)
        return scene->inputs[term->index];
    for (size_t i = 0; i < term_operand_count(term->kind); i++)
        operands[i] = values[term->operands[i]];
    return operation_value(term->kind, operands, scene);
}

void formula_prepare(PreparedFormula *prepared, const Formula *formula, const FormulaScene *scene)
{
    prepared->formula = formula;
    prepared->scene = scene;
    for (size_t id = 0; id < formula->count; id++) {
        const Term *term = &formula->terms[id];

        prepared->values[id] =
            term->uses & USES_PARTICLE ? 0 : shared_value(term, prepared->values, scene);
    }
}

double formula_value(const Formula *formula, const FormulaScene *scene)
{
    PreparedFormula prepared;

    formula_prepare(&prepared, formula, scene);
    return prepared.values[formula->count - 1];
}

static float *float_row(const FormulaPass *pass, size_t row)
{
    return pass->floats + row * pass->row_length;
}

static double *double_row(const FormulaPass *pass, size_t row)
{
    return pass->doubles + row * pass->row_length;
}

/* These two functions return the stored values of a term that depends on a particle. A term is
 * stored in doubles if `grows` is set, and otherwise in floats. */
static const float *stored_floats(const FormulaPass *pass, const Term *term)
{
    return term->kind == TERM_VARIABLE ? pass->particles->variables[term->index] + pass->first
                                       : float_row(pass, SPARE_ROWS + term->row);
}

static const double *stored_doubles(const FormulaPass *pass, const Term *term)
{
    return term->kind == TERM_VARIABLE ? pass->particles->ages + pass->first
                                       : double_row(pass, SPARE_ROWS + term->row);
}

VECTORISED static void narrow(size_t count, float *restrict out, const double *values)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (float)values[i];
}

/* These two functions return the values of any term in the wanted precision. If the values are not
 * already stored that way, they are written to `spare`. */
VECTORISED static const float *as_floats(const FormulaPass *pass, size_t id, float *restrict spare)
{
    const Term *term = &pass->prepared->formula->terms[id];
    const float shared = (float)pass->prepared->values[id];

    if (!(term->uses & USES_PARTICLE)) {
        for (size_t i = 0; i < pass->count; i++)
            spare[i] = shared;
    } else if (term->grows) {
        narrow(pass->count, spare, stored_doubles(pass, term));
    } else {
        return stored_floats(pass, term);
    }
    return spare;
}

VECTORISED static const double *as_doubles(const FormulaPass *pass, size_t id,
                                           double *restrict spare)
{
    const Term *term = &pass->prepared->formula->terms[id];
    const double shared = pass->prepared->values[id];

    if (!(term->uses & USES_PARTICLE)) {
        for (size_t i = 0; i < pass->count; i++)
            spare[i] = shared;
    } else if (term->grows) {
        return stored_doubles(pass, term);
    } else {
        const float *values = stored_floats(pass, term);

        for (size_t i = 0; i < pass->count; i++)
            spare[i] = values[i];
    }
    return spare;
}

/* Reduces angles to the range -pi to pi, where floats are precise enough. */
VECTORISED static void wrap_angles(size_t count, float *restrict out, const double *angles)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (float)angle_to_turns(angles[i]) * TAU;
}

/* A fast path for the common sum, difference or product in which all particles share one operand.
 * It is computed as `value * scale + offset`, which gives the same bits and needs no row for the
 * shared operand. Returns false if the term is not of that kind. */
VECTORISED static bool run_as_linear(const FormulaPass *pass, const Term *term, float *restrict out)
{
    const Term *terms = pass->prepared->formula->terms;
    const bool first_varies = terms[term->operands[0]].uses & USES_PARTICLE;

    if (term->kind < TERM_ADD || term->kind > TERM_MULTIPLY ||
        (terms[term->operands[first_varies]].uses & USES_PARTICLE))
        return false;

    const float *values = stored_floats(pass, &terms[term->operands[!first_varies]]);
    float offset = (float)pass->prepared->values[term->operands[first_varies]];
    float scale = 1;

    if (term->kind == TERM_MULTIPLY) {
        scale = offset;
        offset = -0.0F;
    } else if (term->kind == TERM_SUBTRACT) {
        *(first_varies ? &offset : &scale) *= -1;
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < pass->count; i++)
        out[i] = values[i] * scale + offset;
    return true;
}

static void run_in_floats(const FormulaPass *pass, const Term *term, float *out)
{
    const Term *first = &pass->prepared->formula->terms[term->operands[0]];
    const float *operands[TERM_OPERANDS] = {0};

    if (run_as_linear(pass, term, out))
        return;
    if (term_takes_angle(term->kind) && first->grows) {
        wrap_angles(pass->count, float_row(pass, 0), stored_doubles(pass, first));
        operands[0] = float_row(pass, 0);
    } else {
        for (size_t i = 0; i < term_operand_count(term->kind); i++)
            operands[i] = as_floats(pass, term->operands[i], float_row(pass, i));
    }
    operation_on_floats(term->kind, pass->count, out, operands);
}

static void run_in_doubles(const FormulaPass *pass, const Term *term, double *out)
{
    const uint32_t *ids = term->kind == TERM_RANDOM ? pass->particles->ids + pass->first : NULL;
    const double *operands[TERM_OPERANDS] = {0};

    for (size_t i = 0; i < term_operand_count(term->kind); i++)
        operands[i] = as_doubles(pass, term->operands[i], double_row(pass, i));
    operation_on_doubles(term->kind, pass->count, out, operands, pass->prepared->scene, ids);
}

static void run_pass(const FormulaPass *pass, float *results)
{
    const Formula *formula = pass->prepared->formula;
    const size_t last = formula->count - 1;

    for (size_t id = 0; id <= last; id++) {
        const Term *term = &formula->terms[id];

        if (!(term->uses & USES_PARTICLE) || term->kind == TERM_VARIABLE)
            continue;
        if (term->grows) {
            run_in_doubles(pass, term, double_row(pass, SPARE_ROWS + term->row));
            continue;
        }
        float *out = id == last ? results : float_row(pass, SPARE_ROWS + term->row);

        if (term->in_doubles) {
            run_in_doubles(pass, term, double_row(pass, TERM_OPERANDS));
            narrow(pass->count, out, double_row(pass, TERM_OPERANDS));
        } else {
            run_in_floats(pass, term, out);
        }
        if (id == last)
            return;
    }
    const float *values = as_floats(pass, last, results);

    if (values != results)
        memcpy(results, values, pass->count * sizeof *results);
}

void formula_run(const PreparedFormula *prepared, const FormulaParticles *particles,
                 float *restrict results)
{
    _Alignas(32) float floats[SCRATCH_FLOATS];
    _Alignas(32) double doubles[SCRATCH_DOUBLES];
    const Formula *formula = prepared->formula;
    const size_t room = smaller(SCRATCH_FLOATS / (SPARE_ROWS + formula->float_rows),
                                SCRATCH_DOUBLES / (SPARE_ROWS + formula->double_rows));
    FormulaPass pass = {.prepared = prepared,
                        .particles = particles,
                        .row_length = room / LANES * LANES,
                        .floats = floats,
                        .doubles = doubles};

    for (; pass.first < particles->count; pass.first += pass.count) {
        pass.count = smaller(pass.row_length, particles->count - pass.first);
        run_pass(&pass, results + pass.first);
    }
}
