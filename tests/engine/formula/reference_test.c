/* Seeded random formulas, against a plain walk of their trees with the C library's functions. */
#include "formula/formula.h"

#include "base/maths.h"
#include "base/random.h"
#include "support/formula_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMULAS = 2500, PARTICLES = 19, DEPTH = 4, MAX_NODES = 121, SHAKES = 12 };
enum { COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM };

/* Each @ is an operand, which gets brackets if it binds less tightly than its `least`. */
typedef struct {
    const char *pattern;
    char code;
    int rank;
    int least[3];
} Form;

/* The first so many are the most common, here too. */
enum { ARITHMETIC = 7 };

static const Form forms[] = {
    {"@ + @", '+', SUM, {SUM, PRODUCT}},
    {"@ - @", '-', SUM, {SUM, PRODUCT}},
    {"@ * @", '*', PRODUCT, {PRODUCT, SIGN}},
    {"@ / @", '/', PRODUCT, {PRODUCT, SIGN}},
    {"@ % @", '%', PRODUCT, {PRODUCT, SIGN}},
    {"@^@", '^', POWER, {ATOM, SIGN}},
    {"-@", '~', SIGN, {SIGN}},
    {"@ < @", '<', COMPARISON, {SUM, SUM}},
    {"@ <= @", '[', COMPARISON, {SUM, SUM}},
    {"@ > @", '>', COMPARISON, {SUM, SUM}},
    {"@ >= @", ']', COMPARISON, {SUM, SUM}},
    {"@ == @", '=', COMPARISON, {SUM, SUM}},
    {"@ != @", '!', COMPARISON, {SUM, SUM}},
    {"sin(@)", 's', ATOM, {0}},
    {"cos(@)", 'c', ATOM, {0}},
    {"tan(@)", 't', ATOM, {0}},
    {"atan2(@, @)", 'A', ATOM, {0}},
    {"sqrt(@)", 'q', ATOM, {0}},
    {"exp(@)", 'e', ATOM, {0}},
    {"log(@)", 'l', ATOM, {0}},
    {"abs(@)", 'a', ATOM, {0}},
    {"floor(@)", 'f', ATOM, {0}},
    {"min(@, @)", 'm', ATOM, {0}},
    {"max(@, @)", 'M', ATOM, {0}},
    {"clamp(@, @, @)", 'C', ATOM, {0}},
    {"mix(@, @, @)", 'x', ATOM, {0}},
    {"step(@, @)", '[', ATOM, {0}},
    {"smoothstep(@, @, @)", 'S', ATOM, {0}},
    {"if(@, @, @)", '?', ATOM, {0}},
};

/* The variables are in the order of FormulaVariable. */
static const char *const leaves[] = {"x", "y",   "z", "vx",  "vy", "vz", "progress", "i",  "n",
                                     "u", "age", "t", "0.5", "2",  "3",  "4",        "1.7"};
enum { LEAF_TIME = VARIABLE_AGE + 1 };

typedef struct Node {
    const Form *form; /* NULL for a leaf */
    size_t leaf;
    const struct Node *operands[3];
} Node;

typedef struct {
    Random random;
    Node nodes[MAX_NODES];
    size_t count;
    const Node *last[DEPTH + 1]; /* of each depth, to be used again */
} Tree;

static const Node *grow(Tree *tree, size_t depth)
{
    if (tree->last[depth] && random_index(&tree->random, 6) == 0)
        return tree->last[depth];

    Node *node = &tree->nodes[tree->count++];

    *node = (Node){.leaf = random_index(&tree->random, COUNT_OF(leaves))};
    if (depth > 0 && random_index(&tree->random, 5) > 0) {
        const size_t choices = random_index(&tree->random, 3) ? COUNT_OF(forms) : ARITHMETIC;
        size_t count = 0;

        node->form = &forms[random_index(&tree->random, choices)];
        for (const char *at = node->form->pattern; *at; at++)
            if (*at == '@')
                node->operands[count++] = grow(tree, depth - 1);
    }
    return tree->last[depth] = node;
}

static char *write_node(const Node *node, int least, char *end)
{
    size_t count = 0;

    if (!node->form)
        return stpcpy(end, leaves[node->leaf]);
    if (node->form->rank < least)
        return stpcpy(write_node(node, COMPARISON, stpcpy(end, "(")), ")");
    for (const char *at = node->form->pattern; *at; at++) {
        if (*at == '@') {
            end = write_node(node->operands[count], node->form->least[count], end);
            count++;
        } else {
            end += sprintf(end, "%c", *at);
        }
    }
    return end;
}

