/* Any bytes from a terminal, at any pace, decode to sound events and leave the decoder able to
 * hear the next reply and the next key. */
#include "fuzz/fuzz.h"

#include "term/input.h"

#include <math.h>

/* Stands for a pause, whose length in twentieths of a second is the next byte. */
enum { PAUSE = 0xfe };

/* A paste, and then the sequence that it was in the middle of. */
enum { MOST_EXPIRIES = 2 };

typedef struct {
    InputDecoder decoder;
    double now;
    Input last;
    size_t count; /* of all that has been decoded */
} Listener;

static void hear(Listener *listener, const Input *inputs, size_t count)
{
    REQUIRE(count <= INPUT_MOST_PER_BYTE);
    for (size_t i = 0; i < count; i++) {
        const Event *event = &inputs[i].event;

        REQUIRE(inputs[i].kind <= INPUT_SYNCHRONISES);
        REQUIRE(inputs[i].kind != INPUT_EVENT ||
                (event->kind == EVENT_KEY && event->key <= KEYCODE_OTHER) ||
                (event->kind == EVENT_MOUSE && event->mouse <= MOUSE_DOWN));
        listener->last = inputs[i];
        listener->count++;
    }
}

static void send_byte(Listener *listener, uint8_t byte)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    hear(listener, inputs, input_decode(&listener->decoder, byte, listener->now, inputs));
}

/* A deadline that never went away would make the program spin. */
static void pause_for(Listener *listener, double seconds)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    listener->now += seconds;
    for (size_t turn = 0; input_deadline(&listener->decoder) <= listener->now; turn++) {
        REQUIRE(turn < MOST_EXPIRIES);
        hear(listener, inputs, input_expire(&listener->decoder, listener->now, inputs));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Listener listener = {0};

    for (size_t i = 0; i < size; i++) {
        if (data[i] == PAUSE && i + 1 < size)
            pause_for(&listener, data[++i] / 20.0);
        else
            send_byte(&listener, data[i]);
    }
    pause_for(&listener, 60);
    REQUIRE(isinf(input_deadline(&listener.decoder)));

    listener.count = 0;
    for (const char *reply = "\033[0n"; *reply; reply++)
        send_byte(&listener, (uint8_t)*reply);
    REQUIRE(listener.count > 0 && listener.last.kind == INPUT_STATUS);
    send_byte(&listener, 'q');
    REQUIRE(listener.last.kind == INPUT_EVENT && listener.last.event.key == 'q');
    REQUIRE(!input_is_unfinished(&listener.decoder));
    return 0;
}
