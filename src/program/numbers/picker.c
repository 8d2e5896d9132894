/* Picks one number from each line of a stream. */
#include "numbers/picker.h"

#include "base/ascii.h"

#include <stdio.h>
#include <string.h>

#define MINUS_SIGN "\u2212"
#define NO_BREAK_SPACE "\u00a0"
#define NARROW_SPACE "\u202f"

/* In bytes. A stray quote must not swallow many of the following rows. */
enum { LONGEST_OPEN_QUOTE = 512 };

static bool is_padded(const Cells *cells)
{
    return strstr(cells->line, cells->separator == ' ' ? "  " : ", ");
}

/* Any line of words may have been stored as the heading. So a line counts as a row only if its
 * layout matches the heading, unless the heading contains the picked name or already has rows. */
static bool is_row(const Picker *picker, const Cells *heading, const Cells *row,
                   const Figures *figures)
{
    const bool is_sought = picker->heading_match != NAMED_NOT;

    if (row->separator == ' ')
        return figures->count > 0 && 2 * row->count > heading->count &&
               (is_sought || (figures->count > 1 && 2 * figures->count > row->count &&
                              (is_padded(heading) || !is_padded(row))));
    if (figures->count == 0) /* a row with empty values still has a date or similar digits */
        return picker->has_rows && row->count == heading->count && strpbrk(row->line, DIGITS);
    if (is_sought || picker->has_rows)
        return row->count > 1;
    return row->count == heading->count &&
           (is_padded(row) || !is_padded(heading) || (row->count > 2 && !strchr(row->line, ' ')));
}

static bool has_letter(const char *text)
{
    while (*text && !is_letter(*text))
        text++;
    return *text;
}

/* A line with numbers, such as "host,1m,5m", is a heading only if it contains the picked name. */
static bool can_be_heading(const Cells *cells, const Figures *figures, NameMatch match)
{
    Figures numbers;

    if (strstr(cells->line, "---")) /* a title that spans columns, like vmstat's first line */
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

/* Of several lines above a table, the heading is the last of those that best match the pick. A line
 * of words between rows is only a remark. A blank line ends a table of aligned columns, as in
 * iostat. */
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
    if (phrase_find(phrase_of(picker->line), phrase_of(TABLE_PROCESS))) /* its rows change */
        picker->keeps_to_row = false;
    return true;
}

static bool is_followed_row(Picker *picker, Phrase row)
{
    char name[sizeof picker->row];

    snprintf(name, sizeof name, "%.*s", PHRASE_ARGUMENTS(row));
    if (!picker->keeps_to_row)
        memcpy(picker->row, name, sizeof name);
    picker->keeps_to_row = true;
    if (strcmp(name, picker->row) == 0)
        return true;
    if (*picker->pick.name)
        advice_offer_row(&picker->advice, picker->pick.name, picker->row, phrase_of(name));
    return false;
}

/* Keeps to the column that was chosen first, so that an empty cell does not select its
 * neighbour. */
static const Figure *keep_to_column(Picker *picker, const Figures *figures, const Figure *figure)
{
    if (picker->column == 0 && figure)
        picker->column = figure->column + 1;
    for (size_t i = 0; i < figures->count; i++)
        if (figures->at[i].column + 1 == picker->column)
            return &figures->at[i];
    return NULL;
}

/* A summary row is used only if the pick names the summary itself, not a row that it sums up. */
static bool is_wanted(Picker *picker, const Cells *heading, const Cells *row, bool by_row)
{
    if (table_is_summary(row))
        return by_row && phrase_find(phrase_of(picker->pick.name), phrase_trim(row->at[0], ":"));
    return by_row || is_followed_row(picker, table_row_name(heading, row));
}

/* Whether the line is a row under the heading. */
static bool take_row(Picker *picker, Figures *figures, Picked *picked)
{
    Cells heading, row;

    if (!*picker->heading)
        return false;
    table_split(&heading, picker->heading, picker->separator);
    table_split(&row, picker->line, picker->separator);
    table_join_flush_left(&heading, &row);
    row.keeps_epoch = picker->pick.position > 0 && row.separator != ' ';
    table_read_row(figures, &heading, &row);
    picker->decimal_commas |= row.separator == ';' && figures_show_decimal_comma(figures);
    row.decimal_commas = picker->decimal_commas;
    if (row.decimal_commas)
        table_read_row(figures, &heading, &row);
    if (!is_row(picker, &heading, &row, figures))
        return false;
    picker->has_rows = true;
    *picked = match_row(&picker->pick, figures, &row);
    if (picked->figure && !is_wanted(picker, &heading, &row, picked->by_row))
        *picked = (Picked){0};
    else if (row.separator != ' ' && !*picker->pick.name)
        picked->figure = keep_to_column(picker, figures, picked->figure);
    return true;
}

/* Whether the line is a labelled row, such as top's "MiB Mem: 900 total, 400 used", other than the
 * row that is being followed. */
