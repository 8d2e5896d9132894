/* The modes of the terminal device. */
#include "term/tty.h"

#include "support/suite.h"

#include <fcntl.h>
#include <stdlib.h>

#ifdef IUTF8

static tcflag_t flip_input_flag(int descriptor, tcflag_t flag)
{
    struct termios modes;

    ck_assert_int_eq(tcgetattr(descriptor, &modes), 0);
    modes.c_iflag ^= flag;
    ck_assert_int_eq(tcsetattr(descriptor, TCSANOW, &modes), 0);
    return modes.c_iflag & flag;
}

/* VTE does so in the first moments of a new window. */
START_TEST(a_terminal_may_turn_on_utf8_late)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    struct termios left;
    Error error;
    Tty tty = {0};

    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);

    const int device = open(ptsname(master), O_RDWR | O_NOCTTY);

    ck_assert_msg(tty_open(&tty, device, &error), "%s", error.message);
    tty_note_settings(&tty, false);
    tty_make_raw(&tty);
    ck_assert_uint_eq(flip_input_flag(device, IUTF8), IUTF8);
    ck_assert(tty_is_raw(&tty));
    flip_input_flag(device, ISTRIP);
    ck_assert(!tty_is_raw(&tty));

    tty_restore(&tty);
    ck_assert_int_eq(tcgetattr(device, &left), 0);
    ck_assert_uint_eq(left.c_iflag, tty.settings.c_iflag | IUTF8);
    tty_close(&tty);
}

#endif

void add_tests(TCase *tests)
{
#ifdef IUTF8
    tcase_add_test(tests, a_terminal_may_turn_on_utf8_late);
#endif
}
