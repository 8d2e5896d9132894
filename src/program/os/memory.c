/* How the C library is to treat freed memory. */
#include "os/memory.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { LARGE_BYTES = 64 * 1024 };

/* Left alone, glibc raises this threshold to the largest block that has been freed. The next
 * scene's pools then come from the heap, where calloc touches every page and none is given back.
 * Other C libraries keep theirs. */
void memory_give_back_freed(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
#endif
}
