# make bench runs every benchmark; make bench BENCHES=tests/bench/rules_bench runs one.
BENCHES = $(EXTRA_PROGRAMS)
EXTRA_PROGRAMS =
CLEANFILES = $(EXTRA_PROGRAMS)
tests_libsupport_a_SOURCES += tests/bench/bench.c
tests_libsupport_a_SOURCES += tests/bench/bench.h

EXTRA_PROGRAMS += tests/bench/diagnose_bench
EXTRA_PROGRAMS += tests/bench/drill_bench
EXTRA_PROGRAMS += tests/bench/listing_bench
EXTRA_PROGRAMS += tests/bench/opening_bench
EXTRA_PROGRAMS += tests/bench/papers_bench
EXTRA_PROGRAMS += tests/bench/print_bench
EXTRA_PROGRAMS += tests/bench/pure_bench
EXTRA_PROGRAMS += tests/bench/rules_bench
EXTRA_PROGRAMS += tests/bench/hint_bench
EXTRA_PROGRAMS += tests/bench/host_bench
EXTRA_PROGRAMS += tests/bench/play_bench
EXTRA_PROGRAMS += tests/bench/generate_bench
EXTRA_PROGRAMS += tests/bench/swarm_bench
EXTRA_PROGRAMS += tests/bench/watch_bench
EXTRA_PROGRAMS += tests/bench/wording_bench
EXTRA_PROGRAMS += tests/bench/tuned_bench

bench: gridwit$(EXEEXT) $(pkglibexec_PROGRAMS) $(BENCHES)
	@$(AM_TESTS_ENVIRONMENT) for bench in $(BENCHES); do ./$$bench || exit; echo; done
EXTRA_PROGRAMS += tests/bench/solve_bench
