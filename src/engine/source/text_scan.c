/* Takes the escape sequences out of a terminal's output, and keeps track of its colours.
 * The shapes of the sequences are those of ECMA-48. */
#include "source/text_scan.h"

#include <utf8proc.h>

enum { BELL = 0x07, CANCEL = 0x18, SUBSTITUTE = 0x1a, ESCAPE = 0x1b, REPLACEMENT = 0xfffd };

/* The C1 controls that start or end a sequence. ESC and a byte C1_SHIFT lower means the same. */
enum { DCS = 0x90, SOS = 0x98, CSI = 0x9b, ST = 0x9c, OSC = 0x9d, PM = 0x9e, APC = 0x9f };
enum { C1_SHIFT = 0x40 };

static int32_t take_point(TextScan *scan)
{
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)scan->at, scan->end - scan->at, &point);

    scan->at += length > 0 ? length : 1;
    return length > 0 ? point : REPLACEMENT;
}

static bool next_is_between(const TextScan *scan, char least, char most)
{
    return scan->at < scan->end && *scan->at >= least && *scan->at <= most;
}

static void skip_between(TextScan *scan, char least, char most)
{
    while (next_is_between(scan, least, most))
        scan->at++;
}

/* One that lacks its final byte ends at what cannot belong to it, so the next line survives. */
static void take_control_sequence(TextScan *scan)
{
    const char *parameters = scan->at;

    skip_between(scan, '0', ';');
    if (next_is_between(scan, 'm', 'm'))
        text_style_apply(&scan->style, parameters, (size_t)(scan->at - parameters));
    skip_between(scan, ' ', '?');
    if (next_is_between(scan, '@', '~'))
        scan->at++;
}

/* ESC ends any string and starts a sequence of its own, which is usually ST. */
static void skip_string(TextScan *scan, bool bell_ends_it)
{
    while (scan->at < scan->end && *scan->at != ESCAPE) {
        const int32_t point = take_point(scan);

        if (point == ST || point == CANCEL || point == SUBSTITUTE ||
            (point == BELL && bell_ends_it))
            return;
    }
}

/* Takes what follows an ESC. Returns the C1 control that they stand for, or else 0. */
static int32_t take_escape(TextScan *scan)
{
    if (next_is_between(scan, '@', '_'))
        return take_point(scan) + C1_SHIFT;
    if (next_is_between(scan, 'k', 'k'))
        return OSC; /* a window's title, for screen and tmux */
    skip_between(scan, ' ', '/');
    if (next_is_between(scan, '0', '~'))
        scan->at++;
    return 0;
}

bool text_scan_next(TextScan *scan, int32_t *point)
{
    while (scan->at < scan->end) {
        const int32_t first = take_point(scan);
        const int32_t control = first == ESCAPE ? take_escape(scan) : first;

        if (control == CSI) {
            take_control_sequence(scan);
        } else if (control == OSC || control == DCS || control == SOS || control == PM ||
                   control == APC) {
            skip_string(scan, control == OSC);
        } else if (first != ESCAPE) {
            *point = first;
            return true;
        }
    }
    return false;
}
