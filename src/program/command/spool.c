/* Stores a command's output on disk until it can be shown. */
#include "command/spool.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LAG_BYTES = 4 * 1024 * 1024 };

bool spool_open(Spool *spool)
{
    const char *folder = getenv("TMPDIR");
    Buffer path = {0};

    /* Not /tmp, which is often held in memory. */
    buffer_format(&path, "%s/cinders-XXXXXX", folder && *folder ? folder : "/var/tmp");
    *spool = (Spool){.file = path.failed ? -1 : mkstemp(path.bytes)};
    if (spool->file >= 0) {
        unlink(path.bytes);
        fcntl(spool->file, F_SETFD, FD_CLOEXEC);
    }
    buffer_free(&path);
    return spool->file >= 0;
}

void spool_save(Spool *spool, const char *bytes, size_t length)
{
    const ssize_t result =
        spool->overflow.length ? 0 : pwrite(spool->file, bytes, length, spool->saved);
    const size_t written = result > 0 ? (size_t)result : 0;

    spool->saved += (off_t)written;
    buffer_add(&spool->overflow, bytes + written, length - written);
}

off_t spool_backlog(const Spool *spool)
{
    return spool->saved - spool->taken + (off_t)spool->overflow.length;
}

void spool_take(Spool *spool, Buffer *out)
{
    char bytes[SPOOL_CHUNK];
    const ssize_t count = pread(spool->file, bytes, sizeof bytes, spool->taken);

    if (count > 0) {
        spool->taken += count;
        buffer_add(out, bytes, (size_t)count);
    } else {
        spool->taken = spool->saved;
        buffer_add(out, spool->overflow.bytes, spool->overflow.length);
        buffer_clear(&spool->overflow);
    }
    if (spool->taken == spool->saved && ftruncate(spool->file, 0) == 0) {
        spool->dropped += spool->saved;
        spool->taken = spool->saved = 0;
    }
}

void spool_catch_up(const Spool *spool, off_t *offset)
{
    struct stat file;

    if (fstat(spool->file, &file) == 0 && spool->dropped + file.st_size - *offset > MOST_LAG_BYTES)
        *offset = spool->dropped + file.st_size - MOST_LAG_BYTES / 2;
}

size_t spool_peek(const Spool *spool, off_t *offset, char *bytes, size_t size)
{
    if (*offset < spool->dropped)
        *offset = spool->dropped;

    const ssize_t count = pread(spool->file, bytes, size, *offset - spool->dropped);

    if (count <= 0)
        return 0;
    *offset += count;
    return (size_t)count;
}
