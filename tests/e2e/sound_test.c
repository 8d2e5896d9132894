/* --follow sound, from pipes and files, and from a real PulseAudio on a socket of the test's own.
 */
#include "base/maths.h"
#include "support/pty_fixture.h"
#include "support/sound_server.h"
#include "support/suite.h"
#include "support/tempdir.h"
#include "support/track.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define OPTIONS " spectrum --set mirror=no --colors mono --follow sound"
#define SPECTRUM CINDERS_PATH OPTIONS
#define PAPLAY PRIVATE "paplay --latency-msec=100 "

/* A test that needs the server runs with each sound client. The second is that of `make static`. */
enum { LIBPULSE, PAREC, CLIENTS };

#define PAREC_PATH BUILD_DIR "/tests/cinders-parec"

static const char *const programs[CLIENTS] = {CINDERS_PATH, PAREC_PATH};

static void pactl(const char *arguments)
{
    tempdir_output(PRIVATE "pactl %s", arguments);
}

static void add_output(const char *name)
{
    tempdir_output(PRIVATE "pactl load-module module-null-sink sink_name=%s norewinds=1", name);
}

/* Whether the server's streams all come from this source; for "", whether it has none. */
static bool records_from(const char *source)
{
    const char *sources =
        tempdir_output(PRIVATE "{ pactl list short sources; pactl list short source-outputs; } | "
                               "awk '$2 ~ /^[a-z]/ { name[$1] = $2; next } { printf name[$2] }'");

    return strcmp(sources, source) == 0;
}

static Result move_stream_to_microphone(void)
{
    return tempdir_run(PRIVATE "pactl move-source-output "
                               "$(pactl list short source-outputs | cut -f 1) microphone");
}

/* The microphone produces its tone in long blocks. Waits until a block has reached all streams. */
static void wait_for_microphone(void)
{
    tempdir_output(PRIVATE "parec -d microphone --latency-msec=20 | head -c 20000 >/dev/null");
}

static void save_tone(const char *path, double hertz, double decibels, double seconds)
{
    Track track = track_silence(seconds + 0.2, 22050);

    track_add_tone(&track, (Tone){hertz, sqrt(2), .to = seconds});
    track_amplify(&track, decibels);
    track_save(&track, path);
    track_free(&track);
}

static Pty *show_value(Pty *pty, const char *value)
{
    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049));
    pty_type(pty, "i");
    pty_wait_for(pty, value);
    return pty;
}

/* `more` follows "--follow sound". */
static Pty *start_spectrum(int client, const char *more)
{
    char command[1024];

    snprintf(command, sizeof command, PRIVATE "exec %s" OPTIONS "%s", programs[client], more);
    return tempdir_play(command);
}

static Pty *listen_to_speakers(int client)
{
    Pty *pty = show_value(start_spectrum(client, ""), "silent");

    PTY_WAIT_UNTIL(pty, records_from("speakers.monitor"));
    return pty;
}

static void assert_hears(Pty *pty, const char *output)
{
    char command[512];

    save_tone("tone.wav", 1000, -30, 30);
    snprintf(command, sizeof command, PAPLAY "-d %s tone.wav", output);
    run_in_background(command);
    pty_wait_for(pty, "-30 dB");
}

/* Any sound at all would have shown its loudness. Only parec's stream can be moved. */
static void assert_has_heard_nothing(Pty *pty, int client)
{
    wait_for_microphone();
    pty_wait_for_sleeps(pty, pty_pid(pty), 30); /* enough for the statistics to be refreshed */
    ck_assert_uint_eq(pty_count_sent(pty, "dB"), 0);
    if (client == LIBPULSE)
        tempdir_output("! grep -E 'moved source output|output .*cinders.* on microphone' log");
}

/* Counts lit cells in 20 columns from `left`, between the baseline and the statistics panel. One
 * bar lights 8 cells. */
static size_t lit_cells(Pty *pty, size_t left)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    size_t count = 0;

    for (size_t row = 14; row < 18; row++)
        for (size_t col = left; col < left + 20; col++)
            count += grid->cells[row * grid->cols + col].glyph > ' ';
    return count;
}

/* Returns the recorder, which leads a session that contains every process that it starts. */
static pid_t recorder_of(const Pty *pty)
{
    return (pid_t)strtol(tempdir_output("pgrep -P %d", (int)pty_pid(pty)), NULL, 10);
}

