/* Reads and writes all of a small file at once. */
#include "os/whole_file.h"

#include "os/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool read_all(int descriptor, Buffer *contents)
{
    char chunk[BUFSIZ];
    ssize_t length = 0;

    do {
        length = pread(descriptor, chunk, sizeof chunk, (off_t)contents->length);
        if (length < 0)
            return false;
        buffer_add(contents, chunk, (size_t)length);
    } while (length > 0 && !contents->failed);
    errno = ENOMEM;
    return !contents->failed;
}

bool whole_file_read(const char *path, Buffer *contents, Error *error)
{
    if (!path_check_regular(path, error))
        return false;

    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool read = (descriptor < 0 ? errno == ENOENT : read_all(descriptor, contents)) ||
                      error_set(error, "%.300s: cannot read it: %s", path, strerror(errno));

    if (descriptor >= 0)
        close(descriptor);
    return read;
}

static bool write_all(int descriptor, const Buffer *contents)
{
    for (size_t done = 0; done < contents->length;) {
        const ssize_t length =
            pwrite(descriptor, contents->bytes + done, contents->length - done, (off_t)done);

        if (length < 0)
            return false;
        done += (size_t)length;
    }
    return true;
}

/* If the write fails, the old contents are written back. They fit in the space that the file
 * already has, so a full disk cannot prevent that. A file size limit can, but only beyond the part
 * that was changed. */
static bool overwrite(int descriptor, const Buffer *contents, bool syncs)
{
    Buffer old = {0};
    const bool known = read_all(descriptor, &old);
    const bool written = known && write_all(descriptor, contents) &&
                         (!syncs || fsync(descriptor) == 0) &&
                         ftruncate(descriptor, (off_t)contents->length) == 0;
    const int cause = errno;

    if (known && !written && ftruncate(descriptor, (off_t)old.length) == 0)
        write_all(descriptor, &old);
    buffer_free(&old);
    errno = cause;
    return written && (!syncs || fsync(descriptor) == 0);
}

static sigset_t hold_signals(void)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

bool whole_file_rewrite(int descriptor, const Buffer *contents)
{
    const sigset_t before = hold_signals();
    const bool written = overwrite(descriptor, contents, false);

    sigprocmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool whole_file_save(const char *path, const Buffer *contents, Error *error)
{
    const sigset_t before = hold_signals();
    const bool is_new = access(path, F_OK) != 0;
    const int descriptor = open(path, O_RDWR | O_CLOEXEC | (is_new ? O_CREAT : 0), 0666);
    const bool saved = (descriptor >= 0 && overwrite(descriptor, contents, true)) ||
                       error_set(error, "%.300s: cannot write it: %s", path, strerror(errno));

    if (descriptor >= 0) {
        char made[PATH_MAX];

        close(descriptor);
        if (!saved && is_new && path_resolve(path, made))
            unlink(made);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return saved;
}
