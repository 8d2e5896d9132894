/* Tracks the last non-blank line of a command's output, using a virtual screen. */
#pragma once

#include "text/text_screen.h"

enum { LAST_LINE_SIZE = 2048 };

typedef struct {
    TextScreen screen;
    char text[LAST_LINE_SIZE]; /* the line's start, as trimmed plain UTF-8 */
    bool unfinished;           /* the cursor is still in this line */
} LastLine;

/* `rows` is the height of the command's terminal. If memory runs out, the text stays empty. */
void last_line_open(LastLine *line, size_t rows);
void last_line_close(LastLine *line);

/* Feeds in output, which may be split anywhere. While the screen is blank, the text is kept. */
void last_line_follow(LastLine *line, const char *bytes, size_t length);

/* Whether the line looks like a question, such as "Name: " or "Continue? [y/N]". */
bool last_line_is_question(const LastLine *line);
