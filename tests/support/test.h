/* cmocka, with the headers that it needs first, and the way a test program ends. */
#ifndef GRIDWIT_TESTS_TEST_H
#define GRIDWIT_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* The count of failures is no exit status: 256 of them would pass, and 77 would be a skip. */
#define RUN_TESTS(tests) (cmocka_run_group_tests(tests, NULL, NULL) != 0)

#define assert_contains(haystack, needle) assert_contains_at(haystack, needle, __FILE__, __LINE__)

static inline void assert_contains_at(const char *haystack, const char *needle, const char *file,
                                      int line)
{
    if (!strstr(haystack, needle)) {
        print_error("\"%s\" is not in:\n%s\n", needle, haystack);
        _fail(file, line);
    }
}

#endif
