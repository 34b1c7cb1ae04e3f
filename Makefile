# Each target sets up the virtual environment that it needs. PYTHON must be 3.11 or later.
PYTHON ?= python3
NEWEST_PYTHON ?= python3.15
BIN := .venv/bin
# The same release as in pyproject.toml.
CFN_LINT := cfn-lint==1.64.0

.PHONY: bench-editor fix-table apply-test bench-cloud
.PHONY: test-lowest test-newest
.PHONY: demo test lint examples catalog score cloud-test cloud-differential differential faults fuzz bench

demo: .venv/installed  ## Compile an example and simulate its plan
	$(BIN)/heatc compile ir_examples/web-tier/main.yaml -o plan.json
	$(BIN)/heatc run plan.json --simulate -P admin_password=example-only

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

test-lowest: .venv-lowest/installed  ## Test with the lowest version of each dependency
	.venv-lowest/bin/pytest -q -n auto

test-newest: .venv-newest/installed  ## Test on the newest Python, with the newest dependencies
	.venv-newest/bin/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

examples: .venv/installed  ## Write ir_examples/, docs/codes.md and the table in docs/aws.md anew
	$(BIN)/python tools/generate_examples.py
	$(BIN)/python tools/generate_codes_page.py
	$(BIN)/python tools/generate_cfn_lint_table.py

catalog: .venv-catalog/installed  ## Generate both catalogs from Heat and from the provider schemas
	PYTHONPATH=compiler .venv-catalog/bin/python tools/generate_heat_catalog.py
	PYTHONPATH=compiler .venv-catalog/bin/python tools/generate_aws_lists.py
	PYTHONPATH=compiler .venv-catalog/bin/python tools/generate_aws_regions.py
	PYTHONPATH=compiler .venv-catalog/bin/python tools/generate_aws_catalog.py
	PYTHONPATH=compiler .venv-catalog/bin/python tools/generate_aws_uniqueness.py

score: .venv/installed-dev  ## Hold heatc to every recorded answer of Heat; CASES="verdict -k WORD" selects
	$(BIN)/python tools/score.py $(CASES)

cloud-test: .venv/installed-dev  ## Start a real OpenStack and test on it; CASES=--quick is a small part
	$(BIN)/python tools/cloud_suite.py $(CASES)

snapshot-test: .venv/installed-dev  ## Create tests/snapshots/cases.yaml on a real OpenStack; CASES="-k WORD" selects
	$(BIN)/python tools/snapshot_test.py $(CASES)

cloud-differential: .venv/installed  ## Compare heatc with a real OpenStack's recorded answers on 300 random stacks
	$(BIN)/python tools/cloud_differential.py

apply-test: .venv/installed-dev  ## Hold apply and destroy to Heat on a real OpenStack; CASES="-k WORD" selects
	PYTHONPATH=tools $(BIN)/python -m apply_proof test $(CASES)

bench-cloud: .venv/installed-dev  ## Time heatc, Heat and bare calls; SIZE="--ports 10 --servers 2" is quicker
	PYTHONPATH=tools $(BIN)/python -m apply_proof bench $(SIZE)

differential: .venv/installed  ## Compare heatc with Heat on 2,000 random trees
	$(BIN)/python tools/differential.py

fix-table: .venv/installed  ## Print the tables on fixes in docs/accuracy.md
	$(BIN)/python tools/fix_table.py safe
	$(BIN)/python tools/fix_table.py guesses

faults: .venv/installed  ## Print the table of planted faults in docs/accuracy.md
	$(BIN)/python tools/fault_table.py

fuzz: .venv/installed-dev  ## Fuzz each loader, and the language server, for ten minutes
	HEATC_FUZZ_SECONDS=600 $(BIN)/pytest -q -n auto -k fuzz

bench: .venv/installed-dev .venv-peers/installed  ## Time heatc beside its peers
	$(BIN)/python tools/bench.py .venv-peers/bin

bench-editor: .venv/installed-dev  ## Only the last table of `make bench`: the language server
	$(BIN)/python tools/editor_bench.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -q -e '.[dev]'
	touch $@

.venv-lowest/installed: pyproject.toml
	$(PYTHON) -m venv --clear .venv-lowest
	$(PYTHON) tools/lowest_versions.py > .venv-lowest/pins.txt
	.venv-lowest/bin/pip install -q -e '.[sam,test]' -r .venv-lowest/pins.txt
	touch $@

# The extra `sam` is left out: it pins a pydantic that has no wheel for the newest Python.
.venv-newest/installed: pyproject.toml
	$(NEWEST_PYTHON) -m venv --clear .venv-newest
	.venv-newest/bin/pip install -q -e '.[test]'
	touch $@

.venv-catalog/installed:
	$(PYTHON) -m venv .venv-catalog
	.venv-catalog/bin/pip install -q openstack-heat==27.0.1 cfn-lint==1.64.0 botocore==1.45.9 attrs lark
	touch $@

.venv-peers/installed:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install -q $(CFN_LINT) cloudformation-validate==1.14.0
	touch $@
