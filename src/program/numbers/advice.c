/* Builds the hints that say which number was picked and what else --pick could select. */
#include "numbers/advice.h"

#include <stdio.h>
#include <string.h>

/* A second hint is allowed because a tool's first lines often differ from the rest. More would
 * repeat endlessly for a log, whose lines all differ. */
enum { MOST_HINTS = 2, NAME_BYTES = 48 };

/* Shortens a long label to the word nearest the number, which is enough for --pick. */
static Phrase short_label(const Figure *figure)
{
    const bool follows = figure->label.start > figure->quantity.digits.start;
    Phrase word = figure->label;
    size_t spaces = 0;

    for (const char *at = figure->label.start; at < figure->label.end; at++) {
        if (*at == ' ' && follows && spaces == 0)
            word.end = at;
        else if (*at == ' ' && !follows)
            word.start = at + 1;
        spaces += *at == ' ';
    }
    return figure->bound && spaces == 1 ? figure->label : word;
}

/* Writes the argument of --pick that selects this figure. That is its label or unit if no earlier
 * figure has the same, and otherwise its position. */
static void name_figure(const Figures *figures, const Figure *figure, char name[static NAME_BYTES])
{
    Phrase label = short_label(figure), unit = figure->quantity.unit.base;

    for (const Figure *earlier = figures->at; earlier < figure; earlier++) {
        if (phrase_equals(earlier->label, figure->label))
            label.end = label.start;
        if (phrase_equals(earlier->quantity.unit.base, unit))
            unit.end = unit.start;
    }

    const bool by_unit = phrase_length(label) == 0 || (phrase_length(unit) > 0 && !figure->bound);
    const Phrase words = by_unit ? unit : label;
    const char *quote = phrase_has(words, ' ') ? "'" : "";

    if (phrase_length(words) > 0 && phrase_length(words) + 2 < NAME_BYTES)
        snprintf(name, NAME_BYTES, "%s%.*s%s", quote, PHRASE_ARGUMENTS(words), quote);
    else
        snprintf(name, NAME_BYTES, "%zu", figures_position(figures, figure));
}

static bool is_listed(const char *list, const char *name)
{
    const size_t length = strlen(name);

    for (const char *at = list; (at = strstr(at, name)); at++)
        if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ','))
            return true;
    return false;
}

/* Adds the names that are not yet in the list, while there is room. */
static void list_names(char list[static NAMES_BYTES], const Figures *figures, const Figure *except)
{
    char name[NAME_BYTES];

    for (const Figure *figure = figures->at; figure < figures->at + figures->count; figure++) {
        const size_t used = strlen(list);

        if (used + sizeof ", " + NAME_BYTES > NAMES_BYTES)
            return;
        name_figure(figures, figure, name);
        if (figure != except && !is_listed(list, name))
            snprintf(list + used, NAMES_BYTES - used, "%s%s", used ? ", " : "", name);
    }
}

void advice_note_names(Advice *advice, const Figures *figures)
{
    list_names(advice->names, figures, NULL);
}

void advice_offer_others(Advice *advice, const Figures *figures, const Figure *taken)
{
    char others[NAMES_BYTES] = "", value[NAME_BYTES];

    if (figures->count < 2 || advice->hints >= MOST_HINTS)
        return;
    list_names(others, figures, taken);
    if (strcmp(others, advice->others) == 0)
        return;
    memcpy(advice->others, others, sizeof others);
    advice->hints++;
    quantity_format(&taken->quantity, value, sizeof value);

    const Phrase label = short_label(taken);

    if (taken->bound && phrase_length(label) > 0)
        error_set(&advice->hint, "took %s (%.*s); for another, --pick %s", value,
                  PHRASE_ARGUMENTS(label), others);
    else
        error_set(&advice->hint, "took %s; for another, --pick %s", value, others);
}

void advice_note_label(Advice *advice, Phrase label)
{
    if (!*advice->label)
        snprintf(advice->label, sizeof advice->label, "%.*s", PHRASE_ARGUMENTS(label));
    if (advice->hints > 0 || phrase_length(label) >= sizeof advice->label ||
        phrase_equals(label, phrase_of(advice->label)))
        return;
    advice->hints++;
    error_set(&advice->hint, "took both '%s' and '%.*s'; for one, --pick more of its name",
              advice->label, PHRASE_ARGUMENTS(label));
}

void advice_offer_row(Advice *advice, const char *name, const char *taken, Phrase passed)
{
    if (advice->hints > 0 || !*taken || phrase_length(passed) == 0)
        return;
    advice->hints++;

    const char *quote = phrase_has(passed, ' ') ? "'" : "";

    error_set(&advice->hint, "took the row %s; for another, --pick %s%.*s.%s%s", taken, quote,
              PHRASE_ARGUMENTS(passed), name, quote);
}
