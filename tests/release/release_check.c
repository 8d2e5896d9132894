/* A fresh clone makes the tarball, the tarball makes the program, the static program and the
 * package, and each plays once its sources are gone. It compiles everything again, so `make test`
 * leaves it out. */
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <unistd.h>

/* Holds the unpacked tarball against the clone's record of its files. */
#define DIFFERENCES "git --git-dir=clone/.git --work-tree=$(echo cinders-*) status --porcelain"

static void check_plays(const char *const *argv)
{
    Pty *pty = pty_start(&(PtyOptions){.argv = argv});

    pty_wait_for(pty, "? for help");
    PTY_WAIT_UNTIL(pty, screen_lit_cells(pty_screen(pty)) > 100);
    ck_assert_uint_gt(pty_count_sent(pty, "38;5;"), 0);
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

START_TEST(the_tarball_is_the_clone_and_makes_programs_that_play)
{
    tempdir_output("git clone -q " SOURCE_DIR " clone && make -s -C clone dist &&"
                   "tar -xzf clone/build/*.tar.gz");
    ck_assert_str_eq(tempdir_output(DIFFERENCES), "");
    tempdir_output("make -s -j2 CFLAGS=-O1 -C cinders-* all static deb");
    ck_assert_str_eq(tempdir_output(DIFFERENCES), "");
    tempdir_output("mkdir empty && mv cinders-*/build/cinders-static empty &&"
                   "mv cinders-*/build/cinders . && mv cinders-*/build/*.deb package.deb &&"
                   "rm -rf clone cinders-*");

    check_plays(WORDS("./cinders", "fountain"));
    if (geteuid() == 0)
        check_plays(WORDS("chroot", "empty", "/cinders-static", "fountain"));
    else
        check_plays(WORDS("unshare", "-r", "--root=empty", "/cinders-static", "fountain"));
    tempdir_output("empty/cinders-static --print --image " SOURCE_DIR
                   "/docs/pictures/cinders.webp");

    tempdir_output("lintian --fail-on error,warning package.deb >&2");
    tempdir_output("dpkg-deb -f package.deb Depends | grep libncursesw");
    tempdir_output("dpkg-deb -x package.deb unpacked");
    check_plays(WORDS("unpacked/usr/bin/cinders", "fountain"));
}

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 1800); /* it compiles the program, on however busy a machine */
    tempdir_add(tests);
    tcase_add_test(tests, the_tarball_is_the_clone_and_makes_programs_that_play);
}
