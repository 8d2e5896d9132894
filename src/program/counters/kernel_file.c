/* Reads values from Linux's small text files under /proc and /sys. */
#include "counters/kernel_file.h"

#include "base/ascii.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

FILE *kernel_file_open(const char *folder, const char *name)
{
    char path[PATH_MAX];

    if (snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path)
        return fopen(path, "re");
    errno = ENAMETOOLONG;
    return NULL;
}

bool kernel_file_line(const char *folder, const char *name, char line[static KERNEL_LINE_BYTES])
{
    FILE *file = kernel_file_open(folder, name);
    const bool has_line = file && fgets(line, KERNEL_LINE_BYTES, file);

    if (file)
        fclose(file);
    return has_line;
}

double kernel_file_field(const char *folder, const char *name, const char *key)
{
    FILE *file = kernel_file_open(folder, name);
    char line[KERNEL_LINE_BYTES];
    double value = NAN;

    if (!file)
        return NAN;
    while (isnan(value) && fgets(line, sizeof line, file)) {
        char *rest = line + strlen(key);

        if (!starts_with(line, key) || !isblank((unsigned char)*rest))
            continue;
        while (is_digit(rest[strspn(rest, " \t")]))
            value = (double)strtoull(rest, &rest, 10);
    }
    fclose(file);
    return value;
}
