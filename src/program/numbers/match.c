/* Finds the number in a line that --pick selects. */
#include "numbers/match.h"

#include <string.h>

/* How well a name fits a number, from worst to best. */
typedef enum { RANK_NONE, RANK_OTHER_SIDE, RANK_UNIT, RANK_PART, RANK_WHOLE, RANK_BOUND } Rank;

/* The ROW in a pick of the form ROW.NAME. It is empty if the pick has no dot. */
static Phrase row_part(const Pick *pick)
{
    const char *dot = strrchr(pick->name, '.');

    return (Phrase){pick->name, dot ? dot : pick->name};
}

static Phrase name_part(const Pick *pick)
{
    const char *dot = strrchr(pick->name, '.');

    return phrase_of(dot ? dot + 1 : pick->name);
}

/* A '%' or '#' around the label is ignored, so "idle" fully matches "%idle". */
static NameMatch match(Phrase label, Phrase name)
{
    if (!phrase_find(label, name))
        return NAMED_NOT;
    return phrase_equals(label, name) || phrase_equals(phrase_trim(label, "%# "), name)
               ? NAMED_IN_FULL
               : NAMED_IN_PART;
}

/* Prefixes are ignored, so "MiB/s" also matches a number in KiB/s. */
static bool is_unit_of(const Figure *figure, Phrase name)
{
    const NumberUnit unit = unit_read(name.start);

    return unit.text.end == name.end && phrase_length(unit.base) > 0 &&
           phrase_equals(unit.base, figure->quantity.unit.base);
}

/* As in "1 user" and "2 users". */
static bool differs_in_plural(const Figure *figure, Phrase name)
{
    const size_t length = phrase_length(figure->label), wanted = phrase_length(name);
    const Phrase longer = length > wanted ? figure->label : name;

    return !figure->bound && length > 2 && wanted > 2 && longer.end[-1] == 's' &&
           phrase_equals((Phrase){longer.start, longer.end - 1},
                         length > wanted ? name : figure->label);
}

static Rank rank(const Figure *figure, Phrase name)
{
    const NameMatch label = match(figure->label, name);

    if (label == NAMED_IN_FULL)
        return figure->bound && phrase_equals(figure->label, name) ? RANK_BOUND : RANK_WHOLE;
    if (label == NAMED_IN_PART || differs_in_plural(figure, name))
        return RANK_PART;
    if (is_unit_of(figure, name))
        return RANK_UNIT;
    return match(figure->other_side, name) ? RANK_OTHER_SIDE : RANK_NONE;
}

/* The first of the best-matching numbers at or after `from`. */
static Picked by_name(const Figures *figures, Phrase name, const char *from)
{
    Picked picked = {0};
    Rank best = RANK_NONE;

    for (const Figure *figure = figures->at; figure < figures->at + figures->count; figure++) {
        const Rank own = figure->quantity.digits.start >= from ? rank(figure, name) : RANK_NONE;

        if (own > best) {
            best = own;
            picked = (Picked){figure, .sure = figure->bound && own >= RANK_PART};
        }
    }
    return picked;
}

static Picked by_position(const Pick *pick, const Figures *figures)
{
    for (const Figure *figure = figures->at; figure < figures->at + figures->count; figure++)
        if (pick->position ? figures_position(figures, figure) == pick->position
                           : unit_is_percent(&figure->quantity.unit))
            return (Picked){.figure = figure};
    return (Picked){.figure = !pick->position && figures->count > 0 ? figures->at : NULL};
}

NameMatch match_heading(const Pick *pick, const Cells *heading)
{
    const Phrase whole = phrase_of(pick->name), part = name_part(pick);

    for (size_t i = 0; i < heading->count; i++)
        if (match(heading->at[i], whole) == NAMED_IN_FULL ||
            match(heading->at[i], part) == NAMED_IN_FULL)
            return NAMED_IN_FULL;
    return phrase_find(phrase_of(heading->line), part) ? NAMED_IN_PART : NAMED_NOT;
}

Picked match_line(const Pick *pick, const Figures *figures, const char *line)
{
    if (!*pick->name)
        return by_position(pick, figures);

    Picked picked = by_name(figures, phrase_of(pick->name), line);
    const char *row = picked.figure ? NULL : phrase_find(phrase_of(line), row_part(pick));

    if (row) {
        picked = by_name(figures, name_part(pick), row);
        picked.by_row = true;
    }
    return picked;
}

Picked match_row(const Pick *pick, const Figures *figures, const Cells *row)
{
    if (!*pick->name)
        return by_position(pick, figures);

    Picked picked = by_name(figures, phrase_of(pick->name), row->line);
    const Phrase wanted = row_part(pick);

    for (size_t i = 0; !picked.figure && phrase_length(wanted) > 0 && i < row->count; i++)
        if (phrase_equals(phrase_trim(row->at[i], ":"), phrase_trim(wanted, ":"))) {
            picked = by_name(figures, name_part(pick), row->line);
            picked.by_row = true;
            break;
        }
    return picked;
}
