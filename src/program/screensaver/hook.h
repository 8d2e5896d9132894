/* What --hook prints: lines for tmux, screen or a shell that start the screensaver when idle. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { HOOK_TMUX, HOOK_SCREEN, HOOK_ZSH, HOOK_BASH, HOOK_FISH } HookHost;

typedef struct {
    HookHost host;
    unsigned idle_seconds; /* at least 1 */
    const char *program;   /* argv[0]; a relative path is made absolute */
    /* The rest of the command line, without --hook and --idle. It follows --screensaver, or
     * --blanker for screen. Paths must be absolute, because the hook runs in another directory. */
    const char *const *arguments;
    size_t argument_count;
} Hook;

/* Adds the lines to `out`. Fails if the host has no way to take these arguments. */
bool hook_write(const Hook *hook, Buffer *out, Error *error);

/* The text of hook.bash, hook.zsh and hook.fish, which the build embeds without comments. Each
 * expects _cinders_idle, in seconds, and the array _cinders_command. */
extern const char *const hook_script_bash;
extern const char *const hook_script_zsh;
extern const char *const hook_script_fish;
