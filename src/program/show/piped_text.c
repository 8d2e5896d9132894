/* Reads the text that is piped to standard input, as it arrives. */
#include "show/piped_text.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "os/clock.h"
#include "os/output.h"
#include "os/process.h"
#include "os/ready.h"
#include "text/text_sanitize.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* The limit is more than any screen can show. The rest stays in the pipe and blocks the writer. */
enum { MOST_INPUT_BYTES = 512 * 1024, CHUNK_BYTES = 16 * 1024 };

enum { SNIFF_BYTES = 4096 }; /* a NUL within this many bytes means that the input is binary */

/* In seconds. */
#define FIRST_GAP 0.25
#define LONGEST_GAP 1.0
#define QUIET 0.1 /* a pause this long means that the writer has finished a screenful */

PipedText piped_text_open(bool takes_binary)
{
    const bool piped = process_input_is_piped();

    return (PipedText){
        .listening = piped, .has_more = piped, .gap = FIRST_GAP, .takes_binary = takes_binary};
}

void piped_text_close(PipedText *piped)
{
    buffer_free(&piped->input);
}

static size_t read_some(PipedText *piped, char *bytes, size_t capacity)
{
    const ssize_t length = read(STDIN_FILENO, bytes, capacity);

    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN))
        piped->has_more = false;
    return length > 0 ? (size_t)length : 0;
}

/* Discards the input before the last clear-screen sequence, since none of it is visible. A writer
 * that keeps redrawing the screen therefore never reaches the input limit. */
static void drop_cleared(PipedText *piped)
{
    static const char *const clears[] = {"\033[H\033[2J", "\033[H\033[J", "\033[2J\033[H", "\033c"};

    for (size_t at = piped->input.length - 1; at > 0; at--)
        for (size_t i = 0; i < COUNT_OF(clears); i++)
            if (starts_with(piped->input.bytes + at, clears[i])) {
                buffer_drop(&piped->input, at);
                piped->taken = 0;
                return;
            }
}

static void read_chunk(PipedText *piped)
{
    char chunk[CHUNK_BYTES];

    buffer_add(&piped->input, chunk, read_some(piped, chunk, sizeof chunk));
    if (piped->input.length >= MOST_INPUT_BYTES && !piped->takes_binary)
        drop_cleared(piped);
    piped->listening =
        piped->has_more && !piped->input.failed && piped->input.length < MOST_INPUT_BYTES;
}

void piped_text_listen(PipedText *piped, double seconds)
{
    const double deadline = clock_now() + seconds;

    for (size_t done = 0; done < MOST_INPUT_BYTES || clock_now() < deadline; done += CHUNK_BYTES) {
        if (!piped->listening || !ready_to_read(STDIN_FILENO, deadline - clock_now()))
            return;
        read_chunk(piped);
    }
}

static bool is_blank(const Buffer *input)
{
    return input->length == 0 || strspn(input->bytes, " \t\r\n") == input->length;
}

void piped_text_await(PipedText *piped)
{
    while (piped->listening && is_blank(&piped->input))
        if (ready_to_read(STDIN_FILENO, INFINITY))
            read_chunk(piped);
}

size_t piped_text_read_on(PipedText *piped, char *bytes, size_t capacity)
{
    size_t length = 0;

    while (piped->has_more && length == 0)
        if (ready_to_read(STDIN_FILENO, INFINITY))
            length = read_some(piped, bytes, capacity);
    return length;
}

/* The search for a NUL stops at Ctrl-Z, after which ANSI art stores binary metadata. A PNG's
 * signature also contains a Ctrl-Z, so PNG is checked separately. */
const char *piped_text_problem(const PipedText *piped)
{
    const Buffer *input = &piped->input;

    if (input->length == 0)
        return NULL;

    const size_t text_bytes = strcspn(input->bytes, "\x1a");

    if (strncmp(input->bytes, "\xff\xfe", 2) == 0 || strncmp(input->bytes, "\xfe\xff", 2) == 0)
        return "the text is in UTF-16; pipe it through iconv -f UTF-16";
    if ((text_bytes < smaller(input->length, SNIFF_BYTES) && !input->bytes[text_bytes]) ||
        strncmp(input->bytes, "\x89PNG", 4) == 0)
        return "the data is binary or UTF-16; pipe UTF-8 text, or use --image -";
    return NULL;
}

/* Returns the input's length without any incomplete character or escape sequence at its end. */
static size_t whole_length(const PipedText *piped)
{
    const unsigned char *bytes = (const unsigned char *)piped->input.bytes;

    if (!piped->has_more || piped->taken == piped->input.length)
        return piped->input.length;

    const size_t length = piped->taken + text_complete_length(piped->input.bytes + piped->taken,
                                                              piped->input.length - piped->taken);

    for (size_t back = 1; back <= smaller(length, 3); back++) {
        const unsigned first = bytes[length - back];
        const size_t needed = 1 + (size_t)(first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);

        if (needed > back)
            return length - back;
    }
    return length;
}

/* The first text is shown at once. Later text waits for the writer to pause, up to a time limit. */
static bool is_due(PipedText *piped, double now)
{
    if (piped->seen <= piped->taken)
        piped->due = fmax(piped->due, now);
    if (piped->seen != piped->input.length)
        piped->grown = now;
    piped->seen = piped->input.length;
    if (!piped->listening || piped->gap == FIRST_GAP)
        return true;
    return now >= piped->due + (now >= piped->grown + QUIET ? 0 : LONGEST_GAP / 2);
}

Source *piped_text_take(PipedText *piped, TextPlacement placement, double now)
{
    const Buffer *input = &piped->input;
    const size_t length = whole_length(piped);
    Error ignored; /* if memory runs out, the previous text stays on screen */

    if (length == piped->taken || !is_due(piped, now))
        return NULL;
    piped->taken = length;
    piped->problem = piped->takes_binary ? NULL : piped_text_problem(piped);
    piped->listening &= !piped->problem;
    if (piped->problem || is_blank(input))
        return NULL;
    piped->due = now + piped->gap;
    piped->gap = fmin(2 * piped->gap, LONGEST_GAP);
    return source_from_text(input->bytes, length, placement, &ignored);
}

bool piped_text_notice(const PipedText *piped, Error *notice)
{
    if (piped->input.length < MOST_INPUT_BYTES)
        return false;
    error_set(notice, "cut after %d KB; select a part with head or tail", MOST_INPUT_BYTES / 1024);
    return true;
}

void piped_text_warn_if_silent(const PipedText *piped)
{
    if (piped->listening && piped->input.length == 0)
        output_warn("no text arrived on standard input in time; save a slow text to a file first, "
                    "or add </dev/null if there is none");
}
