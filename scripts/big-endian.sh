#!/bin/sh
# big-endian.sh FOLDER: builds for s390x there, and runs tests of the whole program under qemu.
# Like IBM i's POWER, s390x is 64-bit and big-endian, and its char is unsigned. Needs Debian's
# qemu-user, gcc-s390x-linux-gnu and libc6-dev-s390x-cross. The libraries are unpacked into a
# private root, because multiarch would need the versions of both architectures to be equal.
set -eu
work=$1
root=$work/root

foreign_apt() {
    apt-get -qq -o APT::Architecture=s390x -o APT::Architectures=s390x -o "Dir::Cache=$work" \
        -o "Dir::State::Lists=$work/lists" -o "Dir::State::status=$work/status" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

make_root() {
    mkdir -p "$work/lists/partial" "$work/archives/partial" "$root"
    : >"$work/status"
    foreign_apt update
    foreign_apt -y --download-only --no-install-recommends install libc6-dev libc-bin \
        libncurses-dev libreadline-dev libexpat1-dev libpcre2-dev zlib1g-dev libpcap-dev
    for package in "$work"/archives/*.deb; do dpkg-deb -x "$package" "$root"; done
    find "$root" -type l -lname '/*' | while read -r link; do
        ln -sfn "$root$(readlink "$link")" "$link"
    done
    : >"$work/unpacked"
}

[ -f "$work/unpacked" ] || make_root
PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/s390x-linux-gnu/pkgconfig \
    make -s BUILD="$work" CC="s390x-linux-gnu-gcc --sysroot=$root" CFLAGS='-O1 -Werror'

# Each start under qemu is slow. These tests start the program hundreds of times, or read huge files.
export EXCEPT='secret_in_any_kind|every_listed_name|manuals_examples|planted_cause'
EXCEPT="$EXCEPT|blanks_a_value_wherever|closed_pipe|over_128_mib|long_list_is_read_once"
MQPEEK="$(command -v qemu-s390x) -L $root $work/mqpeek" tests/run.sh tests/cli/*.sh \
    tests/screen/editing.sh tests/screen/inquiry.sh tests/screen/message.sh tests/screen/triage.sh
