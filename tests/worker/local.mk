check_PROGRAMS += tests/worker/worker_test
