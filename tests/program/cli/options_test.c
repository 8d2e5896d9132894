/* The command line and config.ini. */
#include "base/maths.h"
#include "cli/option_table.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

static Options options;
static Error error;

/* Splits the line at its spaces. */
static ExitStatus read_line(const char *line)
{
    static char words[512];
    static char *argv[32];
    int argc = 0;

    snprintf(words, sizeof words, "cinders %s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    argv[argc] = NULL;
    options_free(&options);
    return options_read(&options, argc, argv, &error);
}

START_TEST(options_and_scenes_may_come_in_any_order)
{
    ck_assert_int_eq(read_line("fire -f20 snow --speed=0.5 -b 256k -t 2m --size 100X30"), 0);
    ck_assert_uint_eq(options.scenes.count, 2);
    ck_assert_str_eq(options.scenes.items[1], "snow");
    ck_assert_double_eq(options.fps, 20);
    ck_assert_double_eq(options.speed, 0.5);
    ck_assert_double_eq(options.terminal.bits_per_second, 256000);
    ck_assert_double_eq(options.seconds, 120);
    ck_assert_uint_eq(options.cols, 100);
    ck_assert_uint_eq(options.rows, 30);
}
END_TEST

START_TEST(all_after_two_dashes_is_the_command)
{
    ck_assert_int_eq(read_line("fire -- make -j8 --help"), 0);
    ck_assert_int_eq(options.mode, MODE_PLAY);
    ck_assert_str_eq(options.command[0], "make");
    ck_assert_str_eq(options.command[2], "--help");
    ck_assert_ptr_null(options.command[3]);

    ck_assert_int_eq(read_line("--text -- fire"), 0);
    ck_assert_ptr_null(options.command);
}
END_TEST

START_TEST(clock_takes_its_format_only_after_an_equals_sign)
{
    ck_assert_int_eq(read_line("--clock fire"), 0);
    ck_assert_str_eq(options.overlays.clock, "%H:%M");
    ck_assert_uint_eq(options.scenes.count, 1);
    ck_assert_int_eq(read_line("--clock=%S"), 0);
    ck_assert_str_eq(options.overlays.clock, "%S");
}
END_TEST

static const char *const mistakes[][2] = {
    {"--sped 2", "unknown option '--sped'; did you mean '--speed'?"},
    {"-z", "unknown option '-z'"},
    {"--se 1", "'--se' is ambiguous; it could be --set, --seed or --seconds"},
    {"--f 20", "'--f' is ambiguous; it could be --follow or --fps"},
    {"--pa ice", "'--pa' is ambiguous; it could be --palette or --painter"},
    {"--ban Hello", "'--ban' is ambiguous; it could be --banner or --bandwidth"},
    {"--colours 8", "did you mean '--colors'?"},
    {"--fps", "--fps needs a value (N): draw N frames a second, from 1 to 240 (default"},
    {"--list=3", "--list takes no value"},
    {"--fps 0", "--fps: 0 is out of range; give 1 to 240"},
    {"--fps 241", "give 1 to 240"},
    {"--fps nan", "'nan' is not a number"},
    {"--fps 30x", "'30x' is not a number"},
    {"--speed 1,5", "write decimals with a point"},
    {"--seed -1", "not a whole number"},
    {"--seed 18446744073709551616", "not a whole number"},
    {"--glyphs braile", "did you mean 'braille'?"},
    {"--colors 88", "'88' is not auto, mono, 8, 16, 256 or true"},
    {"--size 80", "not COLSxROWS"},
    {"--size 0x5", "give 1x1 to 1000x500"},
    {"--bandwidth fast", "such as 256k"},
    {"--set rate", "not SECTION.KEY=VALUE"},
    {"--hook ksh", "not tmux, screen, zsh, bash or fish"},
    {"--follow cpus", "'cpus' is not cpu, memory, network, disk"},
    {"--follow cpu=0..1", "cpu takes nothing after '='"},
    {"--follow sound=", "sound= needs a device"},
    {"--follow sound=48000:16", "'48000:16' is not RATE:BITS:CHANNELS"},
    {"--follow sound=48000:16:2:", "is not RATE:BITS:CHANNELS"},
    {"--follow sound=99999999999999999999:16:2", "is not RATE:BITS:CHANNELS"},
    {"--follow sound=dsd64:2", "is not RATE:BITS:CHANNELS"},
    {"--follow sound=48:16:2", "4000 to 768000 Hz, not 48"},
    {"--follow sound=48000:12:2", "8, 16, 24, 32, or f for floats, not '12'"},
    {"--follow sound=/tmp/mpd.fifo:48000:16:0", "1 to 64 channels, not 0"},
    {"--follow sound=*:16:2", "give MPD and cinders one format"},
    {"--follow sound=48000:16:2 -- ls", "a sample format applies only to raw sound"},
    {"--follow numbers=", "not LOW..HIGH"},
    {"--follow numbers=0-1", "'0-1' is not LOW..HIGH"},
    {"--follow numbers=..1", "not LOW..HIGH"},
    {"--follow numbers=0...5", "not LOW..HIGH"},
    {"--follow numbers=0..1,5", "not LOW..HIGH"},
    {"--follow numbers=nan..1", "not LOW..HIGH"},
    {"--follow numbers=-1e308..1e308", "not LOW..HIGH"},
    {"--follow numbers=0..5x", "not LOW..HIGH"},
    {"--follow cpu --pick time", "--pick needs the 'numbers' source"},
    {"--pick 0", "'0' is not from 1 to 4096"},
    {"--pick=", "give a label or heading"},
    {"--pick time --image -", "--image - already reads standard input"},
    {"--follow numbers=5..5", "give the lower number first"},
    {"--follow cpu,memroy", "did you mean 'memory'"},
    {"--follow cpu,disk,CPU", "cpu is named twice"},
    {"--follow numbers=0..1,numbers", "numbers is named twice"},
    {"--follow cpu,none", "none cannot be part of a list"},
    {"--follow none,cpu", "none cannot be part of a list"},
    {"--follow cpu,,disk", "a source's name is missing"},
    {"--follow numbers=0..1,", "a source's name is missing"},
    {"--follow lines,cpu,numbers", "lines and numbers cannot both read standard input"},
    {"--follow cpu,lines --hook zsh", "--follow lines: the screensaver starts later"},
    {"--follow lines --image -", "--image - already reads standard input"},
    {"--follow lines --hook zsh", "the screensaver starts later"},
    {"--follow numbers --hook tmux", "the screensaver starts later"},
    {"--print --bench", "--bench: cannot be used with --print"},
    {"--print -- ls", "--print cannot be used with a command"},
    {"--record mine.ini", "cannot be the name of a recording"},
    {"--record fire", "cannot be the name of a recording"},
    {"fire --", "a command must follow"},
    {"--\033[2J", "'--?[2J'"},
};

START_TEST(a_mistake_is_named_with_its_mend)
{
    ck_assert_int_eq(read_line(mistakes[_i][0]), EXIT_STATUS_USAGE);
    assert_contains(error.message, mistakes[_i][1]);
}
END_TEST

START_TEST(config_reads_the_same_however_it_is_typed)
{
    tempdir_write("cinders/config.ini", "\xef\xbb\xbf[cinders]\r\n"
                                        "  FPS = 20 # smooth enough\r\n"
                                        "; nothing\r\n"
                                        "\tColours: \"16\"\r\n"
                                        "--speed 2\r\n"
                                        "background = #102030 ; navy\r\n"
                                        "palette = #f00, #0f0\r\n"
                                        "message = 'Room #4; back soon'\r\n"
                                        "clock");
    ck_assert_msg(read_line("") == EXIT_STATUS_OK, "%s", error.message);
    ck_assert_double_eq(options.fps, 20);
    ck_assert_int_eq(options.terminal.depth, DEPTH_16);
    ck_assert_double_eq(options.speed, 2);
    ck_assert_int_eq(options.view.background.color.b, 0x30);
    ck_assert_uint_eq(options.view.palette.count, 2);
    ck_assert_str_eq(options.overlays.message, "Room #4; back soon");
    ck_assert_str_eq(options.overlays.clock, "%H:%M");
}
END_TEST

START_TEST(the_command_line_wins_over_config)
{
    tempdir_write("cinders/config.ini",
                  "fps = 20\nspeed = 2\nexclude = a, b\nclock = yes\ncolors = 8\npalette = ice\n");
    ck_assert_int_eq(read_line("--fps 50 --exclude c --exclude d --clock=no -c auto -p auto"), 0);
    ck_assert_double_eq(options.fps, 50);
    ck_assert_double_eq(options.speed, 2);
    ck_assert_uint_eq(options.excluded.count, 2);
    ck_assert_str_eq(options.excluded.items[0], "c");
    ck_assert_str_eq(options.overlays.clock, "");
    ck_assert(!options.terminal.depth_chosen);
    ck_assert_uint_eq(options.view.palette.count, 0);
}
END_TEST

static const char *const config_mistakes[][2] = {
    {"\nfsp = 20", "config.ini:2: unknown option 'fsp'; did you mean 'fps'?"},
    {"fps = 20\r\n\r\nfps = 30", "config.ini:3: 'fps' is already set on line 1"},
    {"speed = 0,5", "config.ini:1: speed: '0,5' has a comma"},
    {"fps", "'fps' needs a value"},
    {"print = yes", "'print' cannot be set in config.ini"},
    {"= 3", "is not an option"},
};

START_TEST(a_mistake_in_config_is_named_by_its_line)
{
    tempdir_write("cinders/config.ini", config_mistakes[_i][0]);
    ck_assert_int_eq(read_line(""), EXIT_STATUS_FAILED);
    assert_contains(error.message, config_mistakes[_i][1]);
    ck_assert_int_eq(read_line("--help"), EXIT_STATUS_OK);
}
END_TEST

START_TEST(config_in_utf16_is_called_that)
{
    tempdir_run("mkdir cinders; echo 'fps = 20' | iconv -t UTF-16 >cinders/config.ini");
    ck_assert_int_eq(read_line(""), EXIT_STATUS_FAILED);
    assert_contains(error.message, "UTF-16");
}
END_TEST

/* The tags under OPTIONS, as lines such as `-l --list`. */
#define MANUAL_OPTIONS                                                                    \
    "sed -n '/^.SH OPTIONS/,/^.SH KEYS/{/^.TP/{n;p;};}' '" SOURCE_DIR "/man/cinders.1' |" \
    "tr -d '\\\\\",' | tr -s ' ' '\\n' | grep '^-' | xargs"

START_TEST(the_manual_has_the_options_of_the_table_and_no_other)
{
    Buffer expected = {0};

    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (option_table[i].letter)
            buffer_format(&expected, "-%c ", option_table[i].letter);
        buffer_format(&expected, "--%s%c", option_table[i].name, i + 1 < OPTION_COUNT ? ' ' : '\n');
    }
    ck_assert_str_eq(tempdir_run(MANUAL_OPTIONS).out, expected.bytes);
    buffer_free(&expected);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, options_and_scenes_may_come_in_any_order);
    tcase_add_test(tests, all_after_two_dashes_is_the_command);
    tcase_add_test(tests, clock_takes_its_format_only_after_an_equals_sign);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_mend, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, config_reads_the_same_however_it_is_typed);
    tcase_add_test(tests, the_command_line_wins_over_config);
    tcase_add_loop_test(tests, a_mistake_in_config_is_named_by_its_line, 0,
                        COUNT_OF(config_mistakes));
    tcase_add_test(tests, config_in_utf16_is_called_that);
    tcase_add_test(tests, the_manual_has_the_options_of_the_table_and_no_other);
}
