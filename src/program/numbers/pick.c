/* Parses --pick, which selects one number of each line. */
#include "numbers/pick.h"

#include "numbers/figures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool pick_read(Pick *pick, const char *text, Error *error)
{
    const Phrase name = phrase_trim(phrase_of(text), " \"=:"); /* it may be pasted from a line */
    const char *digits = text + (*text == '-');

    *pick = (Pick){0};
    if (*digits && !digits[strspn(digits, DIGITS)]) {
        const double position = strtod(text, NULL);

        if (position < 1 || position > MAX_FIGURES)
            return error_set(error, "'%s' is not from 1 to %d", text, MAX_FIGURES);
        pick->position = (size_t)position;
        return true;
    }
    if (phrase_length(name) == 0)
        return error_set(error, "give a label or heading such as time, or a position such as 2");
    if (phrase_length(name) >= PICK_BYTES)
        return error_set(error, "the name is longer than %d bytes; give a word of it",
                         PICK_BYTES - 1);
    snprintf(pick->name, sizeof pick->name, "%.*s", PHRASE_ARGUMENTS(name));
    return true;
}

bool pick_is_given(const Pick *pick)
{
    return *pick->name || pick->position;
}
