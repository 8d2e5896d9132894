/* Reads the lines of a scene file into a document.
 *
 * inih by itself would take an indented key for a continuation, split a line of over 198 bytes,
 * pass over an empty section and cut a quoted value at its `;`. So it is fed one unindented line
 * at a time and names the section or the key; the value is taken from the whole line. */
#include "scenefile/lines.h"

#include "scenefile/comment.h"
#include "scenefile/lexer.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 48 }; /* inih silently cuts one at 49 bytes */

typedef enum {
    FEED_READY,
    FEED_HEADING, /* inih has a heading, which it reports only with a key */
    FEED_PROMPT,  /* it has an empty key, to make it report that heading */
    FEED_KEY,     /* it has what should be a key and a value */
    FEED_FAILED,
} FeedState;

typedef struct {
    Document *document;
    Error *error;
    FeedState state;
    size_t next;   /* the offset of the next line */
    size_t length; /* of the file */
    Line line;
    const char *content; /* the line, unindented */
} Feed;

static bool is_binary(char byte)
{
    return ((unsigned char)byte < ' ' && byte != '\t' && byte != '\f') || byte == '\x7f';
}

static bool check_bytes(const Feed *feed)
{
    for (size_t i = feed->line.start; i < feed->line.end; i++)
        if (is_binary(feed->document->values[i]))
            return error_set(feed->error,
                             "control character 0x%02x; a scene is plain text, saved as UTF-8",
                             (unsigned)feed->document->values[i]);
    return true;
}

/* Lines end in LF, CRLF or CR. */
static void cut_line(Feed *feed)
{
    char *text = feed->document->values;
    size_t end = feed->next;

    while (end < feed->length && text[end] != '\n' && text[end] != '\r')
        end++;
    feed->line = (Line){feed->line.number + 1, feed->next, end};
    feed->next = end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
    text[end] = '\0';
    feed->content = lexer_skip_blanks(text + feed->line.start);
}

static bool is_comment(const char *text)
{
    return *text == '\0' || *text == ';' || *text == '#';
}

static bool check_heading(const char *text, Error *error)
{
    const char *close = text + strcspn(text, "];");

    if (*close != ']')
        return error_set(error, "the heading '%.60s' is not closed; end it with ]", text);
    if (close - text - 1 > LONGEST_HEADING)
        return error_set(error, "the heading is too long; keep its name to %d bytes",
                         MAX_NAME_BYTES - 1);
    if (!is_comment(lexer_skip_blanks(close + 1)))
        return error_set(error, "'%.40s' follows a heading; put it on a line of its own",
                         lexer_skip_blanks(close + 1));
    return true;
}

/* Moves to the next line that says anything. FEED_READY at the end of the file. */
static FeedState advance(Feed *feed)
{
    while (feed->next < feed->length) {
        cut_line(feed);
        if (!check_bytes(feed))
            return FEED_FAILED;
        if (*feed->content == '[')
            return check_heading(feed->content, feed->error) ? FEED_HEADING : FEED_FAILED;
        if (!is_comment(feed->content))
            return FEED_KEY;
    }
    return FEED_READY;
}

static char *give_line(char *line, int size, void *stream)
{
    Feed *feed = stream;

    if (feed->state == FEED_HEADING) {
        feed->state = FEED_PROMPT;
        snprintf(line, (size_t)size, "=");
        return line;
    }
    if (feed->state == FEED_KEY) {
        error_set(feed->error,
                  "'%.40s' is neither a heading nor a key; write KEY = VALUE, or start a comment "
                  "with ;",
                  feed->content);
        feed->state = FEED_FAILED;
    }
    if (feed->state == FEED_READY)
        feed->state = advance(feed);
    if (feed->state != FEED_HEADING && feed->state != FEED_KEY)
        return NULL;
    snprintf(line, (size_t)size, "%.*s", size / 2, feed->content);
    return line;
}

/* Checked as soon as it is seen, or a later format's new keys would be called mistakes. */
static bool check_format(const char *value, Error *error)
{
    double version = 0;
    const char *end = lexer_number(value, &version);

    if (end && *end == '\0' && version > FORMAT_VERSION)
        return error_set(error,
                         "the scene is in format %.20s and this cinders reads %d; upgrade it",
                         value, FORMAT_VERSION);
    if (!end || *end != '\0' || version != FORMAT_VERSION)
        return error_set(error, "unknown format '%.40s'; write format = %d", value, FORMAT_VERSION);
    return true;
}

static bool check_value(const Entry *entry, Error *error)
{
    if (strlen(entry->value) > MAX_VALUE_BYTES)
        return error_set(error, "the value of '%s' is too long; keep it to %d bytes",
                         entry->key->name, MAX_VALUE_BYTES);
    if (!lexer_is_utf8(entry->value))
        return error_set(error, "the value of '%s' is not UTF-8; save the file as UTF-8",
                         entry->key->name);
    return entry->key->type != KEY_FORMAT || check_format(entry->value, error);
}

static bool add_entry(const Feed *feed, const char *name)
{
    Document *document = feed->document;

    if (document->section_count == 0)
        return error_set(feed->error,
                         "'%.40s' comes before any section; put a heading such as [scene] or "
                         "[emitter NAME] above it",
                         name);

    const Key *key =
        document_key(&document->sections[document->section_count - 1], name, feed->error);

    if (!key)
        return false;

    const char *written = lexer_skip_blanks(feed->content + strcspn(feed->content, "=:") + 1);
    const size_t start = (size_t)(written - document->values);
    const ValueBounds bounds = comment_split(key, written);
    const Entry entry = {key,   written + bounds.start,     feed->line,
                         start, start + bounds.written_end, start + bounds.comment};

    document->values[start + bounds.end] = '\0';
    return check_value(&entry, feed->error) && document_add_entry(document, &entry, feed->error);
}

static int take_line(void *user, const char *heading, const char *name, const char *value)
{
    Feed *feed = user;
    const bool taken = feed->state == FEED_PROMPT
                           ? document_add_section(feed->document, heading, feed->line, feed->error)
                           : add_entry(feed, name);

    (void)value;
    feed->state = taken ? FEED_READY : FEED_FAILED;
    return taken;
}

/* By its byte order mark, or by the zero bytes among its first letters. */
static bool is_utf16(const char *text, size_t length)
{
    if (length < 2)
        return false;
    if (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0)
        return true;
    return length >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
}

static bool check_file(const char *text, size_t length, Error *error)
{
    if (length > MAX_FILE_BYTES)
        return error_set(error, "the file is too large; a scene can have 1 MB");
    if (is_utf16(text, length))
        return error_set(error, "the file is in UTF-16; save it as UTF-8");
    if (length > 0 && memchr(text, '\0', length))
        return error_set(error, "the file is binary; a scene is plain text, saved as UTF-8");
    return true;
}

bool lines_read(Document *document, const char *text, size_t length, Error *error)
{
    Feed feed = {.document = document, .error = error, .length = length};

    if (!check_file(text, length, error))
        return document->origin ? error_place(error, "%s", document->origin) : false;
    document->values = strndup(length > 0 ? text : "", length);
    if (!document->values || ini_parse_stream(give_line, &feed, take_line, &feed) < 0)
        return error_out_of_memory(error);
    return feed.state == FEED_READY ||
           document_refuse(document, &feed.line, error, "%s", error->message);
}
