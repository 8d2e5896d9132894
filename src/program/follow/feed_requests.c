/* Parses and holds the list of sources given to --follow, such as "cpu,network=eth0". */
#include "follow/feed_requests.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { NAME_BYTES = 64, ITEM_BYTES = 2 * FEED_DEVICE_BYTES };

static const FeedKind *const kinds[] = {&feed_cpu,     &feed_memory, &feed_network, &feed_disk,
                                        &feed_numbers, &feed_lines,  &feed_sound,   &feed_progress};

const FeedKind *feed_kind_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcasecmp(name, kinds[i]->name) == 0)
            return kinds[i];
    return NULL;
}

const FeedKind *feed_kind_of(Level level)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i]->level == level)
            return kinds[i];
    return NULL;
}

bool feed_request_read(FeedRequest *request, const char *text, Error *error)
{
    const size_t length = strcspn(text, "=");
    Choice choices[COUNT_OF(kinds) + 2] = {[COUNT_OF(kinds)] = {"none", -1}};
    char name[NAME_BYTES];

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        choices[i] = (Choice){kinds[i]->name, (int)i};
    snprintf(name, sizeof name, "%.*s", (int)length, text);

    const Choice *choice = choice_find(name, choices, error);

    if (!choice && strpbrk(name, "./"))
        return error_set(
            error,
            "'%s' is not a source; give a file as the input, as in --follow sound <song.wav "
            "or 'tail -f a.log | cinders --follow lines'",
            name);
    if (!choice)
        return false;
    *request = (FeedRequest){.kind = choice->meaning < 0 ? NULL : kinds[choice->meaning]};
    if (!text[length])
        return true;
    if (!request->kind || !request->kind->read_argument)
        return error_set(error, "%s takes nothing after '='", name);
    return request->kind->read_argument(request, text + length + 1, error);
}

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* An empty name also starts an item, so that a stray comma gets its own error message. */
static bool starts_item(const char *text)
{
    char name[NAME_BYTES];

    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, ",= "), text);
    return !*name || feed_kind_named(name) || strcasecmp(name, "none") == 0;
}

/* An argument may contain commas, as in "sound=hw:0,1". A comma ends the argument only if a
 * source's name follows. */
static const char *item_end(const char *item)
{
    const char *end = item + strcspn(item, ",=");

    if (*end == '=')
        while (*end && !(*end == ',' && starts_item(past_spaces(end + 1))))
            end++;
    return end;
}

static bool read_item(FeedRequests *requests, const char *start, const char *end, Error *error)
{
    char item[ITEM_BYTES];
    FeedRequest request;

    while (end > start && end[-1] == ' ')
        end--;
    if (end == start)
        return error_set(error, "a source's name is missing; write a list as cpu,memory");
    if (end - start >= ITEM_BYTES)
        return error_set(error, "'%.20s...' is too long for a source's name and argument", start);
    snprintf(item, sizeof item, "%.*s", (int)(end - start), start);
    if (!feed_request_read(&request, item, error))
        return false;
    if (requests->is_none || (!request.kind && requests->count > 0))
        return error_set(error, "none cannot be part of a list");
    if (request.kind && feed_requests_find(requests, request.kind))
        return error_set(error, "%s is named twice", request.kind->name);
    if (request.kind)
        requests->items[requests->count++] = request;
    requests->is_none = !request.kind;
    return true;
}

bool feed_requests_read(FeedRequests *requests, const char *text, Error *error)
{
    FeedRequests read = {0};

    do {
        const char *start = past_spaces(text);

        text = item_end(start);
        if (!read_item(&read, start, text, error))
            return false;
    } while (*text++ == ',');
    *requests = read;
    return true;
}

void feed_requests_make_defaults(FeedRequests *requests)
{
    for (size_t i = 0; i < requests->count; i++)
        requests->items[i].origin = FEED_DEFAULT;
    requests->is_none = false;
}

bool feed_requests_are_named(const FeedRequests *requests)
{
    return requests->is_none || (requests->count > 0 && requests->items[0].origin == FEED_NAMED);
}

FeedRequest *feed_requests_find(FeedRequests *requests, const FeedKind *kind)
{
    for (size_t i = 0; i < requests->count; i++)
        if (requests->items[i].kind == kind)
            return &requests->items[i];
    return NULL;
}

FeedRequest *feed_requests_add(FeedRequests *requests, const FeedKind *kind)
{
    if (!feed_requests_find(requests, kind))
        requests->items[requests->count++] = (FeedRequest){.kind = kind};
    return feed_requests_find(requests, kind);
}

FeedRequest *feed_requests_line_reader(FeedRequests *requests)
{
    for (size_t i = 0; i < requests->count; i++)
        if (requests->items[i].kind->input == FEED_LINES)
            return &requests->items[i];
    return NULL;
}

bool feed_requests_end_run(const FeedRequests *requests)
{
    const FeedRequest *reader = feed_requests_input_reader(requests);

    return reader && reader->kind->ends_run;
}

const FeedRequest *feed_requests_input_reader(const FeedRequests *requests)
{
    for (size_t i = 0; i < requests->count; i++)
        if (requests->items[i].has_input)
            return &requests->items[i];
    return NULL;
}
