/* hook.bash, hook.zsh and hook.fish, less their comments, as the build embeds them. Each expects
 * _cinders_idle, in seconds, and the array _cinders_command. */
#pragma once

extern const char *const hook_script_bash;
extern const char *const hook_script_zsh;
extern const char *const hook_script_fish;
