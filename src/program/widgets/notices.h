/* Draws the notices of the followed sources over a live frame. */
#pragma once

#include "follow/feed_list.h"
#include "widgets/text_writer.h"

/* Draws the notices whose weight is at most `heaviest`. A quiet notice goes in the top right
 * corner. The others go above the status line. */
void notices_draw(const FeedList *feeds, NoticeWeight heaviest, const TextWriter *screen);
