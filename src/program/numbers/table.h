/* Columns under a heading: aligned with spaces as free and vmstat print them, or CSV and TSV. */
#pragma once

#include "numbers/figures.h"

#define TABLE_PROCESS "PID" /* the heading that makes a table a list of processes */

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

/* Where every column starts right under its heading, as in docker's tables, cells may hold single
 * spaces. Joins their words, and leaves any other table as it is. */
void table_join_flush_left(Cells *heading, Cells *row);

/* Whether the line ends within a quoted cell. */
bool table_has_open_quote(const char *line, char separator);

/* Whether it sums up the others, as a spreadsheet's last row does, and sar's. */
bool table_is_summary(const Cells *row);

/* The cells that hold a number and nothing else, labelled by their headings. */
void table_read_row(Figures *figures, const Cells *heading, const Cells *row);

/* What a row of aligned columns is about: "Mem" in free, "/home" in df, the PID in ps, and in sar,
 * whose heading starts with a time too, the word after that. Or empty. */
Phrase table_row_name(const Cells *heading, const Cells *row);
