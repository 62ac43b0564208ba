# Each target installs what it needs, if that is missing.
BUILD_PACKAGES := cmake ninja-build ccache g++ libboost-json1.81-dev libfmt-dev libstb-dev libcli11-dev libncurses-dev
WEB_PACKAGES := cmake ninja-build libboost-json1.81-dev libfmt-dev libstb-dev
TEST_PACKAGES := $(BUILD_PACKAGES) clang-19 mold libgtest-dev libgmock-dev python3-dev python3-venv postgresql chromium firefox-esr
LINT_PACKAGES := $(TEST_PACKAGES) clang-format-19 clang-tidy-19
SANITIZER_PACKAGES := $(TEST_PACKAGES) libclang-rt-19-dev
VENV := build/venv
WITH_PYTHON := -DTENFOOT_BUILD_PYTHON=ON -DPython_EXECUTABLE=$(CURDIR)/$(VENV)/bin/python
UNOPTIMISED := -DCMAKE_CXX_FLAGS_DEBUG=-O0;-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF;-DTENFOOT_PRECOMPILE=ON
SHARED := ../shared
KNOWN := tests/fixtures/conformance/known-differences.json
CPP_FILES = $(shell git ls-files '*.cpp' '*.hpp' '*.c' '*.h')

.PHONY: all guided play web cross packages test web-test lint manual format sanitize soak coverage fuzz conformance package clean

# The optimised executable, build/tenfoot.
all:
	@tools/need $(BUILD_PACKAGES)
	@tools/build release --target tenfoot_cli

# The same, as build/guided/tenfoot, optimised by a profile. It takes twice as long to build.
guided:
	@tools/need $(BUILD_PACKAGES)
	@tools/guided

play: all
	@build/tenfoot play

# The game and the studio as one file, build/web/index.html; and the npm package, in build/web/npm.
web:
	@tools/need $(WEB_PACKAGES)
	@tools/web

# The C library and the command line for Windows and for 64-bit Arm, tried under Wine and QEMU beside this machine's.
cross: all $(VENV)/ready
	@tools/need g++-mingw-w64-x86-64-posix wine wine64 g++-aarch64-linux-gnu qemu-user
	@tools/build windows
	@tools/build arm
	$(VENV)/bin/pytest -q tests/cross

packages:
	@tools/need $(LINT_PACKAGES) $(SANITIZER_PACKAGES)

test: $(VENV)/ready
	@cmake --preset dev $(WITH_PYTHON) >/dev/null
	@tools/build dev
	ctest --test-dir build/dev --output-on-failure --parallel $$(nproc)
	$(VENV)/bin/pytest -q

web-test: test web
	$(VENV)/bin/pytest -q tests/web

lint: test web
	@tools/need $(LINT_PACKAGES)
	@clang-format-19 --dry-run --Werror $(CPP_FILES)
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy
	tools/browser/lint $(VENV)
	@cmake --preset lint $(WITH_PYTHON) >/dev/null
	run-clang-tidy-19 -quiet -p build/lint -config-file .clang-tidy

# The manual as a site, in build/manual.
manual: test
	$(VENV)/bin/mkdocs build

format: $(VENV)/ready
	@tools/need clang-format-19
	@clang-format-19 -i $(CPP_FILES)
	$(VENV)/bin/ruff format

# Every C++ suite, or only some: `make sanitize SUITES="save wire"`.
sanitize:
	@tools/need $(SANITIZER_PACKAGES)
	@tools/build sanitize $(if $(SUITES),--target $(SUITES:%=test_%))
	ctest --test-dir build/sanitize --output-on-failure --parallel $$(nproc) $(if $(SUITES),-R "^($$(echo $(SUITES) | tr ' ' '|'))$$")

# Long random play: `make soak GAMES=100000 SEED=5000`. With PRESET=fuzz it is under the sanitizers.
GAMES := 20000
SEED := 1000
PRESET := soak
soak:
	@tools/need $(SANITIZER_PACKAGES)
	@tools/build $(PRESET) --target test_play
	TENFOOT_PLAY_SEED=$(SEED) TENFOOT_PLAY_GAMES=$(GAMES) build/$(PRESET)/tests/test_play >build/soak.log || \
		{ grep -v '^outcome: ' build/soak.log | grep -B1 -v '^TENFOOT'; tail -n 1 build/soak.log; exit 1; }
	@sed -n 's/^outcome: //p' build/soak.log | LC_ALL=C sort -u -o tools/outcomes.txt - tools/outcomes.txt
	@grep ' commands, ' build/soak.log

# The share of the library's lines that the tests run.
coverage: $(VENV)/ready
	@tools/need $(SANITIZER_PACKAGES) llvm-19
	@cmake --preset coverage $(WITH_PYTHON) >/dev/null
	@tools/build coverage
	tools/coverage $(VENV)

# libFuzzer on each kind of input, first only read and then played on: `make fuzz SECONDS=600`.
SECONDS := 60
fuzz:
	@tools/need $(SANITIZER_PACKAGES)
	@tools/build fuzz --target tenfoot_fuzzer
	tools/fuzz/run $(SECONDS)
	TENFOOT_FUZZ_PLAY=1 tools/fuzz/run $(SECONDS)

# These two checks need the SRD and the recorded games, which are not part of this repository.
conformance: all $(VENV)/ready
	@cmake --preset dev $(WITH_PYTHON) >/dev/null
	@tools/build dev --target tenfoot_python
	python3 -m tools.srd --check
	python3 $(SHARED)/conformance/check.py --known $(KNOWN) --engine build/tenfoot
	PYTHONPATH=build/dev/python python3 $(SHARED)/conformance/check.py --known $(KNOWN) --engine "$(VENV)/bin/python tests/python/engine.py"

# The tarball, the source archive and the wheel, in build/dist. Each is then tried as a user would, outside the checkout.
# With QUICK=1 they are for trying and not for release: the tarball has no profile, and the wheel is not optimised.
package: $(if $(QUICK),all,guided) web $(VENV)/ready
	@tools/build $(if $(QUICK),release,guided)
	$(if $(QUICK),SKBUILD_CMAKE_BUILD_TYPE=Debug SKBUILD_CMAKE_ARGS="$(UNOPTIMISED)") tools/package $(VENV) $(if $(QUICK),build,build/guided)

clean:
	rm -rf build

$(VENV)/ready: tools/requirements.txt Makefile
	@tools/need $(TEST_PACKAGES)
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement tools/requirements.txt
	@touch $@
