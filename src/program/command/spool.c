/* A command's output while it cannot be shown, kept on disk. */
#include "command/spool.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool spool_open(Spool *spool)
{
    const char *folder = getenv("TMPDIR");
    Buffer path = {0};

    /* Not /tmp, which is often held in memory. */
    buffer_format(&path, "%s/cinders-XXXXXX", folder && *folder ? folder : "/var/tmp");
    *spool = (Spool){.file = path.failed ? -1 : mkstemp(path.bytes)};
    if (spool->file >= 0)
        unlink(path.bytes);
    buffer_free(&path);
    return spool->file >= 0;
}

bool spool_save(Spool *spool, const char *bytes, size_t length)
{
    const ssize_t result = write(spool->file, bytes, length);
    const size_t written = result > 0 ? (size_t)result : 0;

    spool->saved += (off_t)written;
    spool->overflow_length = length - written;
    memcpy(spool->overflow, bytes + written, spool->overflow_length);
    return written == length;
}

off_t spool_backlog(const Spool *spool)
{
    return spool->saved - spool->taken + (off_t)spool->overflow_length;
}

size_t spool_take(Spool *spool, char bytes[SPOOL_CHUNK])
{
    const ssize_t count = pread(spool->file, bytes, SPOOL_CHUNK, spool->taken);

    if (count > 0) {
        spool->taken += count;
        return (size_t)count;
    }

    const size_t length = spool->overflow_length;

    memcpy(bytes, spool->overflow, length);
    close(spool->file);
    *spool = (Spool){.file = -1};
    return length;
}