static bool is_other_row(Picker *picker, const Figures *figures, Picked picked)
{
    const Figure *first = figures->at;

    return *picker->pick.name && !picked.sure && !picked.by_row && figures->count > 1 &&
           first->bound && first->label.start == picker->line &&
           first->label.end[strspn(first->label.end, " ")] == ':' &&
           !is_followed_row(picker, first->label);
}

static Picked pick_by_label(Picker *picker, Figures *figures)
{
    figures_read(figures, picker->line, COMMA_GUESSED);
    if (!*picker->pick.name)
        csv_read(&picker->csv, figures, picker->line, picker->pick.position > 0);

    const Picked picked = match_line(&picker->pick, figures, picker->line);

    if (!picked.sure && (take_heading(picker, figures) || picker->sure))
        return (Picked){0};
    if (picked.figure && is_other_row(picker, figures, picked))
        return (Picked){0};
    if (picked.figure && picked.sure && picked.figure->label.start == picker->line)
        advice_note_label(&picker->advice, picked.figure->label);
    return picked;
}

/* A matching label in the line has priority over the heading, until a matching heading has had
 * rows. On return, `figures` holds the numbers of the line. */
static Picked pick_anywhere(Picker *picker, Figures *figures)
{
    Picked picked = {0};

    if (*picker->pick.name && !(picker->has_rows && picker->heading_match != NAMED_NOT)) {
        picked = pick_by_label(picker, figures);
        if (picked.figure || !*picker->heading || strcmp(picker->line, picker->heading) == 0)
            return picked;
    }
    return take_row(picker, figures, &picked) ? picked : pick_by_label(picker, figures);
}

/* The length in bytes of the symbol at the start of the text, such as a block of a progress bar, an
 * emoji or a byte order mark. Returns 0 for letters and for the symbols of units. */
static size_t symbol_length(const char *text)
{
    const unsigned char lead = (unsigned char)*text;

    if (lead == 0xC2)
        return starts_with(text, "°") || starts_with(text, "µ") ? 0 : strnlen(text, 2);
    return lead == 0xE2 || lead == 0xEF ? strnlen(text, 3) : lead >= 0xF0 ? strnlen(text, 4) : 0;
}

static char ascii_for(const char *symbol)
{
    /* U+FF01 to U+FF3F are the full-width forms of '!' to '_'. */
    if (starts_with(symbol, "\xef\xbc") && symbol[2])
        return (char)(' ' + (symbol[2] & 0x3F));
    return starts_with(symbol, MINUS_SIGN) ? '-' : ' ';
}

static bool groups_thousands(const char *line, const char *symbol)
{
    return (starts_with(symbol, NO_BREAK_SPACE) || starts_with(symbol, NARROW_SPACE)) &&
           symbol > line && is_digit(symbol[-1]) &&
           strspn(symbol + symbol_length(symbol), DIGITS) == 3;
}

/* Copies a line without the Unicode that would hide its numbers or be mistaken for letters of a
 * label. Symbols become spaces, and variants of ASCII characters become ASCII. A line that fills
 * `size` may be truncated in the middle of a number, so its last word is dropped. */
static void copy_plain(char *plain, size_t size, const char *line)
{
    const char *end = line + strnlen(line, size - 1);

    if (end == line + size - 1)
        while (end > line && !is_one_of(end[-1], " \t,;:="))
            end--;
    for (const char *at = line; at < end;) {
        const size_t symbol = symbol_length(at);

        if (symbol == 0)
            *plain++ = *at++;
        else if (!groups_thousands(line, at))
            *plain++ = ascii_for(at);
        at += symbol;
    }
    *plain = '\0';
}

/* Joins a record that spans lines: a CSV row with an open quote, or a JSON object as jq prints it.
 * Returns whether the record is complete or has reached its size limit. */
static bool complete_line(Picker *picker, const char *line)
{
    copy_plain(picker->line + picker->held, sizeof picker->line - picker->held, line);
    picker->in_object = picker->held ? picker->in_object && *line != '}' : !strcmp(line, "{");

    const size_t length = strlen(picker->line);
    const bool in_quote = *picker->heading && picker->separator != ' ' &&
                          table_has_open_quote(picker->line, picker->separator);
    const bool goes_on = (in_quote && length < LONGEST_OPEN_QUOTE) ||
                         (picker->in_object && length < sizeof picker->line / 2);

    picker->held = goes_on ? length + 1 : 0;
    if (goes_on)
        picker->line[length] = ' ';
    return !goes_on;
}

/* Lines to skip: Prometheus's descriptions of metrics, and the machine's description from sar and
 * related tools. */
static bool is_preamble(const char *line)
{
    return starts_with(line, "# HELP ") || starts_with(line, "# TYPE ") ||
           (starts_with(line, "Linux ") && strstr(line, " CPU)"));
}

bool picker_take(Picker *picker, const char *line, Quantity *quantity)
{
    Figures figures;

    if (is_preamble(line) || !complete_line(picker, line))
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
