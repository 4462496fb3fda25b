EXTRA_DIST += .clang-format .clang-tidy tests/lint/layers.awk tests/lint/lint.sh
EXTRA_DIST += tests/lint/shape.awk

LINT = CC='$(CC)' $(SHELL) $(srcdir)/tests/lint/lint.sh
LINT_CHECKS = lint-layers lint-shape lint-format lint-shell lint-manual lint-musl lint-warnings lint-tidy

# The script works from the top of the source tree.
LINT_FLAGS = -Isrc -Itests $(DEFS) $(AM_CPPFLAGS) $(CAIRO_CFLAGS) $(CPPFLAGS) $(AM_CFLAGS)

.PHONY: bench check-puzzles puzzle-set lint format $(LINT_CHECKS)

lint: $(LINT_CHECKS)

$(LINT_CHECKS):
	@echo '  LINT     $(@:lint-%=%)'
	$(AM_V_at)$(LINT) $(@:lint-%=%) $(LINT_FLAGS)

format:
	$(AM_V_at)$(LINT) reformat
