/* Splits tables into cells: CSV, TSV, or columns aligned with spaces as in free and vmstat. */
#include "numbers/table.h"

#include "base/ascii.h"
#include "numbers/identifier.h"
#include "numbers/timestamp.h"

#include <string.h>

#define SEPARATORS "\t;,|" /* in order of priority */

/* Returns the matching closing quote, or the end of the line. A doubled quote is a literal
 * quote. */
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

/* A unit stays with its number, as in "1.2 MB", and a time with its date. */
static const char *after_aligned_cell(const char *start)
{
    const char *end = *start == '"' ? closing_quote(start) : timestamp_skip(start);
    Quantity quantity;

    if (end == start && quantity_read(&quantity, start, COMMA_GUESSED))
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
    cells->decimal_commas = cells->keeps_epoch = false;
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

/* Joins cells that are separated by a single space. */
static void join_words(Cells *joined, const Cells *words)
{
    *joined = *words;
    joined->count = 0;
    for (size_t i = 0; i < words->count; i++)
        if (i > 0 && words->at[i].start - words->at[i - 1].end == 1)
            joined->at[joined->count - 1].end = words->at[i].end;
        else
            joined->at[joined->count++] = words->at[i];
}

void table_join_flush_left(Cells *heading, Cells *row)
{
    Cells above, below;

    if (row->separator != ' ')
        return;
    join_words(&above, heading);
    join_words(&below, row);
    if (above.count < 3 || above.count != below.count)
        return;
    for (size_t i = 0; i < above.count; i++)
        if (above.at[i].start - above.line != below.at[i].start - below.line)
            return;
    *heading = above;
    *row = below;
}

bool table_has_open_quote(const char *line, char separator)
{
    const char *last = line;

    for (const char *end; *(end = after_separated_cell(last, separator));)
        last = end + 1;
    last += strspn(last, " ");
    return *last == '"' && !*closing_quote(last);
}

bool table_is_summary(const Cells *row)
{
    return row->separator == ' '
               ? phrase_equals(row->at[0], phrase_of("Average:"))
               : phrase_is_among(phrase_trim(row->at[0], ":"), "total totals sum");
}

static Comma comma_in(const Cells *row, Phrase cell)
{
    if (row->separator == ';')
        return row->decimal_commas ? COMMA_AND_POINTS : COMMA_DECIMAL;
    return row->separator == ',' && *cell.end != '"' ? COMMA_SEPARATES : COMMA_GUESSED;
}

/* Reads a cell as a quantity. In a cell such as "120MiB / 8GiB", the first is used. */
static bool read_cell(Quantity *quantity, const Cells *row, Phrase cell)
{
    const char *start = cell.start + (*cell.start == '$');

    return quantity_read(quantity, start, comma_in(row, cell)) &&
           (quantity->unit.text.end == cell.end || starts_with(quantity->unit.text.end, " / ")) &&
           (phrase_length(quantity->unit.text) == 0 || identifier_skip(start) == start);
}

bool table_cell_is_number(const Cells *row, size_t column)
{
    Quantity quantity;

    return read_cell(&quantity, row, row->at[column]);
}

static bool starts_with_label(const Cells *cells)
{
    return cells->count > 0 && phrase_length(cells->at[0]) > 0 && cells->at[0].end[-1] == ':';
}

static ptrdiff_t right_edge(const Cells *cells, size_t index)
{
    return cells->at[index].end - cells->line;
}

/* Returns the index of the heading whose right edge is within one column of `edge`, as in curl's
 * output, or `otherwise` if there is none. A cell to the left of all headings gets no heading.
 * `above` is the search position, which only moves right from one cell to the next. */
static size_t heading_above(const Cells *heading, ptrdiff_t edge, size_t *above, size_t otherwise)
{
    while (*above + 1 < heading->count && right_edge(heading, *above + 1) <= edge)
        ++*above;
    for (size_t i = *above; i <= *above + 1 && i < heading->count; i++)
        if (right_edge(heading, i) >= edge - 1 && right_edge(heading, i) <= edge + 1)
            return i;
    return edge < heading->at[0].start - heading->line ? heading->count : otherwise;
}

/* Cells are matched to headings by index, skipping a label such as free's "Mem:", because wide
 * numbers shift their neighbours. Columns on the screen are used only if the row and the heading
 * have different numbers of cells. */
void table_read_row(Figures *figures, const Cells *heading, const Cells *row)
{
    const bool differs = row->separator == ' ' && row->count != heading->count;
    const bool by_place = differs && strstr(heading->line, "  ");
    const int shift = differs ? starts_with_label(heading) - starts_with_label(row) : 0;
    size_t above = 0;

    figures->count = 0;
    figures->in_fields = row->separator != ' ';
    for (size_t column = 0; column < row->count && heading->count > 0; column++) {
        const size_t counted = column + (size_t)shift;
        const size_t index =
            by_place ? heading_above(heading, right_edge(row, column), &above, counted) : counted;
        const Phrase none = {row->line, row->line};
        Figure figure = {.label = index < heading->count ? heading->at[index] : none,
                         .other_side = none,
                         .bound = *heading->line != '\0',
                         .column = column};

        if (read_cell(&figure.quantity, row, row->at[column]))
            figures->at[figures->count++] = figure;
    }
    if (!row->keeps_epoch)
        figures_drop_epoch(figures);
}

Phrase table_row_name(const Cells *heading, const Cells *row)
{
    const Phrase none = {row->line, row->line};
    Quantity quantity;

    if (row->separator != ' ' || row->count == 0)
        return none;
    for (size_t i = 0; i < heading->count && i < row->count; i++)
        if (phrase_equals(heading->at[i], phrase_of(TABLE_PROCESS)))
            return row->at[i];

    const bool is_timed = row->count > 1 && timestamp_skip(heading->line) > heading->line;
    const Phrase name = row->at[is_timed], last = row->at[row->count - 1];

    if (read_cell(&quantity, row, name) || timestamp_skip(name.start) > name.start ||
        *name.start == '[')
        return none;
    return *last.start == '/' ? last : phrase_trim(name, ":");
}
