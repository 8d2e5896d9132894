/* Columns under a heading: aligned with spaces as free and vmstat print them, or CSV and TSV. */
#pragma once

#include "numbers/figures.h"

/* A line, split. Cells are without their quotes and the blanks round them. */
typedef struct {
    char separator;      /* a space stands for any run of blanks */
    bool decimal_commas; /* false, unless the caller knows better */
    const char *line;
    size_t count;
    Phrase at[MAX_FIGURES];
} Cells;

/* The separator that a heading has: a tab, ';', ',', '|' or a space. */
char table_separator(const char *heading);

void table_split(Cells *cells, const char *line, char separator);

/* Whether the line ends within a quoted cell. */
bool table_has_open_quote(const char *line, char separator);

/* Whether a cell between semicolons surely has one. */
bool table_has_decimal_comma(const Cells *row);

/* Whether it is the row of CSV that sums up the others. */
bool table_is_total(const Cells *row);

/* The cells that hold a number and nothing else, labelled by their headings. */
void table_read_row(Figures *figures, const Cells *heading, const Cells *row);

/* What a row of aligned columns is about, as "Mem" is in free and "/home" in df; or empty. */
Phrase table_row_name(const Cells *row);
