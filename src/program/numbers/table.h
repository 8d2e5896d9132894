/* Splits tables into cells: CSV, TSV, or columns aligned with spaces as in free and vmstat. */
#pragma once

#include "numbers/figures.h"

#define TABLE_PROCESS "PID" /* a table with this heading is a list of processes */

/* A line split into cells. The cells exclude their quotes and surrounding blanks. */
typedef struct {
    char separator;      /* a space stands for any run of blanks */
    bool decimal_commas; /* false after table_split; the caller may set it */
    bool keeps_epoch;    /* likewise; a first number that looks like Unix time is read too */
    const char *line;
    size_t count;
    Phrase at[MAX_FIGURES];
} Cells;

/* Detects a heading's separator: a tab, ';', ',', '|' or a space. */
char table_separator(const char *heading);

void table_split(Cells *cells, const char *line, char separator);

/* If every column starts exactly under its heading, as in docker's tables, a cell may contain
 * single spaces. This joins the words of such cells, and leaves other tables unchanged. */
void table_join_flush_left(Cells *heading, Cells *row);

/* Whether the line ends within a quoted cell. */
bool table_has_open_quote(const char *line, char separator);

/* Whether the row is a total or an average, like the last row of a spreadsheet or of sar. */
bool table_is_summary(const Cells *row);

/* Whether the cell holds a number, perhaps with a unit, and nothing else. */
bool table_cell_is_number(const Cells *row, size_t column);

/* Reads the cells that hold only a number, and labels each with its heading. */
void table_read_row(Figures *figures, const Cells *heading, const Cells *row);

/* The name of a row of aligned columns, or empty. Examples are "Mem" in free, "/home" in df, the
 * PID in ps, and the word after the time in sar. */
Phrase table_row_name(const Cells *heading, const Cells *row);
