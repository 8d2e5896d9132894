/* Keeps allocated memory that is not in use from being resident. */
#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_release(void *memory, size_t bytes)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t before = (page - (uintptr_t)memory % page) % page;

    if (memory && bytes >= before + page)
        madvise((char *)memory + before, (bytes - before) / page * page, MADV_DONTNEED);
}

void *pages_calloc(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    pages_release(memory, count * size);
    return memory;
}
