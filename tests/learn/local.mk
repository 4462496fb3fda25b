# The course.
check_PROGRAMS += tests/learn/drill_judge_test
check_PROGRAMS += tests/learn/drill_test
check_PROGRAMS += tests/learn/glicko_test
check_PROGRAMS += tests/learn/review_test
check_PROGRAMS += tests/learn/schedule_test
check_PROGRAMS += tests/learn/lesson_test
tests_learn_lesson_test_SOURCES = tests/learn/lesson_test.c
tests_learn_lesson_test_SOURCES += tests/learn/claims.c tests/learn/claims.h
