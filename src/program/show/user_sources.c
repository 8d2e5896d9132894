/* The user's pictures and texts: --image, --text and piped input. */
#include "show/user_sources.h"

#include "base/maths.h"
#include "os/clock.h"
#include "show/source_scenes.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* More than any screen shows. The rest stays in the pipe, whose writer then sleeps. */
enum { MOST_INPUT_BYTES = 512 * 1024, CHUNK_BYTES = 16 * 1024 };

enum { TELLING_BYTES = 4096 }; /* a NUL among the first so many means that it is no text */

#define FIRST_GAP 0.25 /* seconds */
#define LONGEST_GAP 16.0

static bool input_is_piped(void)
{
    struct stat input;

    return fstat(STDIN_FILENO, &input) == 0 &&
           (S_ISFIFO(input.st_mode) || S_ISREG(input.st_mode) || S_ISSOCK(input.st_mode));
}

/* With no scene named, a still in a script's loop must not eat that loop's input. */
static bool input_is_ours(const Options *options)
{
    return !options->command && (options->mode == MODE_PLAY || options->scenes.count > 0);
}

static bool add(UserSources *user_sources, Source *source)
{
    if (source)
        user_sources->sources[user_sources->count++] = source;
    return source != NULL;
}

/* A picture in config.ini that has gone bad stops only a run that would show it. */
static bool add_image(UserSources *user_sources, const Playlist *playlist, const char *path,
                      Error *error)
{
    if (add(user_sources, source_read_image(path, error)))
        return true;
    if (playlist->options->images_given)
        return false;
    return !source_scenes_are_named(playlist) || error_place(error, "config.ini: image");
}

bool user_sources_open(UserSources *user_sources, const Playlist *playlist, Error *error)
{
    const Options *options = playlist->options;
    const StringList *images = &options->images;
    const StringList *texts = &options->texts;

    *user_sources =
        (UserSources){.sources = calloc(images->count + texts->count + 1, sizeof(Source *)),
                      .listening = input_is_ours(options) && input_is_piped(),
                      .gap = FIRST_GAP};
    if (!user_sources->sources)
        return error_out_of_memory(error);
    for (size_t i = 0; i < images->count; i++)
        if (!add_image(user_sources, playlist, images->items[i], error))
            return false;
    for (size_t i = 0; i < texts->count; i++) {
        const char *text = texts->items[i];

        if (!add(user_sources, source_from_text(text, strlen(text), TEXT_CENTRED, error)))
            return error_place(error, "--text");
    }
    return true;
}

void user_sources_close(UserSources *user_sources)
{
    for (size_t i = 0; i < user_sources->count; i++)
        source_free(user_sources->sources[i]);
    source_free(user_sources->replaced);
    free(user_sources->sources);
    buffer_free(&user_sources->input);
}

static void read_chunk(UserSources *user_sources)
{
    char chunk[CHUNK_BYTES];
    const ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);

    if (length > 0)
        buffer_add(&user_sources->input, chunk, (size_t)length);
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN) ||
        user_sources->input.failed || user_sources->input.length >= MOST_INPUT_BYTES)
        user_sources->listening = false;
}

void user_sources_listen(UserSources *user_sources, double seconds)
{
    const double deadline = clock_now() + seconds;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    while (user_sources->listening &&
           poll(&input, 1, (int)(1000 * fmax(deadline - clock_now(), 0))) > 0)
        read_chunk(user_sources);
}

static const char *find_fault(const Buffer *input)
{
    if (strncmp(input->bytes, "\xff\xfe", 2) == 0 || strncmp(input->bytes, "\xfe\xff", 2) == 0)
        return "it is in UTF-16; pipe it through iconv -f UTF-16";
    if (memchr(input->bytes, '\0', smaller(input->length, TELLING_BYTES)))
        return "it is binary or UTF-16; pipe UTF-8 text, or use --image FILE";
    return NULL;
}

bool user_sources_refresh(UserSources *user_sources, double now)
{
    const Buffer *input = &user_sources->input;

    if (input->length == user_sources->input_shown ||
        (user_sources->listening && now < user_sources->due))
        return false;
    user_sources->input_shown = input->length;
    user_sources->input_fault = find_fault(input);
    user_sources->listening &= !user_sources->input_fault;
    if (user_sources->input_fault || strspn(input->bytes, " \t\r\n") == input->length)
        return false;

    Error ignored; /* out of memory: what came before stays on show */
    Source *text = source_from_text(input->bytes, input->length, TEXT_CENTRED, &ignored);

    user_sources->due = now + user_sources->gap;
    user_sources->gap = fmin(2 * user_sources->gap, LONGEST_GAP);
    if (!text)
        return false;
    source_free(user_sources->replaced);
    user_sources->replaced = user_sources->piped;
    if (user_sources->piped)
        user_sources->count--;
    user_sources->piped = text;
    return add(user_sources, text);
}
