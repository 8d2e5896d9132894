/* An empty working directory for each test, and shell commands to run in it. */
#pragma once

#include "support/pty.h"

#include <check.h>
#include <stdbool.h>
#include <string.h>

/* The strings are valid until the next command is run. */
typedef struct {
    int status;
    const char *out, *err;
} Result;

/* Each test starts in a new directory, which is also HOME, XDG_CONFIG_HOME and XDG_STATE_HOME, with
 * `cinders` on the PATH. All are removed in the end. */
void tempdir_add(TCase *tests);

/* Writes a file, and creates its folders if necessary. */
void tempdir_write(const char *path, const char *text);

/* Returns a file's text, valid until the next read, or NULL if there is no such file. */
const char *tempdir_read(const char *path);

/* Writes a scene that shows just that character, at rest in the centre. */
void tempdir_write_scene(const char *path, const char *character);

/* Writes picture_gif() into a folder that exists. */
void tempdir_write_gif(const char *path);

/* Runs a shell command with no terminal. */
Result tempdir_run(const char *command);

/* Runs a command that must succeed. Returns its standard output, valid until the next call. */
PRINTF_LIKE(1) const char *tempdir_output(const char *format, ...);

/* Starts a shell command on a terminal of 80x24. */
Pty *tempdir_play(const char *command);

/* Quits with the key, checks that the terminal is as it was, and closes it. */
void tempdir_quit(Pty *pty, const char *key);

/* Returns whether the character is on the screen, and gives its position. */
bool tempdir_find(Pty *pty, Glyph glyph, size_t *col, size_t *row);

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part), "'%s' is not in:\n%.2000s", part, text)
