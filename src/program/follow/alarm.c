/* --alarm: watches a stream for lines that match a pattern. */
#include "follow/alarm.h"

static void end_line(Alarm *alarm)
{
    alarm->count += !alarm->line_matched && regex_search_end(alarm->regex, &alarm->search);
    alarm->line_matched = false;
    alarm->search = (RegexSearch){0};
}

void alarm_take(Alarm *alarm, const char *bytes, size_t length)
{
    line_reader_feed(&alarm->reader, bytes, length);
    for (LinePiece piece; line_reader_next_piece(&alarm->reader, &piece);) {
        if (piece.ends_line) {
            end_line(alarm);
        } else if (!alarm->line_matched) {
            alarm->line_matched =
                regex_search(alarm->regex, &alarm->search, piece.text, piece.length);
            alarm->count += alarm->line_matched;
        }
    }
}

void alarm_end(Alarm *alarm)
{
    if (alarm->search.before != CHARACTER_NONE)
        end_line(alarm);
}
