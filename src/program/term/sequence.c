/* Interprets a complete escape sequence from the terminal. */
#include "term/sequence.h"

#include "base/ascii.h"
#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 3,
    LARGEST_NUMBER = 99999,
    BUTTON_BITS = 3,
    RELEASE = 3,
    MOTION_BIT = 32,
    WHEEL_BIT = 64,
    EXTRA_BUTTON_BIT = 128,
    OLD_MOUSE_OFFSET = 32,
};

static void read_numbers(const char *text, size_t numbers[MOST_NUMBERS])
{
    for (size_t i = 0; *text && i < MOST_NUMBERS; text++)
        if (*text >= '0' && *text <= '9')
            numbers[i] = smaller(10 * numbers[i] + (size_t)(*text - '0'), LARGEST_NUMBER);
        else if (*text == ';')
            i++;
}

static MouseAction mouse_action(size_t code)
{
    static const MouseAction buttons[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_MOVE};
    static const MouseAction wheel[] = {MOUSE_UP, MOUSE_DOWN, MOUSE_MOVE, MOUSE_MOVE};

    if (code & (MOTION_BIT | EXTRA_BUTTON_BIT))
        return MOUSE_MOVE;
    return (code & WHEEL_BIT ? wheel : buttons)[code & BUTTON_BITS];
}

/* The terminal counts from 1. */
static bool mouse(size_t code, size_t col, size_t row, Input *input)
{
    *input = (Input){.kind = INPUT_EVENT,
                     .event = {.kind = EVENT_MOUSE,
                               .mouse = mouse_action(code),
                               .dragging = (code & (MOTION_BIT | WHEEL_BIT | EXTRA_BUTTON_BIT |
                                                    BUTTON_BITS)) == MOTION_BIT,
                               .col = larger(col, 1) - 1,
                               .row = larger(row, 1) - 1}};
    return true;
}

/* The old format cannot hold a position above 223, and sends 0 for it. */
static size_t old_mouse_number(char byte)
{
    return (uint8_t)byte < OLD_MOUSE_OFFSET ? 256 - OLD_MOUSE_OFFSET
                                            : (size_t)(uint8_t)byte - OLD_MOUSE_OFFSET;
}

bool sequence_old_mouse(const char bytes[3], Input *input)
{
    return mouse(old_mouse_number(bytes[0]), old_mouse_number(bytes[1]), old_mouse_number(bytes[2]),
                 input);
}

static KeyCode lettered_key(char final)
{
    static const char letters[] = "ABCDHFM";
    static const KeyCode keys[] = {KEYCODE_UP,   KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT,
                                   KEYCODE_HOME, KEYCODE_END,  KEYCODE_ENTER};
    const char *found = memchr(letters, final, COUNT_OF(keys));

    return found ? keys[found - letters] : KEYCODE_OTHER;
}

static KeyCode numbered_key(size_t number)
{
    static const KeyCode keys[] = {
        KEYCODE_OTHER,   KEYCODE_HOME,      KEYCODE_OTHER, KEYCODE_DELETE, KEYCODE_END,
        KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN, KEYCODE_HOME,  KEYCODE_END,
    };

    return number < COUNT_OF(keys) ? keys[number] : KEYCODE_OTHER;
}

bool sequence_function_key(char final, Input *input)
{
    *input = sequence_key(lettered_key(final));
    return true;
}

static bool reply(InputKind kind, Input *input)
{
    *input = (Input){.kind = kind};
    return true;
}

bool sequence_control(const char *parameters, char final, Input *input)
{
    size_t numbers[MOST_NUMBERS] = {0};
    const char mark = parameters[0];

    read_numbers(parameters, numbers);
    if (mark == '<' && (final == 'M' || final == 'm'))
        return mouse(final == 'M' ? numbers[0] : RELEASE, numbers[1], numbers[2], input);
    if (mark == '?' && final == 'c')
        return reply(INPUT_ATTRIBUTES, input);
    if (mark == '>' && final == 'c') {
        *input =
            (Input){.kind = INPUT_MODEL, .identity = identity_by_model(numbers[0], numbers[1])};
        return true;
    }
    if (mark == '?' && final == 'y')
        return numbers[0] == 2026 && (numbers[1] == 1 || numbers[1] == 2) &&
               reply(INPUT_SYNCHRONISES, input);

    /* Ignore focus reports, and replies to queries that other programs sent. */
    if (mark >= '<' || strchr("RtyMIO", final))
        return false;
    if (final == 'n')
        return reply(INPUT_STATUS, input);
    *input = sequence_key(final == '~' ? numbered_key(numbers[0]) : lettered_key(final));
    return true;
}

/* Reads a separator followed by one to four hex digits. */
static bool read_channel(const char **text, uint8_t *level)
{
    if (**text != ':' && **text != '/')
        return false;

    const char *start = *text + 1;
    const size_t digits = strspn(start, "0123456789abcdefABCDEF");

    if (digits < 1 || digits > 4)
        return false;
    *level = (uint8_t)(255 * strtoul(start, NULL, 16) / ((1UL << (4 * digits)) - 1));
    *text = start + digits;
    return true;
}

bool sequence_string(const char *text, Input *input)
{
    static const char start[] = "11;rgb";
    static const char name_start[] = ">|";

    if (starts_with(text, name_start)) {
        *input =
            (Input){.kind = INPUT_NAME, .identity = identity_by_name(text + strlen(name_start))};
        return true;
    }
    if (!starts_with(text, start))
        return false;
    text += strlen(start);
    text += *text == 'a'; /* rxvt adds an alpha channel */
    return reply(INPUT_BACKGROUND, input) && read_channel(&text, &input->background.r) &&
           read_channel(&text, &input->background.g) && read_channel(&text, &input->background.b);
}