/* Zombies do not count, because an orphan stays a zombie if process 1 does not reap it. */
static bool is_running(pid_t session)
{
    return strpbrk(tempdir_output("ps -o state= -s %d || true", (int)session), "RSDT");
}

START_TEST(what_is_played_moves_the_scene_and_the_microphone_does_not)
{
    sound_server_start();
    save_tone("low.wav", 100, -9, 30);

    Pty *pty = listen_to_speakers(_i);
    const pid_t recorder = recorder_of(pty);

    PTY_WAIT_UNTIL(pty, lit_cells(pty, 0) == 0 && lit_cells(pty, 60) == 0);

    const pid_t player = run_in_background(PRIVATE "exec paplay --latency-msec=100 low.wav");

    PTY_WAIT_UNTIL(pty, pty_shows(pty, " dB") && lit_cells(pty, 0) >= 8 && !lit_cells(pty, 60));
    kill(player, SIGTERM);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "silent") && lit_cells(pty, 0) == 0);
    pty_type(pty, "q");
    PTY_WAIT_UNTIL(pty, !is_running(recorder));
    pty_assert_ends(pty, 0);
}

static bool shows_louder_than(Pty *pty, long decibels)
{
    const char *unit = strstr(screen_text(pty_screen(pty)), " dB");
    const long shown = unit ? strtol(unit - strlen("-40"), NULL, 10) : 0;

    return shown < 0 && shown > decibels;
}

/* The test checks the loudness, because the click of a change of volume lights every bar. */
START_TEST(what_was_played_during_ctrl_z_is_not_replayed)
{
    sound_server_start();
    save_tone("old.wav", 5000, -10, 1);
    save_tone("new.wav", 1000, -30, 30);

    Pty *pty = listen_to_speakers(_i);

    run_in_background(PAPLAY "new.wav");
    pty_wait_for(pty, "-30 dB");
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    tempdir_output(PAPLAY "old.wav && pactl -- set-source-volume speakers.monitor -10dB");
    pty_signal(pty, SIGCONT);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "-40 dB") || shows_louder_than(pty, -20));
    ck_assert(!shows_louder_than(pty, -20));
    pty_quit(pty);
}

/* The server is stopped, so the recorder has nothing to write and no failed write can end it. */
START_TEST(the_recorder_dies_with_cinders_even_by_kill_9)
{
    const pid_t server = sound_server_start();
    Pty *pty = listen_to_speakers(_i);
    const pid_t recorder = recorder_of(pty);

    ck_assert(is_running(recorder));
    kill(server, SIGSTOP);
    pty_signal(pty, SIGKILL);
    PTY_WAIT_UNTIL(pty, !is_running(recorder));
    pty_close(pty);
}

START_TEST(with_a_command_it_hears_the_machine_and_leaves_the_input_alone)
{
    sound_server_start();
    save_tone("tone.wav", 1000, -9, 30);
    tempdir_write("input", "for the command\n");
    tempdir_write("script", "until [ -e go ]; do sleep 0.05; done; cat");
    run_in_background(PAPLAY "tone.wav");

    Pty *pty = start_spectrum(_i, " -- sh script <input");

    PTY_WAIT_UNTIL(pty, lit_cells(pty, 35) >= 8 && !lit_cells(pty, 0) && !lit_cells(pty, 60));
    tempdir_write("go", "");
    pty_wait_for(pty, "for the command");
    pty_assert_ends(pty, 0);
}

START_TEST(when_the_last_output_goes_it_waits_for_another)
{
    sound_server_start();

    Pty *pty = listen_to_speakers(_i);

    pactl("unload-module module-null-sink");
    assert_has_heard_nothing(pty, _i);
    PTY_WAIT_UNTIL(pty, records_from(""));
    add_output("headphones");
    assert_hears(pty, "headphones");
    pty_quit(pty);
}

START_TEST(when_the_output_goes_it_takes_the_one_that_stands_in)
{
    sound_server_start();
    pactl("load-module module-always-sink");

    Pty *pty = listen_to_speakers(_i);

    pactl("unload-module 0");
    assert_has_heard_nothing(pty, _i);
    PTY_WAIT_UNTIL(pty, records_from("auto_null.monitor"));
    pty_quit(pty);
}

