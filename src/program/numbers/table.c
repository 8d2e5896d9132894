/* Columns under a heading: aligned with spaces as free and vmstat print them, or CSV and TSV. */
#include "numbers/table.h"

#include "numbers/identifier.h"
#include "numbers/timestamp.h"

#include <string.h>

#define SEPARATORS "\t;,|" /* the surest first */

/* At the quote that closes this one, or at the end of the line. Two in a row stand for one. */
static const char *closing_quote(const char *quote)
{
    const char *at = quote + 1;

    while (*at && (*at != '"' || at[1] == '"'))
        at += 1 + (*at == '"');
    return at;
}

char table_separator(const char *heading)
{
    for (const char *separator = SEPARATORS; *separator; separator++)
        for (const char *at = heading; *at; at += *at != '\0') {
            if (*at == *separator)
                return *separator;
            if (*at == '"')
                at = closing_quote(at);
        }
    return ' ';
}

/* A unit stays with its number, as in "1.2 MB". */
static const char *after_aligned_cell(const char *start)
{
    const char *end = *start == '"' ? closing_quote(start) : start;
    Quantity quantity;

    if (quantity_read(&quantity, start, COMMA_GUESSED))
        end = quantity.unit.text.end;
    return end + strcspn(end, BLANKS);
}

static const char *after_separated_cell(const char *start, char separator)
{
    const char *first = start + strspn(start, " ");
    const char *end = *first == '"' ? closing_quote(first) : first;

    return end + strcspn(end, (char[]){separator, '\0'});
}

void table_split(Cells *cells, const char *line, char separator)
{
    const bool aligned = separator == ' ';

    cells->separator = separator;
    cells->line = line;
    cells->count = 0;
    for (const char *at = line; cells->count < MAX_FIGURES; at++) {
        const char *start = aligned ? at + strspn(at, BLANKS) : at;

        at = aligned ? after_aligned_cell(start) : after_separated_cell(start, separator);
        if (at > start || !aligned)
            cells->at[cells->count++] = phrase_trim((Phrase){start, at}, BLANKS "\"");
        if (!*at)
            break;
    }
}

static bool read_cell(Quantity *quantity, Phrase cell, char separator)
{
    const char *start = cell.start + (*cell.start == '$');
    const bool quoted = is_one_of(*cell.end, "\"");
    const Comma comma = separator == ';'              ? COMMA_DECIMAL
                        : separator == ',' && !quoted ? COMMA_SEPARATES
                                                      : COMMA_GUESSED;

    return quantity_read(quantity, start, comma) && quantity->unit.text.end == cell.end &&
           (phrase_length(quantity->unit.text) == 0 || identifier_skip(start) == start);
}

static bool starts_with_label(const Cells *cells)
{
    return cells->count > 0 && phrase_length(cells->at[0]) > 0 && cells->at[0].end[-1] == ':';
}

static ptrdiff_t right_edge(const Cells *cells, size_t index)
{
    return cells->at[index].end - cells->line;
}

/* The index of a cell's heading, which may be past the last. Where aligned lines differ in their
 * number of cells, it is the heading that ends above the cell's end. Failing that they are counted,
 * but for a label such as free's "Mem:". `above` only moves right, from cell to cell. */
static size_t heading_of(const Cells *heading, const Cells *row, size_t column, size_t *above)
{
    if (row->separator != ' ' || row->count == heading->count)
        return column;
    while (*above + 1 < heading->count && right_edge(heading, *above) < right_edge(row, column))
        ++*above;
    if (right_edge(heading, *above) == right_edge(row, column))
        return *above;
    if (right_edge(row, column) < heading->at[0].start - heading->line)
        return heading->count;
    return column + starts_with_label(heading) - starts_with_label(row);
}

void table_read_row(Figures *figures, const Cells *heading, const Cells *row)
{
    size_t above = 0;

    figures->count = 0;
    for (size_t column = 0; column < row->count && heading->count > 0; column++) {
        const size_t index = heading_of(heading, row, column, &above);
        const Phrase none = {row->line, row->line};
        Figure figure = {.label = index < heading->count ? heading->at[index] : none,
                         .other_side = none,
                         .bound = true,
                         .column = column};

        if (read_cell(&figure.quantity, row->at[column], row->separator))
            figures->at[figures->count++] = figure;
    }
    figures_drop_epoch(figures);
}

Phrase table_row_name(const Cells *row)
{
    const Phrase none = {row->line, row->line};
    Quantity quantity;

    if (row->separator != ' ' || row->count == 0)
        return none;

    const Phrase first = row->at[0], last = row->at[row->count - 1];

    if (read_cell(&quantity, first, ' ') || timestamp_skip(first.start) > first.start ||
        *first.start == '[')
        return none;
    return *last.start == '/' ? last : phrase_trim(first, ":");
}
