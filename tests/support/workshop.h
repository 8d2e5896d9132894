/* An empty working directory for each test, and shell commands to run in it. */
#pragma once

#include "base/error.h"

#include <check.h>

/* Each test starts in a new directory, which is also $HOME. All are removed in the end. */
void workshop_add(TCase *tests);

/* Runs a command in sh and returns its standard output, valid until the next call. The test fails
 * if the command does. */
PRINTF_LIKE(1) const char *workshop_run(const char *format, ...);

void workshop_write(const char *path, const char *text);

/* Valid until the next call; "" if there is no such file. */
const char *workshop_read(const char *path);
