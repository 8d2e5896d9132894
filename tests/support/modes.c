/* Finds the modes and settings that a program has left changed in a terminal. */
#include "support/modes.h"

#include "base/maths.h"
#include "support/screen.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WRAP = 7, CURSOR = 25, SETTLE_MILLISECONDS = 20 };

static const int watched_modes[] = {1,    WRAP, CURSOR, 47,   1000, 1002, 1003,
                                    1004, 1006, 1047,   1049, 2004, 2026};

static bool is_on_at_rest(int mode)
{
    return mode == WRAP || mode == CURSOR;
}

bool modes_is_on(const Buffer *output, int mode)
{
    bool on = is_on_at_rest(mode);

    for (size_t i = 0; i + 3 < output->length; i++) {
        if (memcmp(output->bytes + i, "\033[?", 3) != 0)
            continue;

        char *next = output->bytes + i + 2;
        bool named = false;

        do
            named |= strtol(next + 1, &next, 10) == mode;
        while (*next == ';');
        if (named && (*next == 'h' || *next == 'l'))
            on = *next == 'h';
    }
    return on;
}

/* Replays the end of the output, then checks that a letter is shown with no attributes. */
static bool leaves_plain_text(const Buffer *output)
{
    const char probe[] = "\033[Hx";
    const size_t length = smaller(output->length, 1 << 16);
    Screen *screen = screen_open(80, 24);

    screen_feed(screen, "\0337", 2); /* libvterm restores rubbish if nothing was saved */
    screen_feed(screen, output->bytes + output->length - length, length);
    screen_feed(screen, probe, strlen(probe));

    const bool plain = cell_equal(screen_grid(screen)->cells, &(Cell){.glyph = 'x'});

    screen_close(screen);
    return plain;
}

void modes_add_screen_faults(const Buffer *output, Buffer *faults)
{
    for (size_t i = 0; i < COUNT_OF(watched_modes); i++)
        if (modes_is_on(output, watched_modes[i]) != is_on_at_rest(watched_modes[i]))
            buffer_format(faults, "mode %d; ", watched_modes[i]);
    if (!leaves_plain_text(output))
        buffer_add_string(faults, "colours; ");
}

static bool same_settings(const struct termios *a, const struct termios *b)
{
    return a->c_iflag == b->c_iflag && a->c_oflag == b->c_oflag && a->c_cflag == b->c_cflag &&
           a->c_lflag == b->c_lflag && memcmp(a->c_cc, b->c_cc, sizeof a->c_cc) == 0;
}

void modes_add_device_faults(int device, const struct termios *expected, Buffer *faults)
{
    struct termios found = {0};
    char unread[64] = "";

    if (tcgetattr(device, &found) != 0)
        return;
    if (!same_settings(&found, expected))
        buffer_add_string(faults, "tty settings; ");
    if (fcntl(device, F_GETFL) & O_NONBLOCK)
        buffer_add_string(faults, "non-blocking; ");

    struct termios by_byte = found;

    by_byte.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(device, TCSANOW, &by_byte);
    if (poll(&(struct pollfd){.fd = device, .events = POLLIN}, 1, SETTLE_MILLISECONDS) > 0 &&
        read(device, unread, sizeof unread - 1) > 0) {
        glyph_make_printable(unread);
        buffer_format(faults, "input for the shell: %s; ", unread);
    }
    tcsetattr(device, TCSANOW, &found);
}
