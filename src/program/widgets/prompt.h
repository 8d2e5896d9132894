/* A prompt: a text field above a list of suggestions, which is filtered as the user types. */
#pragma once

#include "base/palette.h"
#include "widgets/text_field.h"

enum { PROMPT_MOST_ITEMS = 256, PROMPT_LABEL_BYTES = 72, PROMPT_NO_ITEM = -1 };

typedef struct {
    char label[PROMPT_LABEL_BYTES];
    const char *about;     /* never NULL; the search covers this too */
    const Palette *colors; /* shown beside the label, or NULL */
} PromptItem;

/* Starts zeroed. Add the items, then call prompt_begin. */
typedef struct {
    TextField field;
    PromptItem items[PROMPT_MOST_ITEMS];
    int count;
    int matches[PROMPT_MOST_ITEMS]; /* indexes of items, the best first */
    int match_count;
    int chosen; /* an index of `matches`, or PROMPT_NO_ITEM */
    int scroll;
    Box list; /* where it was last drawn, for the mouse */
} Prompt;

typedef enum { PROMPT_GOES_ON, PROMPT_BROWSED, PROMPT_ENTERED, PROMPT_CANCELLED } PromptReply;

/* Items beyond PROMPT_MOST_ITEMS are dropped. */
void prompt_add(Prompt *prompt, const char *label, const char *about, const Palette *colors);

/* Fills the field with `offered`, and selects the item with that label. An empty text selects the
 * first item. */
void prompt_begin(Prompt *prompt, const char *offered);
PromptReply prompt_press(Prompt *prompt, uint32_t key);

/* A click selects an item, and a second click acts as Enter. */
PromptReply prompt_click(Prompt *prompt, int col, int row);

/* The index of the chosen item, or PROMPT_NO_ITEM. */
int prompt_item(const Prompt *prompt);

/* The chosen item's label, or else what was typed. */
const char *prompt_answer(const Prompt *prompt);

/* Returns the rows that the whole prompt needs. With fewer rows, the list scrolls. */
int prompt_rows(const Prompt *prompt, int cols);
void prompt_draw(Prompt *prompt, const TextWriter *writer);
