/* A file that is written whole or not at all. */
#include "os/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool explain(const AtomicFile *atomic, Error *error)
{
    return error_set(error, "%s: cannot write it: %s", atomic->name, strerror(errno));
}

static mode_t mode_for_new_file(void)
{
    const mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

static int open_temporary(AtomicFile *atomic, mode_t mode)
{
    const char *slash = strrchr(atomic->target, '/');
    const int folder_length = slash ? (int)(slash + 1 - atomic->target) : 0;

    snprintf(atomic->temporary, sizeof atomic->temporary, "%.*s.cinders-XXXXXX", folder_length,
             atomic->target);

    const int descriptor = mkstemp(atomic->temporary);

    if (descriptor >= 0)
        fchmod(descriptor, mode);
    return descriptor;
}

bool atomic_file_open(AtomicFile *atomic, const char *name, Error *error)
{
    struct stat old;
    const bool exists = stat(name, &old) == 0;

    *atomic = (AtomicFile){.name = name, .descriptor = -1};
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an error like any other */
    if (!realpath(name, atomic->target))
        snprintf(atomic->target, sizeof atomic->target, "%s", name);
    if (strcmp(name, "-") == 0)
        atomic->descriptor = dup(STDOUT_FILENO);
    else if (!exists)
        atomic->descriptor = open_temporary(atomic, mode_for_new_file());
    else if (!S_ISREG(old.st_mode))
        atomic->descriptor = open(name, O_WRONLY | O_NOCTTY);
    else if (access(name, W_OK) == 0)
        atomic->descriptor = open_temporary(atomic, old.st_mode & 0777);
    return atomic->descriptor >= 0 || explain(atomic, error);
}

bool atomic_file_write(AtomicFile *atomic, const char *bytes, size_t length, Error *error)
{
    while (length > 0) {
        const ssize_t written = write(atomic->descriptor, bytes, length);

        if (written < 0)
            return explain(atomic, error);
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

bool atomic_file_commit(AtomicFile *atomic, Error *error)
{
    if (*atomic->temporary &&
        (fsync(atomic->descriptor) != 0 || rename(atomic->temporary, atomic->target) != 0)) {
        explain(atomic, error);
        atomic_file_discard(atomic);
        return false;
    }
    close(atomic->descriptor);
    return true;
}

void atomic_file_discard(AtomicFile *atomic)
{
    close(atomic->descriptor);
    if (*atomic->temporary)
        unlink(atomic->temporary);
}
