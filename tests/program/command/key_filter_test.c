/* Keys among the mouse's reports and the terminal's replies. */
#include "base/maths.h"
#include "command/key_filter.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *input, *keys;
    bool pressed;
} cases[] = {
    {"\033[0n\033[<35;9;9M\033[M !!\033[?62;4c\033P>|a name longer than any key\033\\", "", false},
    {"\033]11;rgb:ffff/ffff/ffff\033\\\033[0n", "", false},
    {"q", "", true},
    {"\033", "", true},
    {"\033\033[0nx", "x", true},
    {"x\033", "x\033", true},
    {"x\033\033[<35;9;9My", "x\033y", true},
    {"\033q", "\033q", true},
    {"\033\003", "\003", true},
    {"\r\n\b\177", "\r\n\b\177", true},
    {"漢\033[0n\033[1;5C\033OP\033[15~", "漢\033[1;5C\033OP\033[15~", true},
    {"\xe9\033[0n\xe9x", "\xe9\xe9x", true}, /* Latin-1 */
    {"\033[200~q\r\033[201~", "q\r", true},
};

START_TEST(only_keys_come_out_and_as_they_were_typed_however_the_bytes_arrive)
{
    const uint8_t *input = (const uint8_t *)cases[_i].input;
    const size_t length = strlen(cases[_i].input);

    for (size_t split = 0; split <= length; split++) {
        KeyFilter filter = {0};
        Buffer keys = {0};

        buffer_add_string(&keys, "");
        key_filter_run(&filter, input, split, 0, &keys);
        key_filter_run(&filter, input + split, length - split, 0, &keys);
        key_filter_run(&filter, NULL, 0, 10, &keys);
        ck_assert_str_eq(keys.bytes, cases[_i].keys);
        ck_assert_int_eq(filter.pressed, cases[_i].pressed);
        buffer_free(&keys);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_keys_come_out_and_as_they_were_typed_however_the_bytes_arrive,
                        0, COUNT_OF(cases));
}
