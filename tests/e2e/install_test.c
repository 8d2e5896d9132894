/* What `make install` puts in place, used as its users would. */
#include "base/maths.h"
#include "base/palette.h"
#include "cli/option_table.h"
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdlib.h>
#include <string.h>

/* -o: other tests are running these files, so they must not be made again. */
#define MAKE "make -s -C " SOURCE_DIR " BUILD=" BUILD_DIR " -o all -o libraries"
#define INSTALL MAKE " install PREFIX=\"$PWD/usr\""

START_TEST(install_honours_prefix_and_destdir_and_uninstall_removes_it_all)
{
    tempdir_output("umask 077; " MAKE " install PREFIX=/opt/c DESTDIR=\"$PWD/a stage\"");
    ck_assert_str_eq(tempdir_output("cd a*/opt/c && find . -type f -perm -444 | LC_ALL=C sort"),
                     "./bin/cinders\n"
                     "./include/cinders.h\n"
                     "./lib/libcinders.a\n"
                     "./lib/libcinders.so.1\n"
                     "./lib/pkgconfig/cinders.pc\n"
                     "./share/bash-completion/completions/cinders\n"
                     "./share/fish/vendor_completions.d/cinders.fish\n"
                     "./share/man/man1/cinders.1\n"
                     "./share/man/man3/libcinders.3\n"
                     "./share/man/man5/cinders-scene.5\n"
                     "./share/zsh/site-functions/_cinders\n");
    ck_assert_str_eq(tempdir_output("head -n 1 a*/opt/c/lib/pkgconfig/*"), "prefix=/opt/c\n");
    tempdir_output("a*/opt/c/bin/cinders fountain --print --colors mono | grep -q '[^ ]'");
    tempdir_output(MAKE " uninstall PREFIX=/opt/c DESTDIR=\"$PWD/a stage\"");
    ck_assert_str_eq(tempdir_output("find . ! -type d"), "");
}

static const struct {
    const char *settings;
    bool is_systems;
} places[] = {
    {"PREFIX=$PWD/mine", false}, {"PREFIX=/usr/local/stow/cinders", false},
    {"DESTDIR=$PWD", false},     {"PREFIX=/usr/local/", true},
    {"PREFIX=/usr", true},
};

START_TEST(root_runs_ldconfig_only_for_the_systems_own_prefixes)
{
    tempdir_write("id", "#!/bin/sh\necho 0\n");
    tempdir_output("chmod +x id; PATH=$PWD:$PATH " MAKE " -n install uninstall %s >plan",
                   places[_i].settings);
    assert_contains(tempdir_read("plan"), "bin/cinders");
    ck_assert_str_eq(tempdir_output("sed -n /^ldconfig/p plan"),
                     places[_i].is_systems ? "ldconfig\nldconfig\n" : "");
}

START_TEST(the_static_library_exports_only_its_own_names)
{
    tempdir_output(INSTALL " && nm -gP --defined-only usr/lib/libcinders.a | sed '/:$/d' >names");
    ck_assert_ptr_nonnull(strstr(tempdir_read("names"), "cinders_open T"));
    ck_assert_str_eq(tempdir_output("sed /^cinders_/d names"), "");
}

START_TEST(the_shared_library_has_a_soname_and_exports_what_the_header_declares)
{
    tempdir_output(INSTALL);
    tempdir_output("objdump -p usr/lib/libcinders.so | grep 'SONAME *libcinders.so.1$'");
    tempdir_output("sed -n 's/^[a-z].*\\(cinders_[a-z_]*\\)(.*/\\1/p' usr/include/cinders.h |"
                   "sort >declared; grep cinders_open declared");
    tempdir_output("nm -DP --defined-only usr/lib/libcinders.so | cut -d ' ' -f 1 | sort |"
                   "diff declared - >&2");
}

static void extract_example(const char *heading, const char *file)
{
    tempdir_output("sed -n '/^.SS %s$/,/^.EE/p' usr/share/man/man3/libcinders.3 |"
                   "sed -e '1,/^.EX/d; $d' -e 's/\\\\-/-/g; s/\\\\e/\\\\/g' >%s",
                   heading, file);
}

START_TEST(the_manuals_python_example_prints_a_frame)
{
    tempdir_output(INSTALL);
    extract_example("In Python", "example.py");
    tempdir_write("run", "LD_LIBRARY_PATH=usr/lib /usr/bin/python3 example.py \"$@\"\n");
    ck_assert_str_eq(tempdir_output("sh run >frame; wc -l <frame"), "20\n");
    assert_contains(tempdir_read("frame"), "\033[38;5;");
    assert_contains(tempdir_run("sh run fyre").err, "fire");
}

static const struct {
    const char *language;
    bool leaves_static;
} builds[] = {{"-std=c11", false}, {"-x c++", false}, {"-std=c11", true}};

