/* A folder to work in, as a user would: it is the current one and XDG_CONFIG_HOME, and `cinders`
 * is on the PATH. Add it with tcase_add_checked_fixture(tests, desk_open, desk_close). */
#pragma once

#include "support/pty.h"

#include <stdbool.h>
#include <string.h>

/* The strings last until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} Result;

void desk_open(void);
void desk_close(void);

/* Makes the folders too. */
void desk_write(const char *path, const char *text);

/* Lasts until the next read. NULL if there is no such file. */
const char *desk_read(const char *path);

/* Writes a scene that shows just that character, at rest in the centre. */
void desk_write_scene(const char *path, const char *character);

/* Writes picture_gif() into a folder that exists. */
void desk_write_gif(const char *path);

/* Runs a shell command with no terminal. */
Result desk_run(const char *command);

/* Runs one on a terminal of 80x24. */
Pty *desk_play(const char *command);

/* Quits with the key, checks that the terminal is as it was, and closes it. */
void desk_quit(Pty *pty, const char *key);

/* Where the character is on the screen, if it is. */
bool desk_find(Pty *pty, Glyph glyph, size_t *col, size_t *row);

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part), "'%s' is not in:\n%.2000s", part, text)
