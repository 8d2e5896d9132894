/* Builds a formula's list of terms. It folds constants, merges equal terms, and chooses the
 * precision and the scratch row of each term. */
#include "formula/terms.h"

#include "formula/elementary.h"
#include "formula/operations.h"

#include <stdlib.h>

static bool same_term(const Term *a, const Term *b)
{
    return a->kind == b->kind && a->index == b->index &&
           bits_of_double(a->number) == bits_of_double(b->number) &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

static unsigned direct_uses(const Term *term)
{
    switch (term->kind) {
    case TERM_TIME:
        return USES_TIME;
    case TERM_INPUT:
        return USES_INPUTS;
    case TERM_VARIABLE:
        return 1U << term->index;
    case TERM_RANDOM:
        return USES_RANDOM;
    default:
        return term_reads_bands(term->kind) ? USES_BANDS : 0;
    }
}

/* Whether a float is precise enough for the result, however large the operands are. */
static bool is_bounded(TermKind kind)
{
    return term_takes_angle(kind) || (kind >= TERM_LESS && kind <= TERM_UNEQUAL) ||
           kind == TERM_RANDOM || term_reads_bands(kind) || kind == TERM_ATAN2 ||
           kind == TERM_SMOOTHSTEP || kind == TERM_NOISE;
}

static void describe(Term *term, const Term *terms)
{
    term->uses = direct_uses(term);
    term->grows = term->uses & (USES_TIME | 1U << VARIABLE_AGE);
    for (size_t i = 0; i < term_operand_count(term->kind); i++) {
        term->uses |= terms[term->operands[i]].uses;
        term->grows |= terms[term->operands[i]].grows;
    }
    term->in_doubles =
        (term->grows && !term_takes_angle(term->kind)) || operation_needs_doubles(term->kind);
    term->grows &= !is_bounded(term->kind);
}

static Term folded(const Term *term, const Term *terms)
{
    double operands[TERM_OPERANDS];

    for (size_t i = 0; i < TERM_OPERANDS; i++)
        operands[i] = terms[term->operands[i]].number;
    return (Term){.kind = TERM_NUMBER, .number = operation_value(term->kind, operands, NULL)};
}

static TermId add_product(TermList *list, TermId a, TermId b)
{
    return terms_add(list, (Term){.kind = TERM_MULTIPLY, .operands = {a, b}});
}

TermId terms_add(TermList *list, Term term)
{
    /* Common powers are much faster as multiplications or a square root, and need no more terms. */
    if (term.kind == TERM_POWER) {
        const TermId base = term.operands[0];
        const double exponent = list->terms[term.operands[1]].number;

        if (exponent == 0.5)
            return terms_add(list, (Term){.kind = TERM_SQRT, .operands = {base}});
        if (exponent == 2)
            return add_product(list, base, base);
        if (exponent == 3 || exponent == 4) {
            const TermId square = add_product(list, base, base);

            return add_product(list, square, exponent == 3 ? base : square);
        }
    }
    describe(&term, list->terms);
    if (!term.uses && term.kind != TERM_NUMBER)
        term = folded(&term, list->terms);
    for (size_t id = 0; id < list->count; id++)
        if (same_term(&list->terms[id], &term))
            return (TermId)id;
    list->terms[list->count] = term;
    return (TermId)list->count++;
}

/* Copies a term into the formula, after its operands. The order of the terms therefore depends only
 * on the calculation, which formula_equal relies on. `copies` holds each term's new id plus 1, or 0
 * if the term has not been copied. */
static TermId copy_term(Formula *formula, const TermList *list, TermId id, TermId *copies)
{
    if (!copies[id]) {
        Term term = list->terms[id];

        for (size_t i = 0; i < term_operand_count(term.kind); i++)
            term.operands[i] = copy_term(formula, list, term.operands[i], copies);
        formula->terms[formula->count++] = term;
        copies[id] = (TermId)formula->count;
    }
    return (TermId)(copies[id] - 1);
}

/* Assigns a scratch row to each term. A row is reused after the last term that reads it. */
static void assign_rows(Formula *formula)
{
    TermId last_reader[FORMULA_MAX_TERMS] = {0};
    TermId taken_until[2][FORMULA_MAX_TERMS] = {{0}};

    for (size_t id = 0; id < formula->count; id++)
        for (size_t i = 0; i < term_operand_count(formula->terms[id].kind); i++)
            last_reader[formula->terms[id].operands[i]] = (TermId)id;
    for (size_t id = 0; id < formula->count; id++) {
        Term *term = &formula->terms[id];
        size_t *rows = term->grows ? &formula->double_rows : &formula->float_rows;

        if (!(term->uses & USES_PARTICLE) || term->kind == TERM_VARIABLE)
            continue;
        while (taken_until[term->grows][term->row] >= id)
            term->row++;
        taken_until[term->grows][term->row] = last_reader[id];
        *rows = larger(*rows, term->row + 1U);
    }
}

Formula *terms_finish(const TermList *list, TermId result)
{
    Formula *formula = calloc(1, sizeof *formula + list->count * sizeof(Term));
    TermId copies[COUNT_OF(list->terms)] = {0};

    if (!formula)
        return NULL;
    copy_term(formula, list, result, copies);
    assign_rows(formula);
    return formula;
}

void formula_free(Formula *formula)
{
    free(formula);
}

unsigned formula_uses(const Formula *formula)
{
    return formula->terms[formula->count - 1].uses;
}

bool formula_reads_input(const Formula *formula, size_t input)
{
    for (size_t i = 0; i < formula->count; i++)
        if (formula->terms[i].kind == TERM_INPUT && formula->terms[i].index == input)
            return true;
    return false;
}

bool formula_equal(const Formula *a, const Formula *b)
{
    if (!a || !b || a->count != b->count)
        return a == b;
    for (size_t id = 0; id < a->count; id++)
        if (!same_term(&a->terms[id], &b->terms[id]))
            return false;
    return true;
}
