/* Parses the values that consist of numbers and colours. Each function sets the error if it
 * fails. */
#pragma once

#include "scene/value.h"
#include "scenefile/pictures.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

bool parse_number(Scanner *scanner, float *number);
bool parse_count(Scanner *scanner, size_t *count);
bool parse_span(Scanner *scanner, Span *span);
bool parse_varied(Scanner *scanner, Varied *varied);
bool parse_curve(Scanner *scanner, Curve *curve);
bool parse_gradient(Scanner *scanner, Gradient *gradient);
bool parse_colors(Scanner *scanner, ColorList *list);
bool parse_palette(Scanner *scanner, Palette *palette);
bool parse_background(Scanner *scanner, Background *background);
bool parse_vector(Scanner *scanner, float *numbers);
bool parse_formulas(Scanner *scanner, FormulaVector *vector);
bool parse_color_formula(Scanner *scanner, ColorBy *color_by);
bool parse_size(Scanner *scanner, Size *size);
bool parse_place(Scanner *scanner, Place *place);
bool parse_points(Scanner *scanner, Points *points);
