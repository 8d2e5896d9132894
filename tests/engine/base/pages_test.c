/* Giving pages back to the system. */
#include "base/pages.h"

#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

START_TEST(only_the_whole_pages_within_the_bytes_are_lost)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *memory = aligned_alloc(page, 4 * page);

    memset(memory, 'x', 4 * page);
    pages_release(memory + 1, page);
    pages_release(memory + page + 1, 3 * page - 2);
    for (size_t i = 0; i < 4 * page; i++)
        if (memory[i] != 'x' && (i / page != 2 || memory[i] != 0))
            ck_abort_msg("byte %zu has changed", i);
#ifdef __linux__
    ck_assert_int_eq(memory[2 * page], 0);
#endif
    free(memory);
}
END_TEST

START_TEST(a_block_that_reuses_memory_is_all_zeros)
{
    const size_t bytes = 5 * (size_t)sysconf(_SC_PAGESIZE) + 7;

    for (int round = 0; round < 3; round++) {
        char *memory = pages_calloc(bytes, 1);

        for (size_t i = 0; i < bytes; i++)
            if (memory[i] != 0)
                ck_abort_msg("byte %zu is not zero", i);
        memset(memory, 'x', bytes);
        free(memory);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_that_reuses_memory_is_all_zeros);
    tcase_add_test(tests, only_the_whole_pages_within_the_bytes_are_lost);
}
