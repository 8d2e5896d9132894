/* --follow sound, from pipes and files, and from a real PulseAudio on a socket of the test's own.
 */
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"
#include "support/track.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Nothing may find the user's own server or bus. */
#define PRIVATE                                                                   \
    "export HOME=$PWD XDG_RUNTIME_DIR=$PWD PULSE_RUNTIME_PATH=$PWD/run "          \
    "PULSE_SERVER=unix:$PWD/socket DBUS_SESSION_BUS_ADDRESS=unix:path=$PWD/none " \
    "DBUS_SYSTEM_BUS_ADDRESS=unix:path=$PWD/none; "

/* The default source stands for a microphone, and always has a loud tone. */
#define SERVER                                                                         \
    PRIVATE "exec pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no " \
            "--realtime=no --high-priority=no --log-target=file:log "                  \
            "-L 'module-null-sink sink_name=speakers norewinds=1' "                    \
            "-L 'module-sine-source source_name=microphone' "                          \
            "-L \"module-native-protocol-unix auth-anonymous=1 socket=$PWD/socket\""

#define SPECTRUM CINDERS_PATH " spectrum --follow sound --colors mono"
#define PAPLAY PRIVATE "paplay --latency-msec=100 "

/* Check ends whatever a test leaves in its process group. */
static pid_t run_in_background(const char *command)
{
    const pid_t pid = fork();

    if (pid == 0) {
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return pid;
}

static pid_t start_server(void)
{
    const pid_t server = run_in_background(SERVER);

    while (tempdir_run(PRIVATE "pactl set-default-source microphone").status != 0)
        ck_assert_msg(waitpid(server, NULL, WNOHANG) == 0, "pulseaudio has ended");
    return server;
}

static void save_tone(const char *path, double hertz, double decibels, double seconds)
{
    Track track = track_silence(seconds + 0.2, 22050);

    track_add_tone(&track, (Tone){hertz, sqrt(2), .to = seconds});
    track_amplify(&track, decibels);
    track_save(&track, path);
    track_free(&track);
}

static Pty *play_with_value(const char *command, const char *value)
{
    Pty *pty = tempdir_play(command);

    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049));
    pty_type(pty, "i");
    pty_wait_for(pty, value);
    return pty;
}

/* Of 20 columns from `left`, well above the baseline and below what `i` shows. */
static size_t lit_cells(Pty *pty, size_t left)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    size_t count = 0;

    for (size_t row = 14; row < 18; row++)
        for (size_t col = left; col < left + 20; col++)
            count += grid->cells[row * grid->cols + col].glyph > ' ';
    return count;
}

static pid_t parec_of(const Pty *pty)
{
    return (pid_t)strtol(tempdir_output("pgrep -x -P %d parec", (int)pty_pid(pty)), NULL, 10);
}

/* An orphan may stay a zombie, where the first process reaps none. */
static bool is_running(pid_t pid)
{
    return strpbrk(tempdir_output("ps -o state= -p %d || true", (int)pid), "RSDT");
}

START_TEST(what_is_played_moves_the_scene_and_the_microphone_does_not)
{
    start_server();
    save_tone("low.wav", 100, -20, 30);

    Pty *pty = play_with_value(PRIVATE "exec " SPECTRUM, "silent");
    const pid_t parec = parec_of(pty);

    PTY_WAIT_UNTIL(pty, lit_cells(pty, 0) == 0 && lit_cells(pty, 60) == 0);

    const pid_t player = run_in_background(PRIVATE "exec paplay --latency-msec=100 low.wav");

    PTY_WAIT_UNTIL(pty, pty_shows(pty, " dB") && lit_cells(pty, 0) > 12 && !lit_cells(pty, 60));
    kill(player, SIGTERM);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "silent") && lit_cells(pty, 0) == 0);
    pty_quit(pty);
    ck_assert(!is_running(parec));
}

