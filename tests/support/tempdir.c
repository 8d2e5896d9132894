/* A folder to work in, as a user would. */
#include "support/tempdir.h"

#include "support/picture_files.h"

#include <check.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/cinders-desk-XXXXXX";

void desk_open(void)
{
    Buffer path = {0};

    memcpy(strrchr(folder, '-'), "-XXXXXX", sizeof "-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    buffer_format(&path, BUILD_DIR ":%s", getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    buffer_free(&path);
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)kind;
    (void)place;
    return remove(path);
}

void desk_close(void)
{
    ck_assert_int_eq(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

void desk_write(const char *path, const char *text)
{
    char above[PATH_MAX];

    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(above, sizeof above, "%.*s", (int)(slash - path), path);
        mkdir(above, 0700);
    }

    FILE *file = fopen(path, "w");

    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

static const char *read_into(Buffer *text, const char *path)
{
    FILE *file = fopen(path, "r");
    char chunk[BUFSIZ];

    if (!file)
        return NULL;
    buffer_clear(text);
    buffer_add_string(text, "");
    while (!feof(file) && !ferror(file))
        buffer_add(text, chunk, fread(chunk, 1, sizeof chunk, file));
    fclose(file);
    return text->bytes;
}

const char *desk_read(const char *path)
{
    static Buffer text;

    return read_into(&text, path);
}

void desk_write_scene(const char *path, const char *character)
{
    Buffer text = {0};

    buffer_format(&text,
                  "[scene]\nabout = One still character\n\n"
                  "[emitter mark]\nburst = 1 ; just the one\nglyph = %s\n",
                  character);
    desk_write(path, text.bytes);
    buffer_free(&text);
}

void desk_write_gif(const char *path)
{
    Buffer gif = picture_gif();
    FILE *file = fopen(path, "wb");

    ck_assert(file && fwrite(gif.bytes, gif.length, 1, file) == 1 && fclose(file) == 0);
    buffer_free(&gif);
}

Result desk_run(const char *command)
{
    static Buffer out;
    static Buffer err;
    int status = 0;
    const pid_t shell = fork();

    if (shell == 0) {
        if (freopen("/dev/null", "r", stdin) && freopen(".out", "w", stdout) &&
            freopen(".err", "w", stderr))
            execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(shell, &status, 0), shell);

    const Result result = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                           read_into(&out, ".out"), read_into(&err, ".err")};

    remove(".out");
    remove(".err");
    return result;
}

Pty *desk_play(const char *command)
{
    char setting[sizeof folder + sizeof "XDG_CONFIG_HOME="];

    snprintf(setting, sizeof setting, "XDG_CONFIG_HOME=%s", folder);
    return pty_start(
        &(PtyOptions){.argv = WORDS("/bin/sh", "-c", command), .environment = WORDS(setting)});
}

void desk_quit(Pty *pty, const char *key)
{
    pty_type(pty, key);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

bool desk_find(Pty *pty, Glyph glyph, size_t *col, size_t *row)
{
    const Grid *grid = screen_grid(pty_screen(pty));

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (grid->cells[i].glyph == glyph) {
            *col = i % grid->cols;
            *row = i / grid->cols;
            return true;
        }
    return false;
}
