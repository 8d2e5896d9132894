/* Recognises CSV that has no heading, and likewise fields separated by tabs or semicolons. */
#include "numbers/csv.h"

#include <string.h>

/* A number with a comma counts as prose if it has text beside it, as in "copied 1,234 files". */
static bool has_comma_in_prose(const Figures *figures, const Cells *row)
{
    for (const Figure *figure = figures->at; figure < figures->at + figures->count; figure++) {
        const Phrase digits = figure->quantity.digits;
        const char *after_unit = figure->quantity.unit.text.end;
        const bool ends_line = after_unit == row->at[row->count - 1].end &&
                               !phrase_has(figure->quantity.unit.text, ' ');
        const bool ends_field = ends_line || (*after_unit == ',' && after_unit[1] != ' ');
        const bool is_quoted = digits.start > row->line && digits.start[-1] == '"';

        if (phrase_has(digits, ',') && !is_quoted &&
            (digits.start != row->at[0].start || !ends_field))
            return true;
    }
    return false;
}

static bool has_number_cell(const Cells *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (table_cell_is_number(row, i))
            return true;
    return false;
}

static bool has_space_after_separator(const Cells *row)
{
    for (size_t i = 1; i < row->count; i++)
        if (phrase_length(row->at[i]) > 0 && row->at[i].start[-1] == ' ')
            return true;
    return false;
}

/* Sets the column of each figure. Returns whether any figure shares its cell with other text, as in
 * "up 9 min". */
static bool find_columns(Figures *figures, const Cells *row)
{
    size_t column = 0;
    bool shares = false;

    for (Figure *figure = figures->at; figure < figures->at + figures->count; figure++) {
        while (column + 1 < row->count && row->at[column].end <= figure->quantity.digits.start)
            column++;
        figure->column = column;
        shares = shares || !table_cell_is_number(row, column);
    }
    return shares;
}

/* Whether the whole line can be read as one number, such as "1,480" or "0,42". */
static bool is_one_number(const Figures *figures, const Cells *row)
{
    return figures->count == 1 && figures->at[0].quantity.digits.start == row->at[0].start &&
           figures->at[0].quantity.unit.text.end == row->at[row->count - 1].end;
}

/* Rules out JSON and lists in brackets, and a label that a tab separates from its value. */
static bool can_be_row(const Cells *row)
{
    const char *first = row->line + strspn(row->line, BLANKS);
    const Phrase last = row->at[row->count - 1];

    if (is_one_of(*first, "{[") && phrase_length(last) > 0 && is_one_of(last.end[-1], "}]"))
        return false;
    return row->count > 1 && (phrase_length(row->at[0]) == 0 || row->at[0].end[-1] != ':');
}

void csv_read(CsvHistory *history, Figures *figures, const char *line, bool by_column)
{
    const char separator = table_separator(line);
    Cells row, no_heading;

    if (!is_one_of(separator, ",;\t"))
        return;
    table_split(&row, line, separator);
    if (!can_be_row(&row))
        return;

    const bool is_tight_csv = separator == ',' && !has_space_after_separator(&row);
    const bool is_like_earlier = is_tight_csv && row.count > 2 && row.count == history->columns;
    const bool is_ambiguous = separator == ',' && is_one_number(figures, &row);
    const bool has_mixed_cell = find_columns(figures, &row);

    if (!is_like_earlier && (!has_number_cell(&row) || (has_mixed_cell && !is_tight_csv) ||
                             (separator == ',' && has_comma_in_prose(figures, &row)) ||
                             (is_ambiguous && !by_column && history->columns == 0)))
        return;
    if (is_tight_csv && !is_ambiguous)
        history->columns = row.count;
    if (has_mixed_cell && !by_column) {
        /* The 5 of "cpu=5,10,15" is still the first number. */
        figures_read(figures, line, COMMA_SEPARATES);
        find_columns(figures, &row);
        figures->in_fields = true;
        return;
    }
    row.keeps_epoch = by_column;
    table_split(&no_heading, "", separator);
    table_read_row(figures, &no_heading, &row);
}
