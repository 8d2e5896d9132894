/* A frame allocates nothing. Calls are counted by AddressSanitizer's hook where it is at work, and
 * else in front of glibc's allocator; with neither there is nothing to test. */
#include "scenefile/builtin.h"

#include "support/player_fixture.h"
#include "support/suite.h"

#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#endif

#if defined(SANITIZED) || defined(__GLIBC__)
static volatile size_t allocations;

#ifdef SANITIZED
void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    (void)memory;
    (void)size;
    allocations++;
}
#else
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    allocations++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    allocations++;
    return __libc_realloc(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    allocations++;
    return __libc_memalign(alignment, size);
}
#endif

START_TEST(playing_a_scene_allocates_nothing)
{
    const View view = fixture_view(60, 20);
    Player *player = fixture_open_seeded(&view, builtin_scenes[_i].text, 1);
    const size_t after_opening = allocations;

    for (int frame = 0; frame < 16; frame++) {
        const Levels levels = levels_all_at((float)(frame % 3) / 2);

        fixture_frame(player, 0.25);
        player_point(player, (ScreenPoint){(float)frame, 10});
        player_act(player, (Act)(frame % (ACT_BEAT + 1)));
        player_set_levels(player, frame % 8 < 3 ? NULL : &levels);
    }
    const size_t in_frames = allocations - after_opening;

    ck_assert_uint_gt(after_opening, 0);
    ck_assert_msg(in_frames == 0, "%s allocates %zu times", builtin_scenes[_i].name, in_frames);
    player_close(player);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, playing_a_scene_allocates_nothing, 0, (int)builtin_scene_count);
}
#else
void add_tests(TCase *tests)
{
    (void)tests;
}
#endif
