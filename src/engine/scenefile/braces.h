/* Reads the formulas that stand in braces in a value, and keeps those that are not constant. */
#pragma once

#include "base/buffer.h"
#include "scene/inputs.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

enum {
    MAX_FORMULAS = 1024,        /* in one scene */
    MAX_LAYERS_FORMULAS = 4096, /* in all its layers, at any depth */
};

/* What a scene's definitions point into. Starts zeroed. */
typedef struct FormulaStore {
    Formula *formulas[MAX_FORMULAS];
    const char *texts[MAX_FORMULAS]; /* of each, from its opening brace */
    size_t count;
    size_t read_count; /* with the constant ones, which are not kept */
    Buffer variations; /* of Variation */
    unsigned uses;     /* of FormulaUse, by any of them */
    bool reads_levels, reads_pointer;
} FormulaStore;

void formula_store_free(FormulaStore *store);

/* The file's own come first, so that they hide the others. The levels come last. */
typedef struct {
    size_t count;
    FormulaName items[2 * MAX_SECTIONS + INPUT_COUNT];
    char aliases[MAX_SECTIONS][sizeof "_follow_63"]; /* a section's own name may be no valid one */
} KnownNames;

/* The names that a file's formulas have besides those of the language, after an alias for each
 * [follow] section among `factors`. */
void braces_list_names(const Document *document, SectionSet factors, KnownNames *names);

/* Whether a formula comes next. */
bool braces_are_next(Scanner *scanner);

/* Reads one. A constant gives its `value`, and any other the `formula`, which the store owns. */
bool braces_read(Scanner *scanner, double *value, const Formula **formula);

/* Reads a formula, constant or not, or a plain number as one. */
bool braces_read_any(Scanner *scanner, const Formula **formula);

/* Multiplies a formula of the store by the factor of each of those [follow] sections. */
bool braces_scale(Scanner *scanner, const Formula **formula, SectionSet follows);

/* The parameters that the formulas in a value use by name. */
SectionSet braces_find_params(const Document *document, const char *value);

/* If a value that failed is formulas without their braces, the error comes to say so. */
void braces_suggest(const Scanner *scanner);
