/* Runs the examples in docs/follow.md as they are printed. The examples for sound need a server, so
 * sound_test.c and recipes_test.c cover them. */
#include "support/suite.h"
#include "support/tempdir.h"

#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#define PAGE SOURCE_DIR "/docs/follow.md"

enum { EXAMPLES = 9 };

/* Writes each example to a file, from example0 on. */
static void prepare(void)
{
    tempdir_output(
        "awk '/^```/ { if (text && text !~ /sound/) printf \"%%s\", text >(\"example\" n++);"
        "text = \"\"; inside = $0 == \"```sh\"; next } inside { text = text $0 \"\\n\" }' " PAGE);
    tempdir_write("access.log", "GET /\nGET /favicon.ico\n");
    tempdir_write("src/letter", "Dear all\n");
    tempdir_write("Makefile", "all:\n\t@while echo compiling; do sleep 0.1; done\n");
}

static bool lacks_a_value(Pty *pty)
{
    return pty_shows(pty, " - cpu") || pty_shows(pty, " - numbers") ||
           pty_shows(pty, " - progress") || pty_shows(pty, " 0.0/s lines");
}

static Pty *play(const char *example)
{
    char command[256];

    snprintf(command, sizeof command,
             "command -v ping >/dev/null || ping() { busybox ping \"$@\"; }; . ./%s", example);

    return tempdir_play(command);
}

static void show_statistics(Pty *pty)
{
    pty_wait_for(pty, "? for help");
    pty_type(pty, "i");
    pty_wait_for(pty, " level");
}

START_TEST(none_is_left_out)
{
    ck_assert_int_eq(atoi(tempdir_output("ls example* | wc -l")), EXAMPLES);
}

START_TEST(each_gives_its_scene_a_value)
{
    char example[32];

    snprintf(example, sizeof example, "example%d", _i);

    Pty *pty = play(example);

    if (strstr(tempdir_read(example), " -- rsync")) {
        pty_wait_for(pty, "xfr#1");
    } else if (strstr(tempdir_read(example), " -- ")) { /* the keys are the command's */
        PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049) && pty_shows(pty, "compiling"));
    } else {
        show_statistics(pty);
        PTY_WAIT_UNTIL(pty, !lacks_a_value(pty));
    }
    pty_hang_up(pty);
    pty_close(pty);
}

/* Sends to the test's own socket on the loopback interface. */
static bool send_traffic(int socket)
{
    static const char packet[50000];

    for (int i = 0; i < 20; i++)
        ck_assert_int_eq(send(socket, packet, sizeof packet, 0), sizeof packet);
    return true;
}

START_TEST(network_traffic_raises_the_level)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int own = socket(AF_INET, SOCK_DGRAM, 0);

    ck_assert(bind(own, (struct sockaddr *)&address, size) == 0 &&
              getsockname(own, (struct sockaddr *)&address, &size) == 0 &&
              connect(own, (struct sockaddr *)&address, size) == 0);

    Pty *pty = tempdir_play("cinders dust --follow network=lo");

    show_statistics(pty);
    PTY_WAIT_UNTIL(pty, send_traffic(own) && pty_shows(pty, "1.00 level"));
    tempdir_quit(pty, "q");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, none_is_left_out);
    tcase_add_loop_test(tests, each_gives_its_scene_a_value, 0, EXAMPLES);
    tcase_add_test(tests, network_traffic_raises_the_level);
}