/* The monitor of the new output gets another name, since the usual one is taken. */
START_TEST(with_no_output_it_waits_and_no_name_passes_for_a_monitor)
{
    sound_server_start();
    pactl("unload-module module-null-sink");
    pactl("load-module module-sine-source source_name=headphones.monitor");

    Pty *pty = show_value(start_spectrum(_i, ""), "silent");

    add_output("headphones");
    PTY_WAIT_UNTIL(pty, records_from("headphones.monitor.2"));
    assert_has_heard_nothing(pty, _i);
    assert_hears(pty, "headphones");
    pty_quit(pty);
}

START_TEST(it_follows_the_default_output)
{
    sound_server_start();
    add_output("headphones");
    pactl("set-default-sink speakers");

    Pty *pty = listen_to_speakers(_i);

    pactl("set-default-sink headphones");
    assert_hears(pty, "headphones");
    pactl("set-default-sink speakers");
    pty_wait_for(pty, "silent");
    pty_quit(pty);
}

/* PulseAudio moves the streams of the old default source to the new one. */
START_TEST(it_does_not_follow_the_default_source)
{
    sound_server_start();
    pactl("set-default-source speakers.monitor");

    Pty *pty = listen_to_speakers(_i);

    pactl("set-default-source microphone");
    assert_has_heard_nothing(pty, _i);
    assert_hears(pty, "speakers");
    pty_quit(pty);
}

/* The recorder is held up, so that the microphone's samples are waiting when it learns of the move.
 * The server also remembers the move for the next stream. */
START_TEST(another_program_cannot_make_it_hear_the_microphone)
{
    sound_server_start();

    Pty *pty = listen_to_speakers(_i);
    const pid_t recorder = recorder_of(pty);

    kill(recorder, SIGSTOP);
    ck_assert_int_eq(move_stream_to_microphone().status == 0, _i == PAREC);
    wait_for_microphone();
    kill(recorder, SIGCONT);
    assert_has_heard_nothing(pty, _i);
    assert_hears(pty, "speakers");
    pty_quit(pty);
}

START_TEST(the_microphone_is_not_kept_open_during_ctrl_z)
{
    sound_server_start();

    Pty *pty = listen_to_speakers(_i);

    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    /* More than the pipes hold. */
    tempdir_output(PRIVATE "parec -d speakers.monitor --latency-msec=20 | head -c 200000 >heard");
    pactl("unload-module module-null-sink");
    PTY_WAIT_UNTIL(pty, records_from(""));
    pty_signal(pty, SIGCONT);
    assert_has_heard_nothing(pty, _i);
    pty_quit(pty);
}

START_TEST(a_default_source_in_the_environment_or_client_conf_is_not_used)
{
    sound_server_start();
    tempdir_write("client.conf", "default-source = microphone\n");

    char command[1024];

    snprintf(command, sizeof command,
             PRIVATE "PULSE_SOURCE=microphone PULSE_CLIENTCONFIG=client.conf exec %s" OPTIONS,
             programs[_i]);

    Pty *pty = show_value(tempdir_play(command), "silent");

    PTY_WAIT_UNTIL(pty, records_from("speakers.monitor"));
    assert_has_heard_nothing(pty, _i);
    pty_quit(pty);
}

START_TEST(it_survives_a_restart_of_the_server)
{
    const pid_t server = sound_server_start();
    Pty *pty = listen_to_speakers(_i);

    assert_hears(pty, "speakers");
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
    pty_wait_for(pty, "silent");
    sound_server_start();
    assert_hears(pty, "speakers");
    pty_quit(pty);
}

START_TEST(a_server_that_hangs_holds_up_neither_keys_nor_printing)
{
    kill(sound_server_start(), SIGSTOP);
    pty_quit(show_value(start_spectrum(_i, ""), "silent"));
    tempdir_output(PRIVATE "%s" OPTIONS " --print --seconds 0.1", programs[_i]);
}

/* Standard input is not valid sound, so reading it would be an error. */
START_TEST(a_named_microphone_is_heard_and_the_input_is_left_alone)
{
    sound_server_start();
    tempdir_write("input", "ID3\4 and then a song");

    Pty *pty = show_value(start_spectrum(_i, "=microphone <input"), "-9 dB");

    ck_assert_uint_gt(pty_count_sent(pty, "dB"), 0);
    pty_quit(pty);
}

