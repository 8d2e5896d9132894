/* Explains to the user why a stream is providing no input. */
#pragma once

#include "follow/notice.h"
#include "follow/stream.h"

/* Slightly over five, so that a writer that prints every five seconds is not reported as silent. */
#define SILENCE_SECONDS 5.2

/* `in_use` says whether the input so far has produced a level. */
Notice silence_notice(const Stream *stream, bool in_use);
