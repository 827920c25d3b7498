# For IBM i's yum: rpmbuild -tb mqpeek-VERSION.tar.gz, on the tarball of `make dist`.
Name: mqpeek
Version: 1.0.0
Release: 1
Summary: Terminal browser for IBM MQ message files
License: GPL-3.0-or-later
Source0: %{name}-%{version}.tar.gz
BuildRequires: gcc10 make-gnu pkg-config ncurses-devel readline-devel expat-devel pcre2-devel
BuildRequires: zlib-devel libutil-devel
Requires: ncurses-terminfo

%description
Opens dmpmqmsg dumps, amqsbcg listings and rfhutil files, and decodes their
headers, properties and bodies. It needs no MQ installation.

%prep
%setup -q

%build
gmake %{?_smp_mflags}

%install
gmake install DESTDIR=%{buildroot} PREFIX=%{_prefix}

%files
%defattr(-, qsys, *none)
%{_bindir}/mqpeek
%{_datadir}/man/man1/mqpeek.1*
%{_datadir}/bash-completion/completions/mqpeek
%{_datadir}/zsh/site-functions/_mqpeek
%{_datadir}/doc/mqpeek
