/* Parses the values that consist of words and section names. Each function sets the error if it
 * fails. */
#pragma once

#include "scene/levels.h"
#include "scene/value.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

bool parse_word(Scanner *scanner, unsigned *value);
bool parse_switch(Scanner *scanner, bool *on);
bool parse_glyph_set(Scanner *scanner, GlyphSet *set);
bool parse_words(Scanner *scanner, unsigned *bits);
bool parse_counters(Scanner *scanner, LevelList *list);
bool parse_section(Scanner *scanner, size_t *index);
bool parse_emitters(Scanner *scanner, SectionSet *emitters);
bool parse_triggers(Scanner *scanner, Triggers *triggers);
bool parse_turns(Scanner *scanner, Turns *turns);
