# make portable: build/portable/mqpeek, for Linux servers where nothing can be installed. It has the
# objects of the ordinary program, the system's static libraries, and what such a server may lack:
# terminal descriptions and code page tables. libarchive is still loaded only when it is needed.

PORTABLE = $(BUILD)/portable
GENERATED = $(PORTABLE)/generated
TERMINALS = aixterm linux putty putty-256color screen screen-256color tmux tmux-256color vt100 \
	vt220 xterm xterm-256color

# A program runs with the glibc that it was linked against, and with any later one. An old one comes
# from conda-forge. If GLIBC is empty, the system's is used.
MICROMAMBA := $(shell command -v micromamba)
CONDA_CREATE = $(MICROMAMBA) create --quiet --yes --override-channels --channel conda-forge --prefix
GLIBC ?= $(if $(MICROMAMBA),2.17)

PORTABLE_OBJECTS = $(call objects,cli tui core) $(PORTABLE)/embedded.o \
	$(BUILD)/packaging/portable/no_dbus.o

ifneq ($(GLIBC),)
GLIBC_PACKAGE = $(abspath $(PORTABLE))/glibc-$(GLIBC)
SYSROOT = $(GLIBC_PACKAGE)/$(MACHINE)-conda-linux-gnu/sysroot
SYSROOT_FLAGS = --sysroot=$(SYSROOT) -B$(SYSROOT)/usr/lib64 -L$(SYSROOT)/usr/lib64
PORTABLE_OBJECTS += $(BUILD)/packaging/portable/old_glibc.o

$(GLIBC_PACKAGE)/installed:
	$(call show,download)$(CONDA_CREATE) $(@D) sysroot_linux-$(MACHINE:x86_64=64)=$(GLIBC) && touch $@

portable-tools: $(GLIBC_PACKAGE)/installed
endif

$(PORTABLE)/write-tables: $(BUILD)/packaging/portable/write_tables.o $(call objects,core/base) \
		$(addprefix $(BUILD)/,core/text/ccsid.o core/text/converter.o embedded.o)
	@mkdir -p $(@D)
	$(call show,link)$(LINK)

$(PORTABLE)/embedded.o: $(PORTABLE)/write-tables scripts/portable.mk
	@rm -rf $(GENERATED) && mkdir -p $(GENERATED)/iconv $(GENERATED)/terminfo
	@cd $(GENERATED)/iconv && $(abspath $<)
	@for type in $(TERMINALS); do \
		text=$$(infocmp -x -0 -q -Q2 $$type) && printf %s "$$text" >$(GENERATED)/terminfo/$$type || \
		{ echo "The description of $$type is missing: install ncurses-term." >&2 && exit 1; }; \
	done
	@GENERATED=$(GENERATED) scripts/embed.sh $(TEMPLATES) $(EMBEDDED) $(GENERATED)/*/* >$(@:.o=.c)
	$(call show,compile)$(COMPILE) $(@:.o=.c)

# It is linked every time, because GLIBC may have changed.
portable: $(PORTABLE_OBJECTS) portable-tools
	$(call show,link)$(CC) $(PLATFORM_CFLAGS) $(CFLAGS) $(SYSROOT_FLAGS) $(LDFLAGS) -s -o $(PORTABLE)/mqpeek \
		$(PORTABLE_OBJECTS) -Wl,-Bstatic,--start-group $(filter-out -ldl,$(LIBRARY_LIBS)) \
		-Wl,--end-group,-Bdynamic -ldl $(PLATFORM_LIBS) $(LDLIBS)
	@echo "$(PORTABLE)/mqpeek needs glibc $$(objdump -p $(PORTABLE)/mqpeek | \
		sed -n 's/.*GLIBC_\([0-9]\)/\1/p' | sort -V | tail -n 1) or later"

check-portable: portable $(BUILD)/mqpeek
	@MQPEEK='$(abspath $(PORTABLE))/mqpeek' ORDINARY='$(abspath $(BUILD))/mqpeek' SYSROOT='$(SYSROOT)' \
		tests/run.sh tests/portable/*.sh

.PHONY: portable portable-tools check-portable
