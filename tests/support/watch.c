/* Runs `cinders SCENE -- bash script`. */
#include "support/watch.h"

#include "os/ready.h"

bool watch_is_playing(Pty *pty)
{
    return pty_mode(pty, 1049) && screen_lit_cells(pty_screen(pty)) > 0;
}

static void write_script(const char *script)
{
    Buffer text = {0};

    buffer_format(&text, HOLD "%s", script);
    tempdir_write("script", text.bytes);
    buffer_free(&text);
}

Pty *watch_at_prompt(int shell, const char *script)
{
    const char *const *const shells[] = {WORDS("bash", "--norc", "-i"), WORDS("zsh", "-f", "-i"),
                                         WORDS("dash", "-i")};
    Pty *pty = pty_start(&(PtyOptions){.argv = shells[shell], .environment = WORDS("PS1=ready> ")});

    write_script(script);
    pty_wait_for(pty, "ready>");
    return pty;
}

Pty *watch_from(const char *outer, const char *script)
{
    write_script(script);
    return pty_start(
        &(PtyOptions){.argv = WORDS("sh", "-c", outer, "sh", (CINDERS_PATH), "fountain", "--fps",
                                    "10", "--", "bash", "script")});
}

Pty *watch(const char *script)
{
    return watch_from("exec \"$@\"", script);
}

void watch_wait_for_line(Pty *pty, const char *text)
{
    PTY_WAIT_UNTIL(pty, watch_is_playing(pty) && strstr(screen_row(pty_screen(pty), 23), text));
}

void watch_wait_for_view(Pty *pty, const char *text)
{
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, 1049) && pty_shows(pty, text));
}

void watch_wait_for_answers(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[5n") > 0 && !ready_to_read(pty_device(pty), 0));
}

void watch_release(void)
{
    tempdir_write("go", "");
}

void watch_check_ending(Pty *pty, int status, const char *screen)
{
    ck_assert_int_eq(pty_wait_for_exit(pty), status);

    const char *text = screen_text(pty_screen(pty));

    ck_assert_msg(strstr(text, screen), "the screen shows:\n%s", text);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}
