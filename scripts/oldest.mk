# make check-oldest: the tests of the whole program, with a compiler and libraries as old as those
# of IBM i. They come from conda-forge, whose compiler does not see the system's libpcap or libarchive.

OLDEST_VERSIONS = gcc=10.3 pcre2=10.35 expat=2.2.9 zlib=1.2.11 ncurses=6.1 readline=8.0
OLDEST_MACROS = $(foreach pair,$(OLDEST_VERSIONS),-DOLDEST_$(subst =,=\",$(pair))\")
OLDEST = $(abspath $(BUILD))/oldest
OLDEST_TOOLS = $(OLDEST)/tools
OLDEST_MAKE = PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$(OLDEST_TOOLS)/lib/pkgconfig $(SUBMAKE) BUILD=$(OLDEST) \
	CC=$(OLDEST_TOOLS)/bin/x86_64-conda-linux-gnu-gcc CFLAGS='-O2 -Werror' \
	LDFLAGS=-Wl,-rpath,$(OLDEST_TOOLS)/lib ALSO_LINKED=tests/oldest/oldest.c

$(BUILD)/tests/oldest/%: ALL_CPPFLAGS += $(OLDEST_MACROS)

$(OLDEST_TOOLS)/installed: scripts/oldest.mk
	@rm -rf $(OLDEST)
	$(call show,download)$(CONDA_CREATE) $(@D) $(subst gcc,gcc_impl_linux-64,$(OLDEST_VERSIONS)) \
		sysroot_linux-64=2.17 && touch $@

ifeq ($(and $(MICROMAMBA),$(filter Linux-x86_64,$(SYSTEM)-$(MACHINE))),)
check-oldest:
	@echo 'SKIP check-oldest: it needs micromamba, on Linux for x86-64'
else
oldest-tools: $(OLDEST_TOOLS)/installed

check-oldest: oldest-tools
	+@$(OLDEST_MAKE) $(JOBS) all
	@$(OLDEST)/mqpeek --version >/dev/null && echo 'the program has $(OLDEST_VERSIONS)'
	+@$(OLDEST_MAKE) test-cli
	@MQPEEK=$(OLDEST)/mqpeek tests/run.sh tests/screen/triage.sh
endif

.PHONY: check-oldest oldest-tools
