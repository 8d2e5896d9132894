/* Starts a program as a shell would: as the foreground job of a terminal, under a parent that
 * forwards SIGHUP. Without such a parent, the system would not let Ctrl-Z stop the program. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t shell, pid;
    int reports;
    bool stopped, ended;
    int status; /* once ended: the exit status, or minus the signal that killed it */
} Job;

/* Restores the default signal handling. Ignored and blocked signals are inherited, and a service
 * manager or script often leaves some that way. */
void job_reset_signals(void);

/* `settings` are NAME=VALUE, or NAME to unset it; they are the whole environment. */
Job job_start(const char *const *argv, const char *const *settings, int terminal, int input);

/* Brings `stopped`, `ended` and `status` up to date. Never blocks. */
void job_update(Job *job);

/* Kills the job if it is still running. */
void job_finish(Job *job);
