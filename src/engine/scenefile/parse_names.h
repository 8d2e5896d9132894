/* Reads the values that are made of words and of sections' names. Each sets the error if it
 * fails. */
#pragma once

#include "scene/value.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

bool names_word(Scanner *scanner, unsigned *value);
bool names_switch(Scanner *scanner, bool *on);
bool names_words(Scanner *scanner, unsigned *bits);
bool names_section(Scanner *scanner, size_t *index);
bool names_emitters(Scanner *scanner, SectionSet *emitters);
bool names_triggers(Scanner *scanner, Triggers *triggers);
bool names_turns(Scanner *scanner, Turns *turns);
