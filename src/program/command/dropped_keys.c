/* Counts the keys that reach neither the command nor the shell. */
#include "command/dropped_keys.h"

#include <math.h>
#include <signal.h>

static const double typing_pause = 0.5; /* seconds without a key that end a line as Enter does */

static int signal_for(uint32_t key)
{
    switch (key) {
    case KEYCODE_INTERRUPT:
        return SIGINT;
    case KEYCODE_QUIT:
        return SIGQUIT;
    case KEYCODE_SUSPEND:
        return SIGTSTP;
    default:
        return 0;
    }
}

static int add_key(DroppedKeys *keys, uint32_t key, double now)
{
    const bool pasted = keys->decoder.pasting;
    const int number = pasted ? 0 : signal_for(key);
    const bool quits = !pasted && (key == 'q' || key == 'Q') && now >= keys->typing_until;
    const bool ends_line = !pasted && key == KEYCODE_ENTER;

    keys->count += !number && !quits;
    keys->typing_until = number || quits || ends_line ? 0 : now + typing_pause;
    return number;
}

static int add_inputs(DroppedKeys *keys, const Input *inputs, size_t count, double now)
{
    int number = 0;

    for (size_t i = 0; i < count; i++)
        if (inputs[i].kind == INPUT_EVENT && inputs[i].event.kind == EVENT_KEY)
            number = add_key(keys, inputs[i].event.key, now);
    return number;
}

/* Esc is known to be a key only once time has passed. */
static void expire(DroppedKeys *keys, double now)
{
    Input inputs[INPUT_MOST_PER_BYTE];
    const size_t count = input_expire(&keys->decoder, now, inputs);

    add_inputs(keys, inputs, count, keys->decoder.last_byte_at);
}

int dropped_keys_add(DroppedKeys *keys, char byte, double now)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    keys->decoder.spells_pastes = true;
    expire(keys, now);

    const size_t count = input_decode(&keys->decoder, (uint8_t)byte, now, inputs);

    return add_inputs(keys, inputs, count, now);
}

size_t dropped_keys_total(DroppedKeys *keys)
{
    expire(keys, INFINITY);
    return keys->count;
}
