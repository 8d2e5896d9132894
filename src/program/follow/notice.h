/* A message about a source that is shown on the screen. */
#pragma once

#include "base/error.h"

/* In order of importance. */
typedef enum {
    NOTICE_NONE,
    NOTICE_QUIET,   /* a short note that the input is idle, which may be normal */
    NOTICE_HINT,    /* advice */
    NOTICE_WARNING, /* a problem; repeated on standard error if it lasts until the end */
} NoticeWeight;

typedef struct {
    NoticeWeight weight;
    Error text;
} Notice;
