/* The terminal device: its settings, its size, and bytes in and out without blocking. */
#include "term/tty.h"

#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* IUTF8 belongs to the terminal emulator. VTE sets it only after its first program has started. */
#ifdef IUTF8
static const tcflag_t encoding_flag = IUTF8;
#else
static const tcflag_t encoding_flag = 0;
#endif

static const float usual_aspect = 0.5F;
static const float least_aspect = 0.3F;
static const float most_aspect = 1;

/* Opens the device again, so that O_NONBLOCK does not affect the shell's descriptor. After su, only
 * /dev/tty may be opened. In a bare chroot the device has no name, so the stream is duplicated. */
static int open_device(int stream)
{
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK;
    const char *name = tcgetsid(stream) == getsid(0) ? "/dev/tty" : ttyname(stream);
    const int descriptor = name ? open(name, flags) : -1;

    return descriptor >= 0 ? descriptor : fcntl(stream, F_DUPFD_CLOEXEC, 0);
}

bool tty_open(Tty *tty, int stream, Error *error)
{
    if (!isatty(stream))
        return error_set(error, "standard output is not a terminal; use --print for a still "
                                "picture, or --record for a recording");
    *tty = (Tty){.descriptor = open_device(stream)};
    tty->input = tty->descriptor;
    if (tty->descriptor < 0)
        return error_set(error, "cannot open the terminal: %s", strerror(errno));
    return true;
}

void tty_close(Tty *tty)
{
    close(tty->descriptor);
    buffer_free(&tty->output_queue);
}

static bool reads_device(const Tty *tty)
{
    return tty->input == tty->descriptor;
}

/* Ctrl-C and Ctrl-Z arrive as bytes. As signals, they would make the kernel discard queued replies,
 * and cut the output in the middle of an escape sequence.
 *
 * With `leaves_input` they remain signals, and NOFLSH prevents the discarding. ICANON then stays on
 * if a line is waiting, because turning it off would join the waiting lines. */
void tty_note_settings(Tty *tty, bool flow_control)
{
    struct termios *raw = &tty->raw;

    tcdrain(tty->descriptor);
    tcgetattr(tty->descriptor, &tty->settings);
    tty->flags = fcntl(tty->descriptor, F_GETFL);
    *raw = tty->settings;
    if (!reads_device(tty))
        return;
    raw->c_cc[VMIN] = 1;
    raw->c_cc[VTIME] = 0;
    raw->c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL);
    if (tty->leaves_input) {
        raw->c_lflag |= NOFLSH;
        if (ready_to_read(tty->descriptor, 0))
            raw->c_lflag |= tty->settings.c_lflag & ICANON;
        return;
    }
    raw->c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | (flow_control ? 0 : IXON));
    raw->c_oflag &= ~(tcflag_t)OPOST;
    raw->c_lflag &= ~(tcflag_t)(ISIG | IEXTEN);
}

void tty_set_modes(const Tty *tty, struct termios modes)
{
    struct termios now;

    if (tcgetattr(tty->descriptor, &now) == 0)
        modes.c_iflag |= now.c_iflag & encoding_flag;
    tcsetattr(tty->descriptor, TCSANOW, &modes);
}

void tty_make_raw(const Tty *tty)
{
    if (!reads_device(tty))
        return;
    tty_set_modes(tty, tty->raw);
    fcntl(tty->descriptor, F_SETFL, tty->flags | O_NONBLOCK);
}

void tty_restore(const Tty *tty)
{
    if (!reads_device(tty))
        return;
    if (!tty->leaves_input)
        tcflush(tty->descriptor, TCIFLUSH);
    tty_set_modes(tty, tty->settings);
    fcntl(tty->descriptor, F_SETFL, tty->flags);
}

bool tty_in_foreground(int descriptor)
{
    const pid_t foreground = tcgetpgrp(descriptor);

    return foreground < 0 || foreground == getpgrp();
}

/* Linux allows one reader at a time, and refuses a second even for a read of zero bytes. */
bool tty_has_reader(int descriptor)
{
    char nothing;

    return read(descriptor, &nothing, 0) < 0 && errno == EAGAIN;
}

bool tty_is_raw(const Tty *tty)
{
    const tcflag_t settable = ICANON | ECHO | ECHOK | ECHONL | ISIG | IEXTEN;
    const struct termios *raw = &tty->raw;
    struct termios now;

    return tcgetattr(tty->descriptor, &now) == 0 &&
           ((now.c_iflag ^ raw->c_iflag) & ~encoding_flag) == 0 && now.c_oflag == raw->c_oflag &&
           ((now.c_lflag ^ raw->c_lflag) & settable) == 0 && now.c_cc[VTIME] == raw->c_cc[VTIME];
}

bool tty_is_taken(const Tty *tty)
{
    return !tty_in_foreground(tty->descriptor) || !tty_is_raw(tty) ||
           tty_has_reader(tty->descriptor);
}

TtySize tty_size(int descriptor)
{
    struct winsize window = {0};

    ioctl(descriptor, TIOCGWINSZ, &window);

    const float width = (float)window.ws_xpixel * (float)window.ws_row;
    const float height = (float)window.ws_ypixel * (float)window.ws_col;
    const bool credible = width > least_aspect * height && width <= most_aspect * height;

    return (TtySize){window.ws_col, window.ws_row, credible ? width / height : usual_aspect};
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

bool tty_flush(Tty *tty)
{
    Buffer *output_queue = &tty->output_queue;

    if (tty->written < output_queue->length && !tty->lost) {
        const ssize_t length = write(tty->descriptor, output_queue->bytes + tty->written,
                                     output_queue->length - tty->written);

        tty->lost = length < 0 && !would_block();
        tty->written += length > 0 ? (size_t)length : 0;
    }
    if (tty->written < output_queue->length && !tty->lost)
        return false;
    buffer_clear(output_queue);
    tty->written = 0;
    return true;
}

void tty_abandon_output(Tty *tty)
{
    tcflush(tty->descriptor, TCOFLUSH);
    buffer_clear(&tty->output_queue);
    tty->written = 0;
}

size_t tty_read(Tty *tty, uint8_t *bytes, size_t capacity)
{
    const ssize_t length = read(tty->input, bytes, capacity);

    if (length == 0 || (length < 0 && !would_block()))
        tty->lost = true;
    return length > 0 ? (size_t)length : 0;
}
