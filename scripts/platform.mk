# The compiler settings that differ between systems.

SYSTEM := $(shell uname -s)
MACHINE := $(shell uname -m)
PLATFORM_CPPFLAGS = -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64
PLATFORM_CFLAGS = -std=c11 -pthread
PLATFORM_LIBS = -lm

# For x86, gcc clears a structure of 100 bytes or more with an instruction that is slow to start.
SHORT_CLEARS = -mstringop-strategy=libcall
TUNING := $(shell $(CC) $(SHORT_CLEARS) -E - </dev/null >/dev/null 2>&1 && echo $(SHORT_CLEARS))

ifeq ($(SYSTEM),OS400)
# On IBM i, plain gcc is too old. GNU libiconv has no EBCDIC, so the system's is linked by path.
export PATH := /QOpenSys/pkgs/bin:$(PATH)
export OBJECT_MODE = 64
ifeq ($(origin CC),default)
CC := $(firstword $(wildcard /QOpenSys/pkgs/bin/gcc-12 /QOpenSys/pkgs/bin/gcc-10) gcc-10)
endif
PREFIX ?= /QOpenSys/pkgs
PLATFORM_CPPFLAGS += -D_ALL_SOURCE -D_LINUX_SOURCE_COMPAT -I/QOpenSys/pkgs/include \
	-I/QOpenSys/pkgs/include/ncurses
PLATFORM_CFLAGS = -std=gnu11 -maix64 -pthread
PLATFORM_LDFLAGS = -L/QOpenSys/pkgs/lib -Wl,-blibpath:/QOpenSys/pkgs/lib:/QOpenSys/usr/lib \
	-Wl,-bbigtoc
PLATFORM_LIBS += -lutil /QOpenSys/usr/lib/libiconv.a
endif

ifeq ($(SYSTEM),Darwin)
# The system's readline is libedit, and its iconv lacks most EBCDIC pages: Homebrew's are used.
BREW := $(shell brew --prefix)
KEGS = $(addprefix $(BREW)/opt/,readline ncurses expat zlib libpcap libarchive libiconv)
export PKG_CONFIG_PATH := $(subst $() ,:,$(KEGS:=/lib/pkgconfig)):$(PKG_CONFIG_PATH)
PLATFORM_CPPFLAGS += -D_DARWIN_C_SOURCE $(KEGS:%=-I%/include) -I$(BREW)/include
PLATFORM_LDFLAGS = $(KEGS:%=-L%/lib) -L$(BREW)/lib -Wl,-rpath,$(BREW)/opt/libarchive/lib
PLATFORM_LIBS += -liconv
endif

PREFIX ?= /usr/local
