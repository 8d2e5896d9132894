/* Takes one number from each line of a stream. */
#include "numbers/picker.h"

#include "numbers/plain_line.h"

#include <stdio.h>
#include <string.h>

static bool is_padded(const Cells *cells)
{
    return strstr(cells->line, cells->separator == ' ' ? "  " : ", ");
}

/* Any line of words is taken for a heading. Unless it has the name that is sought, or rows already,
 * only a line that is laid out like it is its row. */
static bool is_row(const Picker *picker, const Cells *heading, const Cells *row,
                   const Figures *figures)
{
    const bool is_sought = picker->heading_match != NAMED_NOT;

    if (row->separator == ' ')
        return figures->count > 0 && 2 * row->count > heading->count &&
               (is_sought || (figures->count > 1 && 2 * figures->count > row->count &&
                              (is_padded(heading) || !is_padded(row))));
    if (figures->count == 0) /* its numbers are missing, but it has a date or the like */
        return picker->has_rows && row->count == heading->count && strpbrk(row->line, DIGITS);
    if (is_sought || picker->has_rows)
        return row->count > 1;
    return row->count == heading->count && (is_padded(row) || !is_padded(heading));
}

static bool has_letter(const char *text)
{
    while (*text && !is_letter(*text))
        text++;
    return *text;
}

/* A heading may have digits, as in "host,1m,5m", but only the name that is sought shows that. */
static bool can_be_heading(const Cells *cells, const Figures *figures, NameMatch match)
{
    Figures numbers;

    if (strstr(cells->line, "---")) /* it spans several columns, as vmstat's first line does */
        return false;
    if (figures->count == 0)
        return has_letter(cells->line);
    if (match != NAMED_IN_FULL || cells->separator == ' ' || strpbrk(cells->line, "=:"))
        return false;
    if (cells->separator == '\t' && cells->count == 2) /* a label and its value */
        return false;
    table_read_row(&numbers, cells, cells);
    for (size_t i = 0; i < numbers.count; i++)
        if (phrase_length(numbers.at[i].quantity.unit.text) == 0)
            return false;
    return true;
}

/* Of several lines above a table, the last that fits best is its heading. Among its rows, words are
 * only a remark. A blank line ends a table of aligned columns, as in iostat. */
static bool replaces_heading(const Picker *picker, NameMatch match)
{
    if (match == NAMED_IN_FULL || match > picker->heading_match)
        return true;
    return picker->has_rows ? picker->after_blank && picker->separator == ' '
                            : match == picker->heading_match;
}

static bool take_heading(Picker *picker, const Figures *figures)
{
    Cells cells;

    if (figures->count > 0 && !*picker->pick.name)
        return false;
    table_split(&cells, picker->line, table_separator(picker->line));

    const NameMatch match = match_heading(&picker->pick, &cells);

    if (!can_be_heading(&cells, figures, match) || !replaces_heading(picker, match))
        return false;
    memcpy(picker->heading, picker->line, strlen(picker->line) + 1);
    picker->separator = cells.separator;
    picker->heading_match = match;
    picker->has_rows = false;
    picker->column = 0;
    return true;
}

static bool is_followed_row(Picker *picker, const Cells *row)
{
    char name[sizeof picker->row];

    snprintf(name, sizeof name, "%.*s", PHRASE_ARGUMENTS(table_row_name(row)));
    if (!picker->keeps_to_row)
        memcpy(picker->row, name, sizeof name);
    picker->keeps_to_row = true;
    if (strcmp(name, picker->row) == 0)
        return true;
    if (*picker->pick.name)
        advice_offer_row(&picker->advice, picker->pick.name, picker->row, phrase_of(name));
    return false;
}

/* An empty cell must not pass the choice on to its neighbour. */
static const Figure *keep_to_column(Picker *picker, const Figures *figures, const Figure *figure)
{
    if (picker->column == 0 && figure)
        picker->column = figure->column + 1;
    for (size_t i = 0; i < figures->count; i++)
        if (figures->at[i].column + 1 == picker->column)
            return &figures->at[i];
    return NULL;
}

static Picked take_row(Picker *picker, const Figures *figures, const Cells *row)
{
    Picked picked = match_row(&picker->pick, figures, row);

    picker->has_rows = true;
    if (picked.figure && !picked.by_row && (table_is_total(row) || !is_followed_row(picker, row)))
        return (Picked){0};
    if (row->separator != ' ' && !*picker->pick.name)
        picked.figure = keep_to_column(picker, figures, picked.figure);
    return picked;
}

static bool read_row(Picker *picker, Cells *row, Figures *figures)
{
    Cells heading;

    if (!*picker->heading)
        return false;
    table_split(&heading, picker->heading, picker->separator);
    table_split(row, picker->line, picker->separator);
    picker->decimal_commas |= table_has_decimal_comma(row);
    row->decimal_commas = picker->decimal_commas;
    table_read_row(figures, &heading, row);
    return is_row(picker, &heading, row, figures);
}

/* "10,20" is one number, unless the second is asked for. */
static Picked pick_by_label(const Picker *picker, Figures *figures)
{
    figures_read(figures, picker->line, COMMA_GUESSED);
    if (figures->count == 1 && picker->pick.position > 1 && !strchr(picker->line, ' '))
        figures_read(figures, picker->line, COMMA_SEPARATES);

    const Picked picked = match_line(&picker->pick, figures, picker->line);

    return picked.sure || !picker->sure ? picked : (Picked){0};
}

/* A label that is sought goes before a heading, until that heading has had rows. Leaves in
 * `figures` the numbers of the line. */
static Picked pick_anywhere(Picker *picker, Figures *figures)
{
    const bool is_named = *picker->pick.name;
    Cells row;

    if (is_named && !(picker->has_rows && picker->heading_match != NAMED_NOT)) {
        const Picked picked = pick_by_label(picker, figures);

        if (!picked.sure && take_heading(picker, figures))
            return (Picked){0};
        if (picked.figure)
            return picked;
    }
    if (read_row(picker, &row, figures))
        return take_row(picker, figures, &row);

    const Picked picked = pick_by_label(picker, figures);

    if (!picked.sure && take_heading(picker, figures))
        return (Picked){0};
    return picked;
}

/* A row of CSV goes on in the next line while a quote is open, as far as there is room. */
static bool complete_line(Picker *picker, const char *line)
{
    plain_line_copy(picker->line + picker->held, sizeof picker->line - picker->held, line);

    const size_t length = strlen(picker->line);
    const bool goes_on = *picker->heading && picker->separator != ' ' &&
                         length < sizeof picker->line / 2 &&
                         table_has_open_quote(picker->line, picker->separator);

    picker->held = goes_on ? length + 1 : 0;
    if (goes_on)
        picker->line[length] = ' ';
    return !goes_on;
}

bool picker_take(Picker *picker, const char *line, Quantity *quantity)
{
    Figures figures;

    if (!complete_line(picker, line))
        return false;
    if (!picker->line[strspn(picker->line, BLANKS)]) {
        picker->after_blank = true;
        return false;
    }

    const Picked picked = pick_anywhere(picker, &figures);

    picker->after_blank = false;
    picker->sure |= picked.sure;
    if (!picked.figure) {
        advice_note_names(&picker->advice, &figures);
        return false;
    }
    if (!pick_is_given(&picker->pick))
        advice_offer_others(&picker->advice, &figures, picked.figure);
    *quantity = picked.figure->quantity;
    return true;
}
