/* The input decoder, against sequences as xterm's, rxvt's and Linux's manuals give them. */
#include "support/suite.h"

#include "base/buffer.h"
#include "base/maths.h"
#include "base/random.h"
#include "term/input.h"

#include <string.h>

typedef struct {
    const char *bytes, *meaning;
} Case;

static const Case sequences[] = {
    {"\033[0n", "status "},
    {"\033[?64;1;2c", "attributes "},
    {"\033[?2026;2$y", "synchronises "},
    {"\033[?2026;0$y", ""},
    {"\033]11;rgb:ffff/8080/0000\033\\", "#ff8000 "},
    {"\033]11;rgb:f/80/000\a", "#ff8000 "},
    {"\033]11;rgba:0000/0000/ffff/cccc\033\\", "#0000ff "},
    {"\033]10;rgb:ffff/ffff/ffff\033\\", ""},
    {"\033P>|XTerm(379)\033\\", "name 256 "},
    {"\033P>|kitty(0.26.5)\033\\", "name 256 sextants "},
    {"\033P>|Konsole 22.12.3\033\\", "name 256 sextants "},
    {"\033P>|Konsole 21.12.3\033\\", "name 256 "},
    {"\033P>|foot(1.13.1)\033\\", "name 256 sextants "},
    {"\033P>|foot(1.6.4)\033\\", "name 256 "},
    {"\033P>|VTE(7600)\033\\", "name 256 sextants "},
    {"\033P>|tmux 3.6a\033\\", "name 256 "},
    {"\033P>|\033\\", "name 256 "},
    {"\033[>0;136;0c", "model 256 "},
    {"\033[>41;379;0c", "model 256 "},
    {"\033[>24;279;0c", "model 256 "},
    {"\033[>65;7006;1c", "model 256 sextants "},
    {"\033[>65;5802;1c", "model 256 "},
    {"\033[>0;2501;1c", "model 256 "},
    {"\033[>83;40900;0c", "model screen "},
    {"\033[>41;10;0c", "model "},
    {"\033_Gi=1;OK\033\\", ""},
    {"\033[24;80R", ""},
    {"\033[<35;120;40M", "move@119,39 "},
    {"\033[<0;1;1M", "left@0,0 "},
    {"\033[<0;1;1m", "move@0,0 "},
    {"\033[<18;3;4M", "right@2,3 "},
    {"\033[<32;3;4M", "drag@2,3 "},
    {"\033[<34;3;4M", "move@2,3 "},
    {"\033[<64;3;4M", "wheel-up@2,3 "},
    {"\033[<65;3;4M", "wheel-down@2,3 "},
    {"\033[M q\xc8", "left@80,167 "},
    {"\033[A", "up "},
    {"\033OD", "left "},
    {"\033[1;5C", "right "},
    {"\033[6~", "page-down "},
    {"\033[3~", "delete "},
    {"\033[15~", "other "},
    {"\033Oc", "other "},
    {"\033[c", "other "},
    {"\033[Z", "other "},
    {"\033Oq", "other "},
    {"\033O5C", "right "},
    {"\033O1;2P", "other "},
    {"\033[11^", "other "},
    {"\033[99;5u", "other "},
    {"\033[200~quit\r\033[A\033[0nnow\033[201~", "other status "},
};

static const Case keys[] = {
    {"qé€", "q U+e9 U+20ac "},
    {"\r\n\b\x7f\x03", "U+d U+d U+7f U+7f U+3 "},
    {"\033", "escape "},
    {"\033cq", "other q "},
    {"\033éq", "other q "},
    {"\033\x7f", "other "},
    {"\033\033[Cq", "other q "},
    {"\033\033Ocq", "other q "},
    {"\033O\033[0n", "other status "},
    {"\x9b"
     "15~\x8f"
     "cq",
     "other other q "},
    {"\033\033", "escape escape "},
    {"\033\033\033", "escape escape escape "},
    {"\033\x03", "escape U+3 "},
    {"\033\033[24;80Rq", "escape q "},
    {"\033\033[<0;1;1M", "escape left@0,0 "},
    {"\033\033[0n", "escape status "},
    {"\033[[Aq", "other q "},
    {"\033[2$q", "other q "},
    {"\xe9q", "other q "},
    {"\xe9", "other "},
    {"\033]q", "other q "},
    {"\033[12\x03", "U+3 "},
};

static InputDecoder decoder;
static Buffer heard;
static double now;

static void describe_event(const Event *event)
{
    static const char *const actions[] = {"move",  "left",     "middle",
                                          "right", "wheel-up", "wheel-down"};
    static const char *const names[] = {"up",        "down", "right", "left",   "page-up",
                                        "page-down", "home", "end",   "delete", "other"};

    if (event->kind == EVENT_MOUSE)
        buffer_format(&heard, "%s@%zu,%zu ", event->dragging ? "drag" : actions[event->mouse],
                      event->col, event->row);
    else if (event->key >= KEYCODE_UP)
        buffer_format(&heard, "%s ", names[event->key - KEYCODE_UP]);
    else if (event->key == KEYCODE_ESCAPE)
        buffer_add_string(&heard, "escape ");
    else
        buffer_format(&heard, event->key > ' ' && event->key < 127 ? "%c " : "U+%x ", event->key);
}

