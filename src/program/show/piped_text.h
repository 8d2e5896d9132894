/* Reads the text that is piped to standard input, as it arrives. */
#pragma once

#include "base/buffer.h"
#include "picture/source.h"

#include <stdbool.h>
#include <stddef.h>

/* A zeroed PipedText reads nothing. */
typedef struct {
    Buffer input;
    size_t taken;   /* bytes of `input` that piped_text_take has used */
    size_t seen;    /* the length of `input` when it was last checked */
    double grown;   /* the time when `seen` last changed */
    bool listening; /* standard input is a pipe or file that may have more */
    bool has_more;  /* there may be more input, even if `listening` is off */
    double due;     /* the earliest time for the next update */
    /* Seconds between updates. The gap grows to one second, because each update restarts the
     * scene. */
    double gap;
    const char *problem; /* why the input cannot be shown, and the fix; or NULL */
    bool takes_binary;
} PipedText;

/* Reads nothing yet. With `takes_binary`, any bytes are accepted and `problem` is never set. */
PipedText piped_text_open(bool takes_binary);
void piped_text_close(PipedText *piped);

/* Reads until the input ends, the size limit is reached, or `seconds` have passed. */
void piped_text_listen(PipedText *piped, double seconds);

/* Blocks until a character other than white space has arrived, or the input ends. */
void piped_text_await(PipedText *piped);

/* Blocks until more input arrives, reads it into `bytes`, and returns its length: 0 at the end. */
size_t piped_text_read_on(PipedText *piped, char *bytes, size_t capacity);

/* Returns all the text so far, if it has grown and an update is due. Otherwise returns NULL. The
 * caller frees the source. */
Source *piped_text_take(PipedText *piped, TextPlacement placement, double now);

/* If the input does not look like UTF-8 text, returns the reason and the fix. Otherwise NULL. */
const char *piped_text_problem(const PipedText *piped);

/* Whether reading stopped at the size limit. If so, `notice` gets a message for the user. */
bool piped_text_notice(const PipedText *piped, Error *notice);

/* Call this at the end of a run that waited for a text. It warns if the writer has sent nothing and
 * has not closed the pipe. */
void piped_text_warn_if_silent(const PipedText *piped);
