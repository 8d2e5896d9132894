/* What a screen is taken to show, from the terminal's answers. */
#include "support/suite.h"
#include "term/screen_info.h"

#include "base/maths.h"

static const struct {
    const char *name; /* or else its model */
    size_t type, version;
    bool may_be_alacritty, stipples;
} terminals[] = {
    {"kitty(0.26.5)", .stipples = true},
    {"XTerm(379)", .stipples = true},
    {"Konsole 22.12.3", .stipples = false},
    {"foot(1.13.1)", .stipples = false},
    {NULL, 65, 7006, .stipples = false},                          /* VTE */
    {NULL, 0, 2501, .may_be_alacritty = true, .stipples = false}, /* Alacritty */
    {NULL, 0, 2501, .stipples = true},                            /* another user of its library */
    {NULL, 0, 136, .stipples = true},                             /* PuTTY */
    {NULL, 0, 0, .stipples = true},                               /* unknown */
};

START_TEST(shades_are_taken_for_stippled_unless_the_terminal_is_known_to_draw_them_evenly)
{
    const Capabilities capabilities = {.may_be_alacritty = terminals[_i].may_be_alacritty};
    const Connection connection = {
        .identity = terminals[_i].name
                        ? identity_by_name(terminals[_i].name)
                        : identity_by_model(terminals[_i].type, terminals[_i].version)};
    ScreenInfo info = {0};

    screen_info_update(&info, &(TerminalOptions){0}, &capabilities, &connection);
    ck_assert_int_eq(view_options_apply(&(ViewOptions){0}, &info).stipples_shades,
                     terminals[_i].stipples);
}

START_TEST(in_tmux_the_shades_are_those_of_its_client)
{
    Connection connection = {.identity = identity_by_name("tmux 3.6")};
    ScreenInfo info = {0};

    screen_info_update(&info, &(TerminalOptions){0}, &(Capabilities){0}, &connection);
    connection.route.tmux.client.evens_shades = true;
    ck_assert(screen_info_update(&info, &(TerminalOptions){0}, &(Capabilities){0}, &connection));
    ck_assert(!info.stipples_shades);
}

START_TEST(a_recording_has_even_shades)
{
    ck_assert(!view_options_screen(&(ViewOptions){0}).stipples_shades);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, shades_are_taken_for_stippled_unless_the_terminal_is_known_to_draw_them_evenly, 0,
        COUNT_OF(terminals));
    tcase_add_test(tests, in_tmux_the_shades_are_those_of_its_client);
    tcase_add_test(tests, a_recording_has_even_shades);
}
