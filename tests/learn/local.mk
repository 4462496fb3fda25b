# The course.
check_PROGRAMS += tests/learn/glicko_test
