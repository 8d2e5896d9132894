/* When a line of dropped keys is taken to be under way, and which keys count. */
#include "command/dropped_keys.h"
#include "support/suite.h"

#include <signal.h>

static int type(DroppedKeys *keys, const char *bytes, double now)
{
    int number = 0;

    for (; *bytes; bytes++)
        number = dropped_keys_add(keys, *bytes, now);
    return number;
}

START_TEST(a_q_counts_only_within_typing)
{
    DroppedKeys keys = {0};

    type(&keys, "n", 10);
    type(&keys, "q", 20);
    ck_assert_uint_eq(keys.count, 1);
    ck_assert(keys.typing_until <= 20);
    type(&keys, "se", 30);
    type(&keys, "q", 30.2);
    ck_assert_uint_eq(keys.count, 4);
    ck_assert(keys.typing_until > 30.2);
}

START_TEST(enter_ends_a_line_but_not_a_paste)
{
    DroppedKeys keys = {0};

    type(&keys, "ls\r", 10);
    ck_assert(keys.typing_until <= 10);
    type(&keys, "\033[200~ls\r", 10);
    ck_assert(keys.typing_until > 10);
}

START_TEST(keys_for_signals_give_them_unless_pasted)
{
    DroppedKeys keys = {0};

    ck_assert_int_eq(type(&keys, "\003", 10), SIGINT);
    ck_assert_int_eq(type(&keys, "\034", 10), SIGQUIT);
    ck_assert_int_eq(type(&keys, "\032", 10), SIGTSTP);
    ck_assert_uint_eq(keys.count, 0);
    ck_assert_int_eq(type(&keys, "\033[200~\003", 10), 0);
}

START_TEST(esc_counts_whether_or_not_a_key_follows)
{
    DroppedKeys keys = {0};

    type(&keys, "\033", 10);
    type(&keys, "a\033", 20);
    ck_assert_uint_eq(dropped_keys_total(&keys), 3);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_q_counts_only_within_typing);
    tcase_add_test(tests, enter_ends_a_line_but_not_a_paste);
    tcase_add_test(tests, keys_for_signals_give_them_unless_pasted);
    tcase_add_test(tests, esc_counts_whether_or_not_a_key_follows);
}
