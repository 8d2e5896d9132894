/* Compiles the {formulas} in a value, and stores those that are not constant. */
#pragma once

#include "base/buffer.h"
#include "scene/inputs.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

enum {
    MAX_FORMULAS = 1024,        /* in one scene */
    MAX_LAYERS_FORMULAS = 4096, /* in all of a scene's layers, at any depth */
};

/* Owns the formulas and variations that a scene's definitions point to. Starts zeroed. */
typedef struct FormulaStore {
    Formula *formulas[MAX_FORMULAS];
    const char *texts[MAX_FORMULAS]; /* where each starts, at its opening brace */
    size_t count;
    size_t read_count; /* includes constant ones, which are not stored */
    Buffer variations; /* of Variation */
    unsigned uses;     /* FormulaUse bits of all the formulas */
    bool reads_levels, reads_pointer;
} FormulaStore;

void formula_store_free(FormulaStore *store);

/* The file's own names come first, so that they hide built-in names. The levels come last. */
typedef struct {
    size_t count;
    FormulaName items[2 * MAX_SECTIONS + INPUT_COUNT];
    char aliases[MAX_SECTIONS][sizeof "_follow_63"]; /* valid in a formula, unlike some names */
} KnownNames;

/* Lists the names that a file's formulas can use, besides those built into the language. The list
 * starts with an alias for each [follow] section in `factors`. */
void braces_list_names(const Document *document, SectionSet factors, KnownNames *names);

/* Whether a formula comes next. */
bool braces_are_next(Scanner *scanner);

/* Reads one formula. A constant formula sets `value`. Any other sets `formula`, which the store
 * owns. */
bool braces_read(Scanner *scanner, double *value, const Formula **formula);

/* Reads a formula or a plain number, and always stores it as a formula. */
bool braces_read_any(Scanner *scanner, const Formula **formula);

/* Replaces a stored formula with that formula times the factor of each section in `follows`. */
bool braces_scale(Scanner *scanner, const Formula **formula, SectionSet follows);

/* The parameters that the formulas in a value use by name. */
SectionSet braces_find_params(const Document *document, const char *value);

/* Call this after a value has failed to parse. If the value would be valid with braces added, this
 * replaces the error with one that shows the corrected line. */
void braces_suggest(const Scanner *scanner);
