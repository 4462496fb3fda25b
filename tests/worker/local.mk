check_PROGRAMS += tests/worker/pipeline_test
check_PROGRAMS += tests/worker/thread_test
check_PROGRAMS += tests/worker/worker_test
