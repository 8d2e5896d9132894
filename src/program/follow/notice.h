/* What the screen says of a source. */
#pragma once

#include "base/error.h"

/* From the least to the most pressing. */
typedef enum {
    NOTICE_NONE,
    NOTICE_QUIET,   /* a few words on an input that rests, which may be as it should be */
    NOTICE_HINT,    /* advice */
    NOTICE_WARNING, /* something is amiss; if it still is at the end, it is told again */
} NoticeWeight;

typedef struct {
    NoticeWeight weight;
    Error text;
} Notice;