START_TEST(no_other_device_stands_in_for_a_named_one)
{
    sound_server_start();
    add_output("headphones");

    Pty *pty = show_value(start_spectrum(_i, "=speakers.monitor"), "silent");

    PTY_WAIT_UNTIL(pty, records_from("speakers.monitor"));
    pactl("unload-module 0");
    assert_has_heard_nothing(pty, _i);
    PTY_WAIT_UNTIL(pty, records_from(""));
    add_output("speakers");
    assert_hears(pty, "speakers");
    pty_quit(pty);
}

START_TEST(an_unknown_device_is_an_error)
{
    sound_server_start();

    Pty *pty = start_spectrum(_i, "=microfone");

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert_uint_eq(pty_count_sent(pty, "there is no device 'microfone'; 'pactl list"), 1);
    ck_assert_uint_eq(pty_count_sent(pty, "them: speakers.monitor, microphone"), _i == LIBPULSE);
    pty_assert_ends(pty, 1);
}

START_TEST(a_name_with_colons_is_not_taken_for_a_format)
{
    sound_server_start();

    Pty *pty = start_spectrum(_i, "=hw:0,1");

    pty_wait_for(pty, "there is no device 'hw:0,1'");
    pty_assert_ends(pty, 1);
}

/* Only libpulse knows the output's description, and whether it is muted. */
START_TEST(silence_from_the_start_is_explained_until_sound_comes)
{
    sound_server_start();

    Pty *pty = start_spectrum(_i, "");

    pty_wait_for(pty, _i == LIBPULSE ? "playing on 'Null Output'" : "playing on 'speakers'");
    if (_i == LIBPULSE) {
        pactl("set-sink-mute speakers 1");
        pty_wait_for(pty, "'Null Output' is muted");
    }
    pactl("unload-module module-null-sink");
    pty_wait_for(pty, "the sound server has no output");
    add_output("headphones");
    pty_wait_for(pty, "nothing is playing");
    save_tone("tone.wav", 1000, -20, 30);
    run_in_background(PAPLAY "tone.wav");
    PTY_WAIT_UNTIL(pty, !pty_shows(pty, "nothing is playing"));
    pty_quit(pty);
}

START_TEST(a_recorder_that_is_killed_is_an_error)
{
    sound_server_start();

    Pty *pty = listen_to_speakers(_i);

    kill(recorder_of(pty), SIGKILL);
    pty_wait_for(pty, "--follow sound: the recording process was killed");
    pty_assert_ends(pty, 1);
}

#define BREAK_LIBPULSE ": >libpulse.so.0; export LD_LIBRARY_PATH=$PWD; "

START_TEST(libpulse_is_loaded_only_to_record)
{
    save_tone("tone.wav", 1000, -20, 1);
    tempdir_output(PRIVATE BREAK_LIBPULSE "cinders fire --print && " SPECTRUM " --print <tone.wav");
}

static const struct {
    const char *command, *advice;
} failures[] = {
    {PRIVATE SPECTRUM, "start PulseAudio or pipewire-pulse, or pipe sound in: ffmpeg"},
    {PRIVATE PAREC_PATH OPTIONS, "start PulseAudio or pipewire-pulse, or pipe sound in: ffmpeg"},
    {PRIVATE BREAK_LIBPULSE SPECTRUM, "install libpulse0, or pipe sound in: ffmpeg"},
    {PRIVATE "PATH=$PWD " PAREC_PATH OPTIONS, "install pulseaudio-utils, or pipe sound in: ffmpeg"},
    {PRIVATE "printf 'ID3\\4 and then a song' | " SPECTRUM,
     "MP3; pipe it through a decoder: ffmpeg"},
    {PRIVATE "printf 'RIFF....WAVEfmt ' | " SPECTRUM, "ends within its WAV header"},
    {PRIVATE SPECTRUM "=./mpd.fifo", "./mpd.fifo: No such file"},
    {PRIVATE SPECTRUM "=/dev/null", "/dev/null: it is neither a FIFO nor a file"},
};

START_TEST(a_failure_says_what_to_do)
{
    Pty *pty = tempdir_play(failures[_i].command);

    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert_uint_eq(pty_count_sent(pty, failures[_i].advice), 1);
    pty_assert_ends(pty, 1);
}

