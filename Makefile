PYTHON ?= python3
PLAY := .venv/play
TEST := .venv/test
CE := .venv/ce
LISTEN := .venv/listen
MAPS := .venv/maps

.PHONY: play test virtual-pi lint bench word-errors stress translations sounds film voice-lock maps

# Status 3 means that there is no display.
play: $(PLAY)/ready
	@$(PLAY)/bin/topia play $(ARGS); status=$$?; \
	if [ $$status -ne 3 ]; then exit $$status; fi; \
	echo "Playing the games as a demonstration instead."; \
	rm -f $(foreach game,braintopia quiztopia buzzer-quiz,screenshots/$(game)/[0-9][0-9][0-9]-*.png); \
	$(PLAY)/bin/topia demo braintopia --shots screenshots/braintopia && \
	$(PLAY)/bin/topia demo quiztopia --shots screenshots/quiztopia && \
	$(PLAY)/bin/topia demo buzzer-quiz --shots screenshots/buzzer-quiz && \
	echo "The screenshots are in $(CURDIR)/screenshots"

test: $(TEST)/ready
	$(TEST)/bin/pytest -n auto --dist worksteal -m 'not lengthy' $(ARGS)

virtual-pi: $(TEST)/ready
	$(TEST)/bin/pip install --quiet --disable-pip-version-check uv
	$(TEST)/bin/pytest --numprocesses 2 --dist loadgroup -v -rP --durations 0 tests/virtual_pi $(ARGS)

lint: $(TEST)/ready
	$(TEST)/bin/ruff check .
	$(TEST)/bin/ruff format --check .
	$(TEST)/bin/mypy
	$(TEST)/bin/lint-imports

bench: $(PLAY)/ready $(CE)/ready
	$(PLAY)/bin/python -m benchmarks $(CE)/bin/python $(ARGS)

word-errors: $(LISTEN)/ready
	$(LISTEN)/bin/python -m benchmarks.word_errors $(ARGS)

stress: $(TEST)/ready
	$(TEST)/bin/pytest -n auto --full -rP tests/app/test_monkey.py tests/app/test_kills.py tests/storage/test_kills.py \
		tests/games/braintopia/test_meddling.py

film: $(TEST)/ready
	$(TEST)/bin/python docs/film.py

maps: $(MAPS)/ready
	$(MAPS)/bin/mypy -p tools.maps
	$(MAPS)/bin/python -m tools.maps

voice-lock: $(TEST)/ready
	$(TEST)/bin/python -m tools.lock_voice

translations: $(TEST)/ready
	PYTHONPATH=. $(TEST)/bin/pybabel -q extract -F tools/babel.cfg --no-location --sort-output -o $(TEST)/messages.pot pi_app
	$(if $(NEW),$(TEST)/bin/pybabel -q init -l $(NEW) -i $(TEST)/messages.pot -o pi_app/locale/$(NEW).po)
	set -e; for po in pi_app/locale/*.po; do code=$$(basename $$po .po); \
		$(TEST)/bin/pybabel -q update --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date \
			-l $$code -i $(TEST)/messages.pot -o $$po; \
		$(TEST)/bin/pybabel compile --statistics --use-fuzzy -l $$code -i $$po -o pi_app/locale/$$code.mo; \
	done

sounds: $(TEST)/ready
	$(TEST)/bin/python -m scores $(ARGS)

# A Pi's pin libraries come from apt.
$(PLAY)/ready: VENV_OPTIONS := $(if $(shell grep -s -a -l 'Raspberry Pi' /proc/device-tree/model),--system-site-packages)
$(PLAY)/ready: EXTRAS :=
$(TEST)/ready: EXTRAS := [test,lint]
$(CE)/ready: EXTRAS := [test]
$(LISTEN)/ready: EXTRAS := [listen]
$(MAPS)/ready: EXTRAS := [maps]
.venv/%/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV_OPTIONS) $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	$(if $(filter $(CE),$(@D)),$(@D)/bin/pip uninstall --quiet --yes pygame pygame-ce && $(@D)/bin/pip install --quiet --disable-pip-version-check pygame-ce)
	@# A driver by others, which checks the RC522 model. Its own needs would want a compiler and a Pi.
	$(if $(filter $(TEST),$(@D)),$(@D)/bin/pip install --quiet --disable-pip-version-check --no-deps pi-rc522==2.3.0)
	@touch $@
