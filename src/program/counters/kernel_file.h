/* Reads values from Linux's small text files under /proc and /sys. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { KERNEL_LINE_BYTES = 512 };

/* Each function reads the file `folder`/`name`. If the file cannot be opened, errno says why. */
FILE *kernel_file_open(const char *folder, const char *name);

/* Reads the file's first line. */
bool kernel_file_line(const char *folder, const char *name, char line[static KERNEL_LINE_BYTES]);

/* The last number on the line whose first word is `key`; NAN if there is none. */
double kernel_file_field(const char *folder, const char *name, const char *key);
