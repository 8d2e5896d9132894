/* Writes to standard output and standard error while no scene is on the terminal. */
#include "os/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool output_finish(Buffer *out, Error *error)
{
    bool written = !out->failed || error_out_of_memory(error);

    if (written && out->length &&
        (fwrite(out->bytes, out->length, 1, stdout) != 1 || fflush(stdout) != 0))
        written = error_set(error, "standard output: %s", strerror(errno));
    buffer_free(out);
    return written;
}

void output_warn(const char *message)
{
    fprintf(stderr, "cinders: %s\n", message);
}
