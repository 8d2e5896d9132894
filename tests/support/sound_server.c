/* A real PulseAudio server, on a socket in the test's working directory. */
#include "support/sound_server.h"

#include "support/tempdir.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* mk/sound.mk unpacks the server here. */
#define UNPACKED "'" SOURCE_DIR "'/build/sysroot/pulseaudio/usr"

#define SERVER                                                                                \
    PRIVATE "PATH=" UNPACKED "/bin:$PATH; export LD_LIBRARY_PATH=$(printf %s: " UNPACKED      \
            "/lib/*-linux-* " UNPACKED "/lib/*/pulseaudio " UNPACKED "/lib/pulse*/modules); " \
            "exec pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no "        \
            "--realtime=no --high-priority=no --log-level=debug --log-target=stderr 2>log "   \
            "-L 'module-null-sink sink_name=speakers norewinds=1' "                           \
            "-L 'module-sine-source source_name=microphone' -L module-stream-restore "        \
            "-L \"module-native-protocol-unix auth-anonymous=1 socket=$PWD/socket\""

pid_t run_in_background(const char *command)
{
    const pid_t pid = fork();

    if (pid == 0) {
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return pid;
}

pid_t sound_server_start(void)
{
    const pid_t server = run_in_background(SERVER);

    while (tempdir_run(PRIVATE "pactl set-default-source microphone").status != 0)
        ck_assert_msg(waitpid(server, NULL, WNOHANG) == 0, "pulseaudio has ended");
    return server;
}
