/* A command's output while it cannot be shown: all of it on disk, and its last line at hand. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum {
    SPOOL_CHUNK = 16384, /* the most that is saved or taken at once */
    SPOOL_LINE_SIZE = 2048,
};

typedef enum { SCAN_TEXT, SCAN_ESCAPE, SCAN_CONTROL_SEQUENCE, SCAN_STRING } LineScan;

/* Starts zeroed. */
typedef struct {
    char text[SPOOL_LINE_SIZE]; /* the start of the last line that is not blank */
    size_t length;
    size_t blanks; /* held back, since the line may have nothing else */
    bool ended;    /* the next character starts another line */
    LineScan scan;
} LastLine;

typedef struct {
    int file; /* it has no name, so nothing is ever left behind */
    off_t saved, taken;
    char overflow[SPOOL_CHUNK]; /* what the disk had no room for */
    size_t overflow_length;
} Spool;

void spool_open(Spool *spool);

/* False if the disk is full. These bytes are kept even so, but no more may be saved. */
bool spool_save(Spool *spool, const char *bytes, size_t length);

/* Bytes saved and not yet taken. */
off_t spool_backlog(const Spool *spool);

/* Takes the oldest, and returns how many. */
size_t spool_take(Spool *spool, char bytes[SPOOL_CHUNK]);

/* Escape sequences are dropped, even across calls. A carriage return ends a line too, so that a
 * progress bar reads as its latest state. */
void spool_follow(LastLine *line, const char *bytes, size_t length);
