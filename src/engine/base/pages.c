/* Returns unused memory to the system without freeing it. */
#include "base/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_release(void *memory, size_t bytes)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t before = (page - (uintptr_t)memory % page) % page;

    if (memory && bytes >= before + page)
        madvise((char *)memory + before, (bytes - before) / page * page, MADV_DONTNEED);
}
