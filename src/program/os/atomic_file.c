/* Writes a file under a temporary name, and renames it when it is complete. */
#include "os/atomic_file.h"

#include "os/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *volatile unfinished;

static void remove_unfinished(int number)
{
    unlink(unfinished);
    signal(number, SIG_DFL);
    raise(number);
}

static bool is_fatal_by_default(int number)
{
    switch (number) {
    case SIGCHLD:
    case SIGCONT:
    case SIGTSTP:
    case SIGTTIN:
    case SIGTTOU:
    case SIGURG:
    case SIGWINCH:
#ifndef __linux__
    case SIGINFO:
    case SIGIO:
#endif
        return false;
    default:
        return true;
    }
}

/* Installs or removes the handler that deletes the temporary file. Signals that are ignored, as
 * under nohup, or that have another handler are left alone. */
static void handle_fatal_signals(bool removes)
{
#ifdef SIGRTMAX
    const int last = SIGRTMAX;
#else
    const int last = NSIG - 1;
#endif

    for (int number = 1; number <= last; number++) {
        struct sigaction action;

        if (is_fatal_by_default(number) && sigaction(number, NULL, &action) == 0 &&
            action.sa_handler == (removes ? SIG_DFL : remove_unfinished))
            signal(number, removes ? remove_unfinished : SIG_DFL);
    }
}

static void stop_guarding(void)
{
    handle_fatal_signals(false);
    unfinished = NULL;
}

static bool report_errno(const AtomicFile *atomic, Error *error)
{
    return error_set(error, "%s: cannot write it: %s", atomic->name, strerror(errno));
}

static mode_t mode_for_new_file(void)
{
    const mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

/* Only root may change a file's owner, but any user may set one of their own groups. */
static bool copy_owner(int descriptor, const struct stat *old)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
}

/* `old` is the file to be replaced, or NULL. */
static int open_temporary(AtomicFile *atomic, const struct stat *old)
{
    const int folder_length = (int)(strrchr(atomic->target, '/') - atomic->target);

    snprintf(atomic->temporary, sizeof atomic->temporary, "%.*s/.cinders-XXXXXX", folder_length,
             atomic->target);
    unfinished = atomic->temporary;
    handle_fatal_signals(true);

    const int descriptor = mkstemp(atomic->temporary);

    if (descriptor < 0)
        return -1;
    if (old)
        copy_owner(descriptor, old);
    fchmod(descriptor, old ? old->st_mode & 0777 : mode_for_new_file());
    return descriptor;
}

static int named_descriptor(const char *name)
{
    char target[PATH_MAX];

    return path_resolve(name, target) ? path_descriptor(target) : -1;
}

/* Returns the descriptor of this process that `name` refers to, or -1. Opening the name again would
 * lose the file offset, and the append mode of the shell's >>. */
static int own_descriptor(const char *name)
{
    const int named = named_descriptor(name);

    if (strcmp(name, "-") == 0)
        return STDOUT_FILENO;
    if (named >= 0 && path_is_open_as(name, named))
        return named;
    if (path_is_open_as(name, STDOUT_FILENO))
        return STDOUT_FILENO;
    return path_is_open_as(name, STDERR_FILENO) ? STDERR_FILENO : -1;
}

bool atomic_file_would_replace(const char *name)
{
    struct stat file;

    return stat(name, &file) == 0 && S_ISREG(file.st_mode) && own_descriptor(name) < 0 &&
           named_descriptor(name) < 0;
}

static int open_target(AtomicFile *atomic)
{
    const char *name = atomic->name;
    const int own = own_descriptor(name);
    struct stat old;

    if (own >= 0)
        return dup(own);
    if (!path_resolve(name, atomic->target))
        return -1;
    if (stat(name, &old) != 0)
        return errno == ENOENT ? open_temporary(atomic, NULL) : -1;
    if (!atomic_file_would_replace(name))
        return open(name, O_WRONLY | O_NOCTTY | O_APPEND);
    return access(name, W_OK) == 0 ? open_temporary(atomic, &old) : -1;
}

bool atomic_file_open(AtomicFile *atomic, const char *name, Error *error)
{
    *atomic = (AtomicFile){.name = name};
    atomic->descriptor = open_target(atomic);
    if (atomic->descriptor >= 0)
        return true;
    report_errno(atomic, error);
    stop_guarding();
    return false;
}

bool atomic_file_write(AtomicFile *atomic, const char *bytes, size_t length, Error *error)
{
    while (length > 0) {
        const ssize_t written = write(atomic->descriptor, bytes, length);

        if (written < 0)
            return report_errno(atomic, error);
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

bool atomic_file_commit(AtomicFile *atomic, Error *error)
{
    if (*atomic->temporary &&
        (fsync(atomic->descriptor) != 0 || rename(atomic->temporary, atomic->target) != 0)) {
        report_errno(atomic, error);
        atomic_file_discard(atomic);
        return false;
    }
    close(atomic->descriptor);
    stop_guarding();
    return true;
}

void atomic_file_discard(AtomicFile *atomic)
{
    close(atomic->descriptor);
    if (*atomic->temporary)
        unlink(atomic->temporary);
    stop_guarding();
}
