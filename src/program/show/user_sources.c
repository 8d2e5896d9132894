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

static bool add(Exhibits *exhibits, Source *source)
{
    if (source)
        exhibits->sources[exhibits->count++] = source;
    return source != NULL;
}

/* A picture in config.ini that has gone bad stops only a run that would show it. */
static bool add_image(Exhibits *exhibits, const Playlist *playlist, const char *path, Error *error)
{
    if (add(exhibits, source_read_image(path, error)))
        return true;
    if (playlist->options->images_given)
        return false;
    return !showcase_is_named(playlist) || error_place(error, "config.ini: image");
}

bool exhibits_open(Exhibits *exhibits, const Playlist *playlist, Error *error)
{
    const Options *options = playlist->options;
    const Words *images = &options->images;
    const Words *texts = &options->texts;

    *exhibits = (Exhibits){.sources = calloc(images->count + texts->count + 1, sizeof(Source *)),
                           .listening = input_is_ours(options) && input_is_piped(),
                           .gap = FIRST_GAP};
    if (!exhibits->sources)
        return error_out_of_memory(error);
    for (size_t i = 0; i < images->count; i++)
        if (!add_image(exhibits, playlist, images->items[i], error))
            return false;
    for (size_t i = 0; i < texts->count; i++) {
        const char *text = texts->items[i];

        if (!add(exhibits, source_from_text(text, strlen(text), TEXT_CENTRED, error)))
            return error_place(error, "--text");
    }
    return true;
}

void exhibits_close(Exhibits *exhibits)
{
    for (size_t i = 0; i < exhibits->count; i++)
        source_free(exhibits->sources[i]);
    source_free(exhibits->replaced);
    free(exhibits->sources);
    buffer_free(&exhibits->input);
}

static void read_chunk(Exhibits *exhibits)
{
    char chunk[CHUNK_BYTES];
    const ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);

    if (length > 0)
        buffer_add(&exhibits->input, chunk, (size_t)length);
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN) ||
        exhibits->input.failed || exhibits->input.length >= MOST_INPUT_BYTES)
        exhibits->listening = false;
}

void exhibits_listen(Exhibits *exhibits, double seconds)
{
    const double deadline = clock_now() + seconds;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    while (exhibits->listening &&
           poll(&input, 1, (int)(1000 * fmax(deadline - clock_now(), 0))) > 0)
        read_chunk(exhibits);
}

static const char *find_fault(const Buffer *input)
{
    if (strncmp(input->bytes, "\xff\xfe", 2) == 0 || strncmp(input->bytes, "\xfe\xff", 2) == 0)
        return "it is in UTF-16; pipe it through iconv -f UTF-16";
    if (memchr(input->bytes, '\0', smaller(input->length, TELLING_BYTES)))
        return "it is binary or UTF-16; pipe UTF-8 text, or use --image FILE";
    return NULL;
}

bool exhibits_refresh(Exhibits *exhibits, double now)
{
    const Buffer *input = &exhibits->input;

    if (input->length == exhibits->input_shown || (exhibits->listening && now < exhibits->due))
        return false;
    exhibits->input_shown = input->length;
    exhibits->input_fault = find_fault(input);
    exhibits->listening &= !exhibits->input_fault;
    if (exhibits->input_fault || strspn(input->bytes, " \t\r\n") == input->length)
        return false;

    Error ignored; /* out of memory: what came before stays on show */
    Source *text = source_from_text(input->bytes, input->length, TEXT_CENTRED, &ignored);

    exhibits->due = now + exhibits->gap;
    exhibits->gap = fmin(2 * exhibits->gap, LONGEST_GAP);
    if (!text)
        return false;
    source_free(exhibits->replaced);
    exhibits->replaced = exhibits->piped;
    if (exhibits->piped)
        exhibits->count--;
    exhibits->piped = text;
    return add(exhibits, text);
}
