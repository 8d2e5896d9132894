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

static bool explain(const Draft *draft, Error *error)
{
    return error_set(error, "%s: cannot write it: %s", draft->name, strerror(errno));
}

static mode_t mode_for_new_file(void)
{
    const mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

static int open_temporary(Draft *draft, mode_t mode)
{
    const char *slash = strrchr(draft->target, '/');
    const int folder_length = slash ? (int)(slash + 1 - draft->target) : 0;

    snprintf(draft->temporary, sizeof draft->temporary, "%.*s.cinders-XXXXXX", folder_length,
             draft->target);

    const int descriptor = mkstemp(draft->temporary);

    if (descriptor >= 0)
        fchmod(descriptor, mode);
    return descriptor;
}

bool draft_open(Draft *draft, const char *name, Error *error)
{
    struct stat old;
    const bool exists = stat(name, &old) == 0;

    *draft = (Draft){.name = name, .descriptor = -1};
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an error like any other */
    if (!realpath(name, draft->target))
        snprintf(draft->target, sizeof draft->target, "%s", name);
    if (strcmp(name, "-") == 0)
        draft->descriptor = dup(STDOUT_FILENO);
    else if (!exists)
        draft->descriptor = open_temporary(draft, mode_for_new_file());
    else if (!S_ISREG(old.st_mode))
        draft->descriptor = open(name, O_WRONLY | O_NOCTTY);
    else if (access(name, W_OK) == 0)
        draft->descriptor = open_temporary(draft, old.st_mode & 0777);
    return draft->descriptor >= 0 || explain(draft, error);
}

bool draft_write(Draft *draft, const char *bytes, size_t length, Error *error)
{
    while (length > 0) {
        const ssize_t written = write(draft->descriptor, bytes, length);

        if (written < 0)
            return explain(draft, error);
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

bool draft_keep(Draft *draft, Error *error)
{
    if (*draft->temporary &&
        (fsync(draft->descriptor) != 0 || rename(draft->temporary, draft->target) != 0)) {
        explain(draft, error);
        draft_discard(draft);
        return false;
    }
    close(draft->descriptor);
    return true;
}

void draft_discard(Draft *draft)
{
    close(draft->descriptor);
    if (*draft->temporary)
        unlink(draft->temporary);
}