static double apply(char code, double a, double b, double c)
{
    const double share = fmin(fmax((c - a) / (b - a), 0), 1);

    switch (code) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return a / b;
    case '%':
        return fmod(fmod(a, b) + b, b);
    case '^':
        return pow(a, b);
    case '~':
        return -a;
    case '<':
        return a < b;
    case '[':
        return a <= b;
    case '>':
        return a > b;
    case ']':
        return a >= b;
    case '=':
        return a == b;
    case '!':
        return a != b;
    case 's':
        return sin(a);
    case 'c':
        return cos(a);
    case 't':
        return tan(a);
    case 'A':
        return atan2(a + 0.0, b + 0.0);
    case 'q':
        return sqrt(a);
    case 'e':
        return exp(a);
    case 'l':
        return log(a);
    case 'a':
        return fabs(a);
    case 'f':
        return floor(a);
    case 'm':
        return fmin(a, b);
    case 'M':
        return fmax(a, b);
    case 'C':
        return fmin(fmax(a, b), c);
    case 'x':
        return a * (1 - c) + b * c;
    case 'S':
        return a == b ? c >= a : share * share * (3 - 2 * share);
    default:
        return a != 0 ? b : c;
    }
}

/* With `shake`, every step is off by more than a float's rounding. NaN if any step is not a
 * number, or is out of the range in which floats are of use. */
static double walk(const Node *node, const double *values, Random *shake)
{
    double operands[3] = {0};

    for (size_t i = 0; i < 3 && node->operands[i]; i++) {
        operands[i] = walk(node->operands[i], values, shake);
        if (isnan(operands[i]))
            return NAN;
    }
    const double value = node->form ? apply(node->form->code, operands[0], operands[1], operands[2])
                                    : values[node->leaf];
    const double size = fabs(value);

    if (size > 1e5 || (size > 0 && size < 1e-5))
        return NAN;
    return shake ? value * (1 + 2e-6 * random_between(shake, -1, 1)) : value;
}

/* How far rounding could move the result. It is large at a jump, as of floor(). */
static double doubt(const Node *root, const double *values, double expected)
{
    Random shake = {1};
    double most = 0;

    for (size_t i = 0; i < SHAKES; i++) {
        const double moved = fabs(walk(root, values, &shake) - expected);

        most = isnan(moved) ? INFINITY : fmax(most, moved);
    }
    return most;
}

typedef struct {
    float variables[VARIABLE_AGE][PARTICLES];
    double ages[PARTICLES];
    double values[PARTICLES][COUNT_OF(leaves)];
    FormulaParticles particles;
} Sample;

static void make_sample(Sample *sample, double seconds)
{
    Random random = {2};

    sample->particles = (FormulaParticles){.count = PARTICLES, .ages = sample->ages};
    for (size_t i = 0; i < PARTICLES; i++) {
        for (size_t v = 0; v < VARIABLE_AGE; v++) {
            sample->values[i][v] = sample->variables[v][i] = random_between(&random, -2, 4);
            sample->particles.variables[v] = sample->variables[v];
        }
        sample->values[i][VARIABLE_AGE] = sample->ages[i] = random_between(&random, 0, 5);
        sample->values[i][LEAF_TIME] = seconds;
        for (size_t leaf = LEAF_TIME + 1; leaf < COUNT_OF(leaves); leaf++)
            sample->values[i][leaf] = strtod(leaves[leaf], NULL);
    }
}

START_TEST(random_formulas_agree_with_a_walk_of_their_trees)
{
    const double seconds = 2.3;
    static Sample sample;
    size_t compared = 0;

    make_sample(&sample, seconds);
    for (uint64_t seed = 0; seed < FORMULAS; seed++) {
        Tree tree = {.random = {seed}};
        const Node *root = grow(&tree, DEPTH);
        char text[4096];
        float results[PARTICLES];

        write_node(root, COMPARISON, text);
        formula_run_text(text, seconds, &sample.particles, results);
        for (size_t i = 0; i < PARTICLES; i++) {
            const double expected = walk(root, sample.values[i], NULL);
            const double margin = doubt(root, sample.values[i], expected);

            if (margin > 1e-3 * (1 + fabs(expected)) || isnan(expected))
                continue;
            compared++;
            if (!(fabs(results[i] - expected) <= 2 * margin + 2e-6))
                ck_abort_msg("%s is %.9g, not %.9g", text, results[i], expected);
        }
    }
    ck_assert_uint_gt(compared, FORMULAS * PARTICLES / 2);
}

/* A loop's vector body and its scalar tail must not differ. */
START_TEST(a_particle_gets_the_same_bits_alone_as_in_a_batch)
{
    static Sample sample;

    make_sample(&sample, 0);
    for (uint64_t seed = 0; seed < FORMULAS; seed++) {
        Tree tree = {.random = {seed}};
        char text[4096];
        float results[PARTICLES], alone = 0;

        write_node(grow(&tree, DEPTH), COMPARISON, text);
        sample.particles.count = PARTICLES;
        formula_run_text(text, 1e6, &sample.particles, results);
        sample.particles.count = 1;
        formula_run_text(text, 1e6, &sample.particles, &alone);
        if (alone != results[0] && !(isnan(alone) && isnan(results[0])))
            ck_abort_msg("%s is %a and %a", text, alone, results[0]);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_formulas_agree_with_a_walk_of_their_trees);
    tcase_add_test(tests, a_particle_gets_the_same_bits_alone_as_in_a_batch);
}