START_TEST(what_was_played_during_ctrl_z_is_not_replayed)
{
    start_server();
    save_tone("old.wav", 5000, -10, 1);
    save_tone("new.wav", 1000, -30, 30);

    Pty *pty = play_with_value(PRIVATE "exec " SPECTRUM, "silent");

    run_in_background(PAPLAY "new.wav");
    pty_wait_for(pty, "-30 dB");
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    tempdir_output(PAPLAY "old.wav && pactl -- set-source-volume speakers.monitor -10dB");
    pty_signal(pty, SIGCONT);
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "-40 dB") || lit_cells(pty, 60) > 0);
    ck_assert_uint_eq(lit_cells(pty, 60), 0);
    pty_quit(pty);
}

/* With the server stopped, parec has nothing to write, and no failed write to end it. */
START_TEST(parec_dies_with_cinders_even_by_kill_9)
{
    const pid_t server = start_server();
    Pty *pty = play_with_value(PRIVATE "exec " SPECTRUM, "silent");
    const pid_t parec = parec_of(pty);

    ck_assert(is_running(parec));
    kill(server, SIGSTOP);
    pty_signal(pty, SIGKILL);
    PTY_WAIT_UNTIL(pty, !is_running(parec));
    pty_close(pty);
}

START_TEST(with_a_command_it_hears_the_machine_and_leaves_the_input_alone)
{
    start_server();
    save_tone("tone.wav", 1000, -20, 30);
    tempdir_write("input", "for the command\n");
    tempdir_write("script", "until [ -e go ]; do sleep 0.05; done; cat");
    run_in_background(PAPLAY "tone.wav");

    Pty *pty = tempdir_play(PRIVATE "exec " SPECTRUM " -- sh script <input");

    PTY_WAIT_UNTIL(pty, lit_cells(pty, 35) > 12 && !lit_cells(pty, 0) && !lit_cells(pty, 60));
    tempdir_write("go", "");
    pty_wait_for(pty, "for the command");
    pty_assert_ends(pty, 0);
}

START_TEST(a_server_that_goes_away_is_an_error)
{
    const pid_t server = start_server();
    Pty *pty = play_with_value(PRIVATE "exec " SPECTRUM, "silent");

    kill(server, SIGKILL);
    pty_wait_for(pty, "cinders: --follow sound: parec says");
    pty_assert_ends(pty, 1);
}

static const struct {
    const char *command, *advice;
} failures[] = {
    {PRIVATE SPECTRUM, "start PulseAudio or pipewire-pulse, or pipe sound in: ffmpeg"},
    {PRIVATE "PATH=$PWD " SPECTRUM, "install pulseaudio-utils, or pipe sound in: ffmpeg"},
    {PRIVATE "printf 'ID3\\4 and then a song' | " SPECTRUM,
     "MP3; pipe it through a decoder: ffmpeg"},
    {PRIVATE "printf 'RIFF....WAVEfmt ' | " SPECTRUM, "ends within its WAV header"},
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

    Pty *pty = play_with_value(
        _i ? PRIVATE "cat tone.wav | " SPECTRUM : PRIVATE SPECTRUM " <tone.wav", "-20 dB");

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

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, what_is_played_moves_the_scene_and_the_microphone_does_not);
    tcase_add_test(tests, what_was_played_during_ctrl_z_is_not_replayed);
    tcase_add_test(tests, parec_dies_with_cinders_even_by_kill_9);
    tcase_add_test(tests, with_a_command_it_hears_the_machine_and_leaves_the_input_alone);
    tcase_add_test(tests, a_server_that_goes_away_is_an_error);
    tcase_add_loop_test(tests, a_failure_says_what_to_do, 0, sizeof failures / sizeof *failures);
    tcase_add_loop_test(tests, a_pipe_or_a_file_plays_at_its_own_pace_and_then_falls_silent, 0, 2);
    tcase_add_test(tests, a_file_and_a_pipe_print_the_same_frame);
}
