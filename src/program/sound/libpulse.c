/* The sound client that uses libpulse. The library is loaded with dlopen, so that only --follow
 * sound needs it, and other runs do not spend time loading its many dependencies. */
#include "sound/sound_client.h"

#include <dlfcn.h>
#include <pulse/pulseaudio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The libpulse functions that are used, without the prefix "pa_". */
#define FUNCTIONS(EACH)                   \
    EACH(context_connect)                 \
    EACH(context_disconnect)              \
    EACH(context_errno)                   \
    EACH(context_get_sink_info_by_name)   \
    EACH(context_get_source_info_by_name) \
    EACH(context_get_source_info_list)    \
    EACH(context_get_state)               \
    EACH(context_new)                     \
    EACH(context_set_subscribe_callback)  \
    EACH(context_subscribe)               \
    EACH(context_unref)                   \
    EACH(mainloop_free)                   \
    EACH(mainloop_get_api)                \
    EACH(mainloop_iterate)                \
    EACH(mainloop_new)                    \
    EACH(operation_get_state)             \
    EACH(operation_unref)                 \
    EACH(stream_connect_record)           \
    EACH(stream_drop)                     \
    EACH(stream_get_state)                \
    EACH(stream_new)                      \
    EACH(stream_peek)                     \
    EACH(stream_unref)                    \
    EACH(strerror)

#define DECLARE(name) __typeof__(pa_##name) *(name);
#define FIND(name) &&find(library, "pa_" #name, (void *)&pa.name)

static struct {
    FUNCTIONS(DECLARE)
} pa;

enum { FRAGMENT_BYTES = 882 * 4 }; /* 20 ms */

typedef struct {
    const char *device; /* the device that the user named, or NULL */
    SoundDeviceWatcher *watcher;
    void *watcher_context;
    pa_mainloop *loop;
    pa_context *context;
    char source[512]; /* the source to record, or empty if the server has none */
    bool outdated;    /* the server's defaults have changed */
    bool adjusted;    /* a device has changed, and may have been muted */
} Connection;

/* ISO C has no cast from dlsym's pointer to a function's. */
static bool find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);

    memcpy(function, (void *)&address, sizeof address);
    return address;
}

static bool load(Error *error)
{
    static void *library;

    if (!library)
        library = dlopen("libpulse.so.0", RTLD_NOW);
    return (library FUNCTIONS(FIND)) || error_set(error, "%s; install libpulse0", dlerror());
}

/* Waits for the next events and handles them. False once the connection is lost. */
static bool iterate(Connection *connection)
{
    return PA_CONTEXT_IS_GOOD(pa.context_get_state(connection->context)) &&
           pa.mainloop_iterate(connection->loop, true, NULL) >= 0;
}

static void finish(Connection *connection, pa_operation *operation)
{
    if (!operation)
        return;
    while (pa.operation_get_state(operation) == PA_OPERATION_RUNNING && iterate(connection))
        ;
    pa.operation_unref(operation);
}

static void note_change(pa_context *context, pa_subscription_event_type_t event, uint32_t index,
                        void *data)
{
    Connection *connection = data;

    (void)context, (void)index;
    if ((event & PA_SUBSCRIPTION_EVENT_FACILITY_MASK) == PA_SUBSCRIPTION_EVENT_SERVER)
        connection->outdated = true;
    else
        connection->adjusted = true;
}

static void note_device(Connection *connection, const char *source, SoundDevice device)
{
    snprintf(connection->source, sizeof connection->source, "%s", source);
    device.name = device.name ? device.name : source;
    connection->watcher(&device, connection->watcher_context);
}

static void note_monitor(pa_context *context, const pa_sink_info *sink, int last, void *data)
{
    (void)context, (void)last;
    if (sink && sink->monitor_source_name)
        note_device(data, sink->monitor_source_name,
                    (SoundDevice){sink->description, .is_output = true, .is_muted = sink->mute});
}

static void note_source(pa_context *context, const pa_source_info *source, int last, void *data)
{
    (void)context, (void)last;
    if (source)
        note_device(data, source->name,
                    (SoundDevice){source->description,
                                  .is_output = source->monitor_of_sink != PA_INVALID_INDEX,
                                  .is_muted = source->mute});
}

/* Appends a source's name to the message, if there is room. */
static void list_source(pa_context *context, const pa_source_info *source, int last, void *data)
{
    enum { MOST_BYTES = 380 };
    Error *names = data;
    const Error before = *names;

    (void)context, (void)last;
    if (source && strlen(before.message) + strlen(source->name) < MOST_BYTES)
        error_set(names, "%s%s%s", before.message, *before.message ? ", " : "", source->name);
}

