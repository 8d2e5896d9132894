/* An empty working directory for each test, and shell commands to run in it. */
#include "support/workshop.h"

#include "base/buffer.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Short, since the path of a socket in it may have only about 100 bytes. */
static char root[] = "/tmp/cinders-XXXXXX";

static void open_root(void)
{
    ck_assert_ptr_nonnull(mkdtemp(root));
}

static void remove_root(void)
{
    char command[sizeof root + 16];

    snprintf(command, sizeof command, "rm -rf %s", root);
    ck_assert_int_eq(system(command), 0);
}

static void enter(void)
{
    char folder[PATH_MAX];

    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    setenv("HOME", folder, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

void workshop_add(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, open_root, remove_root);
    tcase_add_checked_fixture(tests, enter, NULL);
}

static const char *read_all(FILE *file, Buffer *text)
{
    char bytes[4096];

    buffer_clear(text);
    while (file && !feof(file) && !ferror(file))
        buffer_add(text, bytes, fread(bytes, 1, sizeof bytes, file));
    return text->length > 0 ? text->bytes : "";
}

const char *workshop_run(const char *format, ...)
{
    static Buffer output;
    char command[4096];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    FILE *pipe = popen(command, "r");
    const char *text = read_all(pipe, &output);

    ck_assert_msg(pipe && pclose(pipe) == 0, "failed: %.900s\n%.900s", command, text);
    return text;
}

void workshop_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");

    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *workshop_read(const char *path)
{
    static Buffer contents;
    FILE *file = fopen(path, "r");
    const char *text = read_all(file, &contents);

    if (file)
        fclose(file);
    return text;
}
