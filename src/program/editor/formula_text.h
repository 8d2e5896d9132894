/* Helps the editor with formulas: nudges a number inside a formula, and completes names. */
#pragma once

#include "editor/settings.h"
#include "widgets/text_field.h"

enum { FORMULA_NUMBER_BYTES = 80 };

/* Adjusts a setting for a number inside a formula. The setting is extended to include the sign, so
 * that in `x - 0.1` its value is -0.1. Its range and steps depend on where the number is used. */
void formula_text_fit_number(Setting *setting);
double formula_text_number(const Setting *setting);

/* Formats `number` to replace the setting's text, keeping the spacing after the sign. Returns
 * `text`. */
const char *formula_text_format(const Setting *setting, double number,
                                char text[FORMULA_NUMBER_BYTES]);

/* Writes to `list` the names that start with the word before the cursor. Leaves `list` unchanged
 * outside a formula, or if no name matches. */
void formula_text_offer_names(const Document *document, const TextField *field, Error *list);

/* Completes the word before the cursor to the first matching name. Returns false outside a
 * formula. */
bool formula_text_complete(const Document *document, TextField *field);