/* Asked for an unknown name, PipeWire records the microphone instead. In version 0.3 even
 * @DEFAULT_MONITOR@ is unknown. So this looks the source up, and only the name that the server
 * returns is recorded. */
static bool find_source(Connection *connection)
{
    pa_context *context = connection->context;
    const char *device = connection->device;

    connection->adjusted = false;
    if (device)
        finish(connection,
               pa.context_get_source_info_by_name(context, device, note_source, connection));
    else
        finish(connection, pa.context_get_sink_info_by_name(context, "@DEFAULT_SINK@", note_monitor,
                                                            connection));
    return *connection->source;
}

static SoundClientEnd explain(Connection *connection, Error *error)
{
    const int cause = pa.context_errno(connection->context);

    /* The server reports a name with a colon or a space as invalid rather than missing. */
    if (cause == PA_ERR_NOENTITY || (cause == PA_ERR_INVALID && !*connection->source)) {
        *error = (Error){""};
        finish(connection,
               pa.context_get_source_info_list(connection->context, list_source, error));
        return SOUND_CLIENT_NO_DEVICE;
    }
    error_set(error, "%s", pa.strerror(cause));
    return SOUND_CLIENT_REFUSED;
}

/* Returns false if the reader has closed the pipe. */
static bool write_samples(pa_stream *stream)
{
    const void *samples = NULL;
    size_t length = 0;

    while (pa.stream_peek(stream, &samples, &length) == 0 && length > 0) {
        if (samples && write(STDOUT_FILENO, samples, length) != (ssize_t)length)
            return false;
        pa.stream_drop(stream);
    }
    return true;
}

/* Without DONT_MOVE, the server moves the stream to the microphone when the device disappears, and
 * other programs can move it too. With DONT_MOVE, the server ends the stream instead. */
static SoundClientEnd record(Connection *connection, Error *error)
{
    const pa_sample_spec spec = {.format = PA_SAMPLE_S16LE, .rate = 44100, .channels = 2};
    const pa_buffer_attr buffer = {.maxlength = UINT32_MAX, .fragsize = FRAGMENT_BYTES};
    pa_stream *stream = pa.stream_new(connection->context, "cinders", &spec, NULL);

    if (!stream)
        return explain(connection, error);
    pa.stream_connect_record(stream, connection->source, &buffer,
                             PA_STREAM_DONT_MOVE | PA_STREAM_ADJUST_LATENCY);
    while (pa.stream_get_state(stream) == PA_STREAM_CREATING && iterate(connection))
        ;

    const bool began = pa.stream_get_state(stream) == PA_STREAM_READY;

    while (pa.stream_get_state(stream) == PA_STREAM_READY && !connection->outdated &&
           write_samples(stream) && iterate(connection))
        if (connection->adjusted)
            find_source(connection);
    pa.stream_unref(stream);
    return began ? SOUND_CLIENT_DONE : explain(connection, error);
}

static SoundClientEnd connect_and_record(Connection *connection, Error *error)
{
    const pa_subscription_mask_t changes =
        PA_SUBSCRIPTION_MASK_SERVER | PA_SUBSCRIPTION_MASK_SINK | PA_SUBSCRIPTION_MASK_SOURCE;
    pa_context *context = connection->context;

    if (pa.context_connect(context, NULL, PA_CONTEXT_NOFLAGS, NULL) < 0)
        return explain(connection, error);
    while (pa.context_get_state(context) != PA_CONTEXT_READY)
        if (!iterate(connection))
            return explain(connection, error);
    pa.context_set_subscribe_callback(context, note_change, connection);
    finish(connection, pa.context_subscribe(context, changes, NULL, NULL));
    return find_source(connection) ? record(connection, error) : explain(connection, error);
}

SoundClientEnd sound_client_record(const char *device, SoundDeviceWatcher *watcher, void *context,
                                   Error *error)
{
    if (!load(error))
        return SOUND_CLIENT_MISSING;

    Connection connection = {device, watcher, context, .loop = pa.mainloop_new()};
    SoundClientEnd end = SOUND_CLIENT_REFUSED;

    error_set(error, "libpulse cannot start");
    if (!connection.loop)
        return end;
    connection.context = pa.context_new(pa.mainloop_get_api(connection.loop), "cinders");
    if (connection.context) {
        end = connect_and_record(&connection, error);
        pa.context_disconnect(connection.context);
        pa.context_unref(connection.context);
    }
    pa.mainloop_free(connection.loop);
    return end;
}
