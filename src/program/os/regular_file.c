/* Keeps the program from opening what might never answer, such as a FIFO or a device. */
#include "os/regular_file.h"

#include "base/prefix.h"

#include <string.h>
#include <sys/stat.h>

static bool is_null_device(const struct stat *file)
{
    struct stat null;

    return S_ISCHR(file->st_mode) && stat("/dev/null", &null) == 0 && file->st_rdev == null.st_rdev;
}

static const char *kind_of(mode_t mode)
{
    if (S_ISDIR(mode))
        return "directory";
    if (S_ISFIFO(mode))
        return "FIFO";
    return S_ISSOCK(mode) ? "socket" : "device";
}

bool regular_file_check(const char *path, Error *error)
{
    struct stat file;

    if (stat(path, &file) != 0 || S_ISREG(file.st_mode) || is_null_device(&file))
        return true;
    return error_set(error, "%.300s: it is a %s; put a regular file in its place", path,
                     kind_of(file.st_mode));
}

bool regular_file_or_pipe(int descriptor)
{
    struct stat file;

    return fstat(descriptor, &file) == 0 &&
           (S_ISFIFO(file.st_mode) || S_ISREG(file.st_mode) || S_ISSOCK(file.st_mode));
}

bool regular_file_is_descriptor(const char *path)
{
    return strcmp(path, "/dev/stdin") == 0 || starts_with(path, "/dev/fd/") ||
           starts_with(path, "/proc/self/fd/");
}
