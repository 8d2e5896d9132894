/* Builds the hints that say which number was picked and what else --pick could select. */
#pragma once

#include "base/error.h"
#include "numbers/figures.h"

enum { NAMES_BYTES = 256 };

/* Starts zeroed. */
typedef struct {
    char names[NAMES_BYTES];  /* names of the numbers that did not match, such as "ttl, time" */
    char others[NAMES_BYTES]; /* the names that the current hint suggests */
    char label[NAMES_BYTES];  /* the first label that matched the pick */
    Error hint;               /* or empty */
    unsigned hints;           /* the number of hints given so far */
} Advice;

/* Call this for a line in which the pick matched nothing. */
void advice_note_names(Advice *advice, const Figures *figures);

/* Call this for a line whose number was chosen without --pick. */
void advice_offer_others(Advice *advice, const Figures *figures, const Figure *taken);

/* Call this for a matching label at the start of a line. A different label may match later. */
void advice_note_label(Advice *advice, Phrase label);

/* Call this for a row that was skipped because the row named `taken` is being followed. */
void advice_offer_row(Advice *advice, const char *name, const char *taken, Phrase passed);
