/* What the sources have to say, over a live frame. */
#pragma once

#include "follow/feed_list.h"
#include "widgets/text_writer.h"

/* Those that weigh at most `heaviest`. A quiet one goes into the top right corner, and the
 * others stand above the last row, which is the status line's. */
void notices_draw(const FeedList *feeds, NoticeWeight heaviest, const TextWriter *screen);
