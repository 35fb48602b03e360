BINARY := target/release/hintstream
FUZZER := target/fuzz/crate
DRIVER := src/assets/drivers/driver.rs
FUZZ_SECONDS ?= 1200
FIXTURES := every_fixture_gives_its_answer

# Some tests only wait, so there are more threads than cores.
THREADS = $(shell expr $$(getconf _NPROCESSORS_ONLN) + 2)

.PHONY: build run fixtures test lint bench mutants submissions install fuzz fuzz-mines fuzz-bulls help

build: ## Build target/release/hintstream (the default)
	cargo build --release --locked

run: build ## Solve the sample
	@$(BINARY) < testdata/uva/sample.in

fixtures: ## Run the sample inputs and answers in testdata
	cargo test --locked --no-run
	@cargo test --locked --quiet --test suite $(FIXTURES)

test: fixtures ## Run those, and then the other tests; FULL=1 adds the slow ones, and every language
	@cargo test --locked --quiet -- --skip $(FIXTURES) --test-threads $(THREADS) $(if $(FULL),--include-ignored)
	@rm -rf target/tmp

lint: $(FUZZER)/Cargo.toml ## Check formatting, lints and documentation, warnings denied
	cargo fmt --check
	rustfmt --check --edition 2024 src/assets/submissions/*/*.rs tests/fuzz/*.rs tests/solutions/*.rs
	rustfmt --edition 2024 < $(DRIVER) | diff $(DRIVER) -
	for file in src/assets/submissions/mines/*.rs src/assets/submissions/bulls/tuned.rs tests/solutions/*.rs; do \
	    clippy-driver -D warnings --emit metadata --out-dir target $$file || exit; \
	done
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	cargo clippy --manifest-path $(FUZZER)/Cargo.toml --target-dir target --no-default-features --features cli -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps

bench: ## Print the benchmark tables; TABLES='solving memory' picks some
	cargo bench --locked --bench bench -- $(TABLES)

mutants: build ## Put new mistakes through `test`; the reports go to target/mutants
	python3 tests/mutants/mutate.py $(BINARY) target/mutants 20 \
	    mines:tests/solutions/scatter.c bulls:tests/solutions/pairs.c

submissions: build ## Write every submission under target/submissions, the plain ones in plain/
	@mkdir -p target/submissions/plain
	@$(BINARY) bundle | sed 's/  .*  / /; s/,//g' | while read -r judge languages; do \
	    for language in $$languages; do \
	        name=$$judge.$$(echo $$language | sed 's/rust/rs/; s/python/py/'); \
	        $(BINARY) bundle $$judge --lang $$language > target/submissions/$$name && \
	        $(BINARY) bundle $$judge --lang $$language --plain > target/submissions/plain/$$name && \
	        echo target/submissions/$$name && echo target/submissions/plain/$$name || exit; \
	    done; \
	done

install: ## Install the command with cargo
	cargo install --locked --path .

fuzz: fuzz-mines fuzz-bulls ## Fuzz each reader for FUZZ_SECONDS; needs nightly Rust and cargo-fuzz

fuzz-mines fuzz-bulls: fuzz-%: $(FUZZER)/Cargo.toml
	mkdir -p target/fuzz/$*
	FUZZ_MODE=$* cargo +nightly fuzz run --fuzz-dir $(FUZZER) --target-dir target/fuzz --sanitizer address \
	    readers target/fuzz/$* testdata -- \
	    -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -detect_leaks=0 -artifact_prefix=target/fuzz/ -print_final_stats=1

$(FUZZER)/Cargo.toml: tests/fuzz/manifest.toml
	mkdir -p $(FUZZER)
	cp $< $@

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'
