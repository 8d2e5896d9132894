/* What the editor knows of a formula from its text: its numbers, and the name being typed. */
#pragma once

#include "editor/settings.h"
#include "widgets/text_field.h"

enum { FORMULA_NUMBER_BYTES = 80 };

/* Fits a setting to its number in a formula. It comes to take in the sign before it, so that
 * `x - 0.1` holds -0.1, and gets the steps that suit its place. */
void formula_text_fit_number(Setting *setting);
double formula_text_number(const Setting *setting);

/* What stands in its place for another number, with the sign spaced as it was. Returns `text`. */
const char *formula_text_format(const Setting *setting, double number,
                                char text[FORMULA_NUMBER_BYTES]);

/* Lists the names that start as the word before the cursor does. Outside a formula, or if there
 * is none, it leaves the list alone. */
void formula_text_offer_names(const Document *document, const TextField *field, Error *list);

/* Types the rest of the first of those. False outside a formula. */
bool formula_text_complete(const Document *document, TextField *field);
