/* Reads the values that are made of numbers and colours. Each sets the error if it fails. */
#pragma once

#include "scene/value.h"
#include "scenefile/pictures.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

bool amount_number(Scanner *scanner, float *number);
bool amount_count(Scanner *scanner, size_t *count);
bool amount_span(Scanner *scanner, Span *span);
bool amount_varied(Scanner *scanner, Varied *varied);
bool amount_curve(Scanner *scanner, Curve *curve);
bool amount_gradient(Scanner *scanner, Gradient *gradient);
bool amount_colors(Scanner *scanner, ColorList *list);
bool amount_vector(Scanner *scanner, Vec2 *vector);
bool amount_size(Scanner *scanner, Size *size);
bool amount_place(Scanner *scanner, Place *place);
