/* Counts allocations, with AddressSanitizer's hook if that is enabled, and otherwise by wrapping
 * glibc's allocator. The code is in a header because every test would get this malloc if it were in
 * the support library. */
#pragma once

#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#endif

#if defined(SANITIZED) || defined(__GLIBC__)
enum { ALLOCATIONS_ARE_COUNTED = 1 };
#else
enum { ALLOCATIONS_ARE_COUNTED = 0 };
#endif

/* The number of blocks requested, and the bytes not yet freed. The bytes are counted only without a
 * sanitizer, which finds leaks itself. glibc's own statistics are unsuitable: they include a cache
 * of freed blocks, whose size depends on the blocks' addresses. */
static volatile size_t allocations, allocated_bytes;

#ifdef SANITIZED
void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    (void)memory;
    (void)size;
    allocations++;
}
#elif defined(__GLIBC__)
#include <malloc.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *ptr);

static void *count_block(void *block)
{
    allocations++;
    allocated_bytes += malloc_usable_size(block);
    return block;
}

void *malloc(size_t size)
{
    return count_block(__libc_malloc(size));
}

void *calloc(size_t nmemb, size_t size)
{
    return count_block(__libc_calloc(nmemb, size));
}

void *realloc(void *ptr, size_t size)
{
    allocated_bytes -= malloc_usable_size(ptr);
    return count_block(__libc_realloc(ptr, size));
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return count_block(__libc_memalign(alignment, size));
}

void free(void *ptr)
{
    allocated_bytes -= malloc_usable_size(ptr);
    __libc_free(ptr);
}
#endif
