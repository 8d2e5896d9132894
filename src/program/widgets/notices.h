/* What the sources have to say, at the foot of the screen. */
#pragma once

#include "follow/feed_list.h"
#include "widgets/text_writer.h"

/* Those that weigh at most `heaviest`. A quiet one goes into the corner of the last row, and the
 * others stand above that row, which is the status line's. */
void notices_draw(const FeedList *feeds, NoticeWeight heaviest, const TextWriter *screen);