static void describe(const Input *inputs, size_t count)
{
    static const char *const replies[] = {[INPUT_STATUS] = "status ",
                                          [INPUT_ATTRIBUTES] = "attributes ",
                                          [INPUT_NAME] = "name ",
                                          [INPUT_MODEL] = "model ",
                                          [INPUT_SYNCHRONISES] = "synchronises "};

    for (const Input *input = inputs; input < inputs + count; input++)
        if (input->kind == INPUT_EVENT)
            describe_event(&input->event);
        else if (input->kind == INPUT_BACKGROUND)
            buffer_format(&heard, "#%02x%02x%02x ", input->background.r, input->background.g,
                          input->background.b);
        else
            buffer_format(&heard, "%s%s%s%s", replies[input->kind],
                          input->identity.has_256_colors ? "256 " : "",
                          input->identity.draws_sextants ? "sextants " : "",
                          input->identity.is_gnu_screen ? "screen " : "");
}

static void feed(const char *bytes, size_t length)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    for (size_t i = 0; i < length; i++)
        describe(inputs, input_decode(&decoder, (uint8_t)bytes[i], now, inputs));
}

static void type(const char *bytes)
{
    feed(bytes, strlen(bytes));
}

static void pass(double seconds)
{
    Input inputs[INPUT_MOST_PER_BYTE];

    now += seconds;
    while (input_deadline(&decoder) <= now)
        describe(inputs, input_expire(&decoder, now, inputs));
}

static void start(void)
{
    decoder = (InputDecoder){0};
    buffer_clear(&heard);
    buffer_add_string(&heard, "");
}

START_TEST(keys_are_read_as_typed)
{
    type(keys[_i].bytes);
    pass(5);
    ck_assert_str_eq(heard.bytes, keys[_i].meaning);
}
END_TEST

/* A split right after the first ESC adds that key, and no more. */
START_TEST(a_sequence_split_anywhere_means_the_same)
{
    const Case *test = &sequences[_i];
    const size_t length = strlen(test->bytes);

    for (size_t split = 0; split < length; split++) {
        const char *extra = split == 1 ? "escape " : "";

        start();
        feed(test->bytes, split);
        pass(decoder.pasting ? 1 : 3600);
        type(test->bytes + split);
        pass(5);
        ck_assert_int_eq(strncmp(heard.bytes, extra, strlen(extra)), 0);
        ck_assert_str_eq(heard.bytes + strlen(extra), test->meaning);
        ck_assert(!input_is_unfinished(&decoder));
    }
}
END_TEST

START_TEST(a_reply_that_comes_a_byte_at_a_time_gives_only_escape)
{
    for (const char *byte = "\033[0n\033[<35;2;2M"; *byte; byte++) {
        feed(byte, 1);
        pass(0.5);
    }
    ck_assert_str_eq(heard.bytes, "escape status escape move@1,1 ");
}
END_TEST

START_TEST(what_is_typed_after_escape_is_a_key)
{
    type("\033");
    pass(0.5);
    type("[[");
    type("\033");
    pass(0.5);
    type("]");
    pass(2);
    type("\033");
    pass(0.5);
    type("c");
    ck_assert_str_eq(heard.bytes, "escape [ [ escape ] escape c ");
}
END_TEST

START_TEST(a_paste_that_never_ends_does_not_hold_the_keys)
{
    type("\033[200~text");
    ck_assert(input_is_unfinished(&decoder));
    pass(3);
    type("q");
    ck_assert_str_eq(heard.bytes, "other q ");
}
END_TEST

START_TEST(ctrl_c_gets_through_after_any_bytes)
{
    static const char alphabet[] = "\033\033\033[[]PO<?;0129~$Mmnc\\\a\xc3\xe2\x82 q";
    Random random = {1};

    for (int round = 0; round < 3000; round++) {
        start();
        for (size_t left = random_index(&random, 80); left > 0; left--) {
            feed(&alphabet[random_index(&random, sizeof alphabet)], 1);
            pass(random_index(&random, 8) ? 0 : 1.5);
        }
        pass(3);
        buffer_clear(&heard);
        type("\x03\x03\x03\x03");
        ck_assert_ptr_nonnull(strstr(heard.bytes, "U+3"));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_loop_test(tests, keys_are_read_as_typed, 0, COUNT_OF(keys));
    tcase_add_loop_test(tests, a_sequence_split_anywhere_means_the_same, 0, COUNT_OF(sequences));
    tcase_add_test(tests, a_reply_that_comes_a_byte_at_a_time_gives_only_escape);
    tcase_add_test(tests, what_is_typed_after_escape_is_a_key);
    tcase_add_test(tests, a_paste_that_never_ends_does_not_hold_the_keys);
    tcase_add_test(tests, ctrl_c_gets_through_after_any_bytes);
}
