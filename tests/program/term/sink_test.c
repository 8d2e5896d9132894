/* The descriptor that ncurses writes to. */
#include "support/suite.h"

#include "term/sink.h"

#include <sys/resource.h>
#include <unistd.h>

START_TEST(one_write_of_any_size_comes_back_whole_even_if_no_file_may_grow)
{
    static const size_t sizes[] = {0, 1, 1 << 23, 5000};
    Sink *sink = sink_open();
    Buffer text = {0};
    struct rlimit limit;

    ck_assert_ptr_nonnull(sink);
    for (size_t i = 0; text.length < sizes[2]; i++)
        buffer_format(&text, "%zu ", i);
    getrlimit(RLIMIT_FSIZE, &limit);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        Buffer taken = {0};

        /* Only for so long, since each assertion writes to a file. */
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});

        const ssize_t written = write(fileno(sink_stream(sink)), text.bytes, sizes[i]);
        const bool whole = sink_take(sink, &taken);

        setrlimit(RLIMIT_FSIZE, &limit);
        ck_assert(whole && written == (ssize_t)sizes[i] && taken.length == sizes[i]);
        ck_assert(sizes[i] == 0 || memcmp(taken.bytes, text.bytes, sizes[i]) == 0);
        buffer_free(&taken);
    }
    buffer_free(&text);
    sink_close(sink);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_write_of_any_size_comes_back_whole_even_if_no_file_may_grow);
}
