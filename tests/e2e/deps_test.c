/* `make deps`, on a stand-in for a system where nothing is installed. */
#include "support/suite.h"
#include "support/tempdir.h"

#define EVERY_GROUP "build test package lintian armhf aarch64 musl bench ssh check"

/* Returns the script's output. apt-get's arguments are written to the file `asked`. */
static const char *run_deps(const char *system, const char *groups)
{
    tempdir_write("bin/apt-get", "#!/bin/sh\necho \"$* \" >>asked\n");
    tempdir_write("bin/dpkg-query", "#!/bin/sh\nexit 1\n");
    tempdir_write("bin/id", "#!/bin/sh\necho 0\n");
    tempdir_write("bin/uname", "#!/bin/sh\necho $SYSTEM\n");
    return tempdir_output("chmod +x bin/*; ln -s \"$(command -v env)\" \"$(command -v grep)\" "
                          "\"$(command -v cat)\" bin;"
                          "SYSTEM=%s PATH=$PWD/bin " SOURCE_DIR "/tools/deps.sh %s",
                          system, groups);
}

START_TEST(it_removes_nothing_and_installs_no_server)
{
    run_deps("GNU/Linux", EVERY_GROUP);

    const char *asked = tempdir_output("grep ' install ' asked");

    assert_contains(asked, " libncurses-dev ");
    assert_contains(asked, " iputils-ping ");
    assert_contains(asked, " --no-remove ");
    assert_contains(asked, " --no-install-recommends ");
    ck_assert(!strstr(asked, " pulseaudio ") && !strstr(asked, "pipewire"));
    ck_assert(!strstr(asked, "-server "));
}

/* Debian's inetutils-ping and busybox-static conflict with the packages that it would ask for. */
START_TEST(a_program_from_another_package_will_do)
{
    tempdir_write("bin/ping", "");
    tempdir_write("bin/busybox", "");
    run_deps("GNU/Linux", "test");

    const char *asked = tempdir_read("asked");

    assert_contains(asked, " tmux ");
    ck_assert(!strstr(asked, "ping") && !strstr(asked, "busybox"));
}

START_TEST(in_termux_it_names_the_packages_and_installs_none)
{
    assert_contains(run_deps("Android", "build"), "libandroid-spawn");
    ck_assert_ptr_null(tempdir_read("asked"));
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, it_removes_nothing_and_installs_no_server);
    tcase_add_test(tests, a_program_from_another_package_will_do);
    tcase_add_test(tests, in_termux_it_names_the_packages_and_installs_none);
}
