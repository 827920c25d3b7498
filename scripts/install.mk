# Installing and packaging.

BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
DOCDIR = $(DATADIR)/doc/mqpeek
ZSHDIR ?= $(DATADIR)/zsh/site-functions

# Each as SOURCE:DESTINATION.
INSTALLED = docs/mqpeek.1:$(DATADIR)/man/man1/mqpeek.1 \
	packaging/mqpeek.bash:$(DATADIR)/bash-completion/completions/mqpeek \
	packaging/mqpeek.zsh:$(ZSHDIR)/_mqpeek \
	$(foreach file,README.md CHANGELOG.md LICENSE $(wildcard docs/*.md) $(EMBEDDED),$(file):$(DOCDIR)/$(file))

# AIX has an install(1) of another kind, so plain cp does it.
install: $(BUILD)/mqpeek
	@umask 022; for pair in $<:$(BINDIR)/mqpeek $(INSTALLED); do \
		to='$(DESTDIR)'$${pair#*:}; \
		mkdir -p "$${to%/*}" && rm -f "$$to" && cp "$${pair%%:*}" "$$to" && chmod 644 "$$to" || exit; \
	done
	@chmod 755 '$(DESTDIR)$(BINDIR)/mqpeek' && echo 'installed $(DESTDIR)$(BINDIR)/mqpeek'

uninstall:
	@for pair in :$(BINDIR)/mqpeek $(INSTALLED); do rm -f '$(DESTDIR)'"$${pair#*:}"; done
	@rm -rf '$(DESTDIR)$(DOCDIR)' && echo 'removed $(DESTDIR)$(BINDIR)/mqpeek'

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=mqpeek-$(VERSION)/ -o $(BUILD)/mqpeek-$(VERSION).tar.gz HEAD

deb: $(BUILD)/mqpeek
	@rm -rf $(BUILD)/deb
	+@$(SUBMAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	@packaging/deb.sh $(BUILD)/deb $(VERSION) $(abspath $(BUILD))

check-install: dist deb
	+@scripts/check-install.sh $(BUILD)/mqpeek-$(VERSION).tar.gz $(BUILD)/mqpeek_$(VERSION)_*.deb

.PHONY: check-install install uninstall dist deb
