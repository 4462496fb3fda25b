/* NOLINTNEXTLINE(bugprone-reserved-identifier): asks for pthread_setattr_default_np() */
#define _GNU_SOURCE
#include "worker/thread.h"

#include "support/test.h"

enum {
    SMALL_STACK = 128 * 1024, /* what musl gives */
    DEEP = 2 * 1024 * 1024,
    PAGE = 4096,
};

static void *use_the_stack(void *pages)
{
    volatile char frame[DEEP];
    for (size_t end = DEEP; end > 0; end -= PAGE) {
        frame[end - 1] = 1;
        *(size_t *)pages += (size_t)frame[end - 1];
    }
    return NULL;
}

TEST(a_thread_has_a_deep_stack_where_the_usual_one_is_small)
{
#ifdef __GLIBC__
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    pthread_attr_setstacksize(&usual, SMALL_STACK);
    assert_int_equal(pthread_setattr_default_np(&usual), 0);
    pthread_attr_destroy(&usual);
#endif
    pthread_t thread;
    size_t pages = 0;
    assert_int_equal(thread_start(&thread, use_the_stack, &pages), 0);
    pthread_join(thread, NULL);
    assert_int_equal(pages, DEEP / PAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_has_a_deep_stack_where_the_usual_one_is_small),
    };
    return RUN_TESTS(tests);
}