/* The letters in the report's title, and in its lines "part 1 of 16 ok" to "part 16 of 16 ok". */
enum { REPORT_LETTERS = 14 + 9 * 11 + 7 * 12 };

START_TEST(the_manuals_example_builds_as_c_and_cpp_and_throws_confetti_over_its_screen)
{
    tempdir_output(INSTALL);
    extract_example("In C", "example.c");
    tempdir_output(
        "%s export PKG_CONFIG_PATH=$PWD/usr/lib/pkgconfig;"
        "${CC:-cc} -Wall -Wextra -Werror $CFLAGS $LDFLAGS %s example.c -x none -o example "
        "$(pkg-config --cflags --libs cinders)",
        builds[_i].leaves_static ? "rm usr/lib/*.so*;" : "", builds[_i].language);

    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("./example")});

    PTY_WAIT_UNTIL(pty, pty_shows(pty, "■") && pty_shows(pty, "All tests passed"));
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_uint_eq(screen_lit_cells(pty_screen(pty)), REPORT_LETTERS);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

static const struct {
    const char *start, *file;
} shells[] = {
    {"printf '%s\\n' '. /usr/share/bash-completion/bash_completion' 'PS1=ready:' >.bashrc;"
     "exec bash",
     "bash-completion/completions/cinders"},
    {"echo 'fpath+=~/usr/share/zsh/site-functions; autoload compinit; compinit -u; PS1=ready:'"
     ">.zshrc; exec zsh -d",
     "zsh/site-functions/_cinders"},
    {"exec fish -C 'function fish_prompt; echo ready:; end; set fish_autosuggestion_enabled 0'",
     "fish/vendor_completions.d/cinders.fish"},
};

START_TEST(tab_completes_scenes_options_values_and_the_command)
{
    static const char *const completions[][2] = {
        {"founta", "fountain"},
        {"rando", "random"},
        {"my-ow", "my-own"},
        {"loca", "local.ini"},
        {"--scre", "--screensaver"},
        {"--glyphs bra", "braille"},
        {"--palette=aur", "=aurora"},
        {"--exclude a,founta", "a,fountain"},
        {"--image pho", "photo.png"},
        {"-- whoam", "whoami"},
        {"@weat", " @weather"},
        {"--exclude @cal", " @calm"},
        {"--follow cpu,netw", "cpu,network"},
    };
    Buffer start = {0};

    tempdir_output(INSTALL
                   "; mkdir -p .config/cinders/scenes .local/share/fish/generated_completions;"
                   "cp " SOURCE_DIR "/scenes/fountain.ini .config/cinders/scenes/my-own.ini;"
                   "touch local.ini photo.png");
    buffer_format(&start,
                  "export HOME=$PWD PATH=$PWD/usr/bin:/usr/bin XDG_DATA_DIRS=$PWD/usr/share;%s",
                  shells[_i].start);

    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("sh", "-c", start.bytes)});

    for (size_t i = 0; i < sizeof completions / sizeof *completions; i++) {
        pty_wait_for(pty, "ready:");
        pty_type(pty, "cinders ");
        pty_type(pty, completions[i][0]);
        pty_type(pty, "\t");
        pty_wait_for(pty, completions[i][1]);
        pty_type(pty, "\025"); /* Ctrl-U */
        pty_wait_until_gone(pty, completions[i][1]);
    }
    pty_close(pty);
    buffer_free(&start);
}

START_TEST(completions_know_every_option_and_palette)
{
    const bool asks_the_program = _i == 0;

    tempdir_output(INSTALL);
    for (size_t i = 0; i < OPTION_COUNT && !asks_the_program; i++)
        tempdir_output("grep -qE -e '(--|-l )%s\\>' usr/share/%s", option_table[i].name,
                       shells[_i].file);
    for (size_t i = 0; i < named_palette_count; i++)
        tempdir_output("grep -qw %s usr/share/%s", named_palettes[i].name, shells[_i].file);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, install_honours_prefix_and_destdir_and_uninstall_removes_it_all);
    tcase_add_loop_test(tests, root_runs_ldconfig_only_for_the_systems_own_prefixes, 0,
                        COUNT_OF(places));
    tcase_add_test(tests, the_static_library_exports_only_its_own_names);
    tcase_add_test(tests, the_shared_library_has_a_soname_and_exports_what_the_header_declares);
    tcase_add_test(tests, the_manuals_python_example_prints_a_frame);
    tcase_add_loop_test(tests,
                        the_manuals_example_builds_as_c_and_cpp_and_throws_confetti_over_its_screen,
                        0, COUNT_OF(builds));
    tcase_add_loop_test(tests, tab_completes_scenes_options_values_and_the_command, 0, 3);
    tcase_add_loop_test(tests, completions_know_every_option_and_palette, 0, 3);
}
