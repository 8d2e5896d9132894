/* Tells the user which number was taken, and what --pick could take. */
#pragma once

#include "base/error.h"
#include "numbers/figures.h"

enum { NAMES_BYTES = 256 };

/* Starts zeroed. */
typedef struct {
    char names[NAMES_BYTES];  /* of the numbers that were passed over, as in "ttl, time" */
    char others[NAMES_BYTES]; /* those that the hint offers */
    char label[NAMES_BYTES];  /* the first that the pick fitted */
    Error hint;               /* or empty */
    unsigned hints;           /* so far */
} Advice;

/* For a line in which the pick found nothing. */
void advice_note_names(Advice *advice, const Figures *figures);

/* For a line whose number was taken with no pick. */
void advice_offer_others(Advice *advice, const Figures *figures, const Figure *taken);

/* For a label that starts a line and fits the pick, as another may on a later line. */
void advice_note_label(Advice *advice, Phrase label);

/* For a row that was passed over, since the one named `taken` is followed. */
void advice_offer_row(Advice *advice, const char *name, const char *taken, Phrase passed);
