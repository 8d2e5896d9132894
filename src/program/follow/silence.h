/* Why a stream has given nothing of late. */
#pragma once

#include "follow/notice.h"
#include "follow/stream.h"

/* Seconds. A little over five, so that a writer with that period is not reported at each turn. */
#define SILENCE_SECONDS 5.2

/* `in_use` is whether the kind has made anything of what has come. */
Notice silence_notice(const Stream *stream, bool in_use);
