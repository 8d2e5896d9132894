/* An empty working directory for each test, and shell commands to run in it. */
#include "support/tempdir.h"

#include "support/picture_files.h"

#include <ftw.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Short, since the path of a socket in it may have only about 100 bytes. */
static char root[] = "/tmp/cinders-XXXXXX";
static char folder[sizeof root + sizeof "/XXXXXX"];

static void make_root(void)
{
    ck_assert_ptr_nonnull(mkdtemp(root));
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_root(void)
{
    ck_assert_int_eq(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static void enter_new_folder(void)
{
    Buffer path = {0};

    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    buffer_format(&path, BUILD_DIR ":%s", getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    setenv("HOME", folder, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("XDG_STATE_HOME", folder, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("NO_COLOR");
    buffer_free(&path);
}

void tempdir_add(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, make_root, remove_root);
    tcase_add_checked_fixture(tests, enter_new_folder, NULL);
}

void tempdir_write(const char *path, const char *text)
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

static const char *read_stream(Buffer *text, FILE *stream)
{
    char chunk[BUFSIZ];

    buffer_clear(text);
    buffer_add_string(text, "");
    while (!feof(stream) && !ferror(stream))
        buffer_add(text, chunk, fread(chunk, 1, sizeof chunk, stream));
    return text->bytes;
}

static const char *read_into(Buffer *text, const char *path)
{
    FILE *file = fopen(path, "r");

    if (!file)
        return NULL;
    read_stream(text, file);
    fclose(file);
    return text->bytes;
}

const char *tempdir_read(const char *path)
{
    static Buffer text;

    return read_into(&text, path);
}

void tempdir_write_scene(const char *path, const char *character)
{
    Buffer text = {0};

    buffer_format(&text,
                  "[scene]\nabout = One still character\n\n"
                  "[emitter mark]\nburst = 1 ; just the one\nglyph = %s\n",
                  character);
    tempdir_write(path, text.bytes);
    buffer_free(&text);
}

void tempdir_write_gif(const char *path)
{
    Buffer gif = picture_gif();
    FILE *file = fopen(path, "wb");

    ck_assert(file && fwrite(gif.bytes, gif.length, 1, file) == 1 && fclose(file) == 0);
    buffer_free(&gif);
}

Result tempdir_run(const char *command)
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

const char *tempdir_output(const char *format, ...)
{
    static Buffer output;
    char command[4096];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    FILE *pipe = popen(command, "r");

    ck_assert_ptr_nonnull(pipe);
    read_stream(&output, pipe);
    ck_assert_msg(pclose(pipe) == 0, "failed: %.900s\n%.900s", command, output.bytes);
    return output.bytes;
}

Pty *tempdir_play(const char *command)
{
    char config[sizeof folder + sizeof "XDG_CONFIG_HOME="];
    char state[sizeof folder + sizeof "XDG_STATE_HOME="];

    snprintf(config, sizeof config, "XDG_CONFIG_HOME=%s", folder);
    snprintf(state, sizeof state, "XDG_STATE_HOME=%s", folder);
    return pty_start(&(PtyOptions){.argv = WORDS("/bin/sh", "-c", command),
                                   .environment = WORDS(config, state)});
}

void tempdir_quit(Pty *pty, const char *key)
{
    pty_type(pty, key);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

bool tempdir_find(Pty *pty, Glyph glyph, size_t *col, size_t *row)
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
