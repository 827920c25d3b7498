# make bench [SEED=n] [RUNS=n] [PART='scans ...' | FILE=dump]

bench: $(BUILD)/mqpeek
	@$(PYTHON) -B tests/bench/bench.py $(abspath $<) $(BUILD)/bench $(if $(SEED),--seed $(SEED)) \
		$(if $(RUNS),--runs $(RUNS)) $(if $(FILE),--file '$(FILE)') $(if $(PART),--parts $(PART))

.PHONY: bench
