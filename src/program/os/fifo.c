/* Reads a named FIFO, whose writers come and go. */
#include "os/fifo.h"

#include "os/paths.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#ifdef F_KINFO
#include <sys/user.h>
#endif

/* For an unnamed pipe, the result may not be a real path. */
static bool find_path(int descriptor, char buffer[PATH_MAX])
{
#if defined F_GETPATH /* macOS */
    return fcntl(descriptor, F_GETPATH, buffer) == 0;
#elif defined F_KINFO /* FreeBSD */
    struct kinfo_file file = {.kf_structsize = sizeof file};

    return fcntl(descriptor, F_KINFO, &file) == 0 &&
           snprintf(buffer, PATH_MAX, "%s", file.kf_path) > 0;
#else
    char entry[32];

    snprintf(entry, sizeof entry, "/proc/self/fd/%d", descriptor);

    const ssize_t length = readlink(entry, buffer, PATH_MAX - 1);

    buffer[length > 0 ? length : 0] = '\0';
    return length > 0;
#endif
}

/* Opens the FIFO again, because O_NONBLOCK on the old descriptor would affect the shell too. Only a
 * FIFO is opened, because anyone can put a link to a device in /tmp. */
static bool reopen(int descriptor, const char *path)
{
    struct stat file;

    if (lstat(path, &file) != 0 || !S_ISFIFO(file.st_mode))
        return false;

    const int flags = fcntl(descriptor, F_GETFD);
    const int fresh = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);

    if (fresh < 0)
        return false;

    const bool replaced = dup2(fresh, descriptor) >= 0 && fcntl(descriptor, F_SETFD, flags) == 0;

    close(fresh);
    return replaced;
}

bool fifo_adopt(int descriptor, char path[PATH_MAX])
{
    return find_path(descriptor, path) && path_is_open_as(path, descriptor) &&
           reopen(descriptor, path);
}

void fifo_renew(int descriptor, const char *path)
{
    if (!path_is_open_as(path, descriptor))
        reopen(descriptor, path);
}
