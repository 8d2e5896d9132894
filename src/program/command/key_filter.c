/* Picks the keys out of a terminal's input while the animation plays. */
#include "command/key_filter.h"

#include "base/maths.h"

#include <string.h>

/* Emits the held bytes, except the last `kept`. Those bytes start the next sequence, since an ESC
 * is known to be the Esc key only once the next input has begun. */
static void emit_key(KeyFilter *filter, const Event *key, size_t kept, Buffer *keys)
{
    const bool escape = key->key == KEYCODE_ESCAPE;
    const bool swallowed = !filter->pressed && !key->pasted && (escape || key->key == 'q');
    const size_t length = smaller(escape ? 1 : filter->held_length - kept, filter->held_length);

    if (!swallowed)
        buffer_add(keys, filter->held, length);
    filter->pressed = true;
    filter->held_length -= length;
    memmove(filter->held, filter->held + length, filter->held_length);
}

static void take_inputs(KeyFilter *filter, const Input *inputs, size_t count, Buffer *keys)
{
    const bool in_sequence = !input_is_between_keys(&filter->decoder);

    for (const Input *input = inputs; input < inputs + count; input++)
        if (input->kind == INPUT_EVENT && input->event.kind == EVENT_KEY)
            emit_key(filter, &input->event, in_sequence, keys);
    if (!in_sequence)
        filter->held_length = 0;
}

void key_filter_run(KeyFilter *filter, const uint8_t *bytes, size_t length, double now,
                    Buffer *keys)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    filter->decoder.spells_pastes = true;
    if (length == 0)
        take_inputs(filter, inputs, input_expire(&filter->decoder, now, inputs), keys);
    for (size_t i = 0; i < length; i++) {
        if (filter->held_length < sizeof filter->held)
            filter->held[filter->held_length++] = (char)bytes[i];
        take_inputs(filter, inputs, input_decode(&filter->decoder, bytes[i], now, inputs), keys);
    }
}
