/* A pair of sockets, and a thread that empties them so that a writer never waits for long. */
#include "term/sink.h"

#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 14, STACK_BYTES = 1 << 18 };

struct Sink {
    FILE *stream;
    int outlet; /* the other end, which never blocks */
    pthread_t thread;
    pthread_mutex_t lock; /* of `outlet` and `kept` */
    Buffer kept;
};

/* False once the stream has been shut down. */
static bool drain(Sink *sink)
{
    char bytes[READ_BYTES];
    ssize_t length;

    while ((length = read(sink->outlet, bytes, sizeof bytes)) > 0)
        buffer_add(&sink->kept, bytes, (size_t)length);
    return length < 0 && errno == EAGAIN;
}

static void *keep_draining(void *context)
{
    Sink *sink = context;

    for (bool open = true; open;) {
        ready_to_read(sink->outlet, INFINITY);
        pthread_mutex_lock(&sink->lock);
        open = drain(sink);
        pthread_mutex_unlock(&sink->lock);
    }
    return NULL;
}

/* With every signal blocked, so that they all go to the main thread. Returns an errno value. */
static int start_thread(Sink *sink)
{
    pthread_attr_t attributes;
    sigset_t all, earlier;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);

    const int failure = pthread_create(&sink->thread, &attributes, keep_draining, sink);

    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    pthread_attr_destroy(&attributes);
    return failure;
}

Sink *sink_open(void)
{
    Sink *sink = malloc(sizeof *sink);
    int ends[2];

    if (!sink || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        free(sink);
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *sink = (Sink){
        .stream = fdopen(ends[1], "r+"), .outlet = ends[0], .lock = PTHREAD_MUTEX_INITIALIZER};

    const int failure = sink->stream ? start_thread(sink) : errno;

    if (sink->stream && !failure)
        return sink;
    if (sink->stream)
        fclose(sink->stream);
    else
        close(ends[1]);
    close(ends[0]);
    free(sink);
    errno = failure;
    return NULL;
}

/* Unlike closing, shutting down ends the stream even if a child has a copy of it. */
void sink_close(Sink *sink)
{
    if (!sink)
        return;
    fflush(sink->stream);
    shutdown(fileno(sink->stream), SHUT_WR);
    pthread_join(sink->thread, NULL);
    pthread_mutex_destroy(&sink->lock);
    fclose(sink->stream);
    close(sink->outlet);
    buffer_free(&sink->kept);
    free(sink);
}

FILE *sink_stream(const Sink *sink)
{
    return sink->stream;
}

bool sink_take(Sink *sink, Buffer *out)
{
    pthread_mutex_lock(&sink->lock);
    drain(sink);

    const bool whole = !sink->kept.failed;

    if (out && whole && sink->kept.length > 0)
        buffer_add(out, sink->kept.bytes, sink->kept.length);
    buffer_clear(&sink->kept);
    pthread_mutex_unlock(&sink->lock);
    return whole && !(out && out->failed);
}