START_TEST(a_pipe_or_a_file_plays_at_its_own_pace_and_then_falls_silent)
{
    save_tone("tone.wav", 1000, -20, 1);

    Pty *pty = show_value(
        tempdir_play(_i ? PRIVATE "cat tone.wav | " SPECTRUM : PRIVATE SPECTRUM " <tone.wav"),
        "-20 dB");

    pty_wait_for(pty, "silent");
    pty_quit(pty);
}

START_TEST(a_file_and_a_pipe_print_the_same_frame)
{
    save_tone("low.wav", 100, -20, 1);
    save_tone("high.wav", 5000, -20, 1);
    tempdir_output(PRIVATE "frame() { " SPECTRUM " --print --seed 1 --seconds 0.8; }; "
                           "frame <low.wav >file && cat low.wav | frame >pipe && cmp file pipe && "
                           "frame <high.wav >other && ! cmp file other");
}

START_TEST(a_file_may_be_named_and_raw_sound_may_have_a_format)
{
    save_tone("tone.wav", 100, -20, 1);
    tempdir_output(PRIVATE "frame() { " SPECTRUM "$1 --print --seed 1 --seconds 0.8; }; "
                           "tail -c +45 tone.wav >raw && frame <tone.wav >wanted && "
                           "frame '=~/tone.wav' | cmp - wanted && "
                           "frame =22050:f:1 <raw | cmp - wanted && "
                           "frame =./raw:22050:f:1 | cmp - wanted && ! frame <raw | cmp - wanted");
}

START_TEST(sound_in_config_is_recorded_only_while_a_scene_follows_it)
{
    char command[1024];

    sound_server_start();
    tempdir_write("cinders/config.ini", "follow = sound\n");
    snprintf(command, sizeof command, PRIVATE "XDG_CONFIG_HOME=$PWD exec %s system spectrum",
             programs[_i]);

    Pty *pty = show_value(tempdir_play(command), "% memory");

    ck_assert(records_from(""));
    pty_type(pty, "n");
    assert_hears(pty, "speakers");
    pty_type(pty, "n");
    PTY_WAIT_UNTIL(pty, records_from(""));
    tempdir_quit(pty, "q");
}

void add_tests(TCase *tests)
{
    const TTest *const with_server[] = {
        what_is_played_moves_the_scene_and_the_microphone_does_not,
        what_was_played_during_ctrl_z_is_not_replayed,
        the_recorder_dies_with_cinders_even_by_kill_9,
        with_a_command_it_hears_the_machine_and_leaves_the_input_alone,
        when_the_last_output_goes_it_waits_for_another,
        when_the_output_goes_it_takes_the_one_that_stands_in,
        with_no_output_it_waits_and_no_name_passes_for_a_monitor,
        it_follows_the_default_output,
        it_does_not_follow_the_default_source,
        another_program_cannot_make_it_hear_the_microphone,
        the_microphone_is_not_kept_open_during_ctrl_z,
        a_default_source_in_the_environment_or_client_conf_is_not_used,
        it_survives_a_restart_of_the_server,
        a_server_that_hangs_holds_up_neither_keys_nor_printing,
        a_named_microphone_is_heard_and_the_input_is_left_alone,
        no_other_device_stands_in_for_a_named_one,
        an_unknown_device_is_an_error,
        a_name_with_colons_is_not_taken_for_a_format,
        silence_from_the_start_is_explained_until_sound_comes,
        a_recorder_that_is_killed_is_an_error,
        sound_in_config_is_recorded_only_while_a_scene_follows_it,
    };

    tempdir_add(tests);
    for (size_t i = 0; i < COUNT_OF(with_server); i++)
        tcase_add_loop_test(tests, with_server[i], 0, CLIENTS);
    tcase_add_test(tests, libpulse_is_loaded_only_to_record);
    tcase_add_loop_test(tests, a_failure_says_what_to_do, 0, sizeof failures / sizeof *failures);
    tcase_add_loop_test(tests, a_pipe_or_a_file_plays_at_its_own_pace_and_then_falls_silent, 0, 2);
    tcase_add_test(tests, a_file_and_a_pipe_print_the_same_frame);
    tcase_add_test(tests, a_file_may_be_named_and_raw_sound_may_have_a_format);
}
