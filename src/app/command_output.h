/* A command's output while it cannot be shown: all of it on disk, and its last line at hand. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum {
    OUTPUT_CHUNK = 16384, /* the most that is saved or taken at once */
    OUTPUT_LINE_SIZE = 2048,
};

typedef enum { SCAN_TEXT, SCAN_ESCAPE, SCAN_CONTROL_SEQUENCE, SCAN_STRING } OutputScan;

/* Starts zeroed. */
typedef struct {
    char text[OUTPUT_LINE_SIZE]; /* the start of the last line that is not blank */
    size_t length;
    size_t blanks; /* held back, since the line may have nothing else */
    bool ended;    /* the next character starts another line */
    OutputScan scan;
} LastLine;

typedef struct {
    int file; /* it has no name, so nothing is ever left behind */
    off_t saved, taken;
    char overflow[OUTPUT_CHUNK]; /* what the disk had no room for */
    size_t overflow_length;
} Output;

void output_open(Output *output);

/* False if the disk is full. These bytes are kept even so, but no more may be saved. */
bool output_save(Output *output, const char *bytes, size_t length);

/* Bytes saved and not yet taken. */
off_t output_backlog(const Output *output);

/* Takes the oldest, and returns how many. */
size_t output_take(Output *output, char bytes[OUTPUT_CHUNK]);

/* Escape sequences are dropped, even across calls. A carriage return ends a line too, so that a
 * progress bar reads as its latest state. */
void output_follow(LastLine *line, const char *bytes, size_t length);
