#include "worker/pipeline.h"

#include <stdatomic.h>
#include <time.h>

#include "support/test.h"

enum {
    ITEMS = 1000,
    FEW = 100,
    JOBS = 2,
};

/* An item is its own flag, set when it has been worked on. */
struct stream {
    bool items[ITEMS];
    atomic_size_t taken;
    size_t taken_meanwhile; /* by the end of the first item's work */
    size_t delivered, in_order;
};

static void *take(void *context)
{
    struct stream *stream = context;
    return stream->taken < ITEMS ? &stream->items[stream->taken++] : NULL;
}

/* The first item lasts for as long as others are being taken. */
static void work(void *item, void *context)
{
    struct stream *stream = context;
    while (item == stream->items && stream->taken_meanwhile < stream->taken) {
        stream->taken_meanwhile = stream->taken;
        nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    }
    *(bool *)item = true;
}

static void deliver(void *item, void *context)
{
    struct stream *stream = context;
    stream->in_order += item == &stream->items[stream->delivered++] && *(bool *)item;
}

static bool never_ready(void *context)
{
    (void)context;
    return false;
}

TEST(few_items_pile_up_behind_a_slow_one_and_all_come_in_order)
{
    struct stream stream = {0};
    pipeline_run(&(struct pipeline){take, work, deliver, &stream, never_ready, NULL}, JOBS);
    assert_in_range(stream.taken_meanwhile, 1, FEW);
    assert_int_equal(stream.delivered, ITEMS);
    assert_int_equal(stream.in_order, ITEMS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_items_pile_up_behind_a_slow_one_and_all_come_in_order),
    };
    return RUN_TESTS(tests);
}
