check_PROGRAMS += tests/diagnose/diagnosis_test
