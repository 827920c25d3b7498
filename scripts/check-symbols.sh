#!/bin/sh
# Fails if the program uses something that IBM i PASE lacks, or has but gets wrong.
set -eu

# getopt_long, asprintf, mkdtemp and openpty are fine: libutil has them.
UNAVAILABLE='memrchr timegm strcasestr strlcpy strlcat reallocarray qsort_r strchrnul rawmemchr
memmem mbrtowc mbrtoc32 c32rtomb mmap mmap64 madvise posix_fadvise posix_fadvise64 posix_spawn
posix_spawnp uuid_create fopencookie fmemopen open_memstream pipe2 dup3 ppoll strverscmp
getrandom getentropy explicit_bzero renameat2 mkostemp mkostemp64 thrd_create mtx_lock tls_get_addr
alloc_pair init_extended_pair'

used=$(nm -u "$1" | sed 's/.* //; s/@.*//; s/^_*//')
[ -n "$used" ] || { echo "$1 has no undefined symbols to check" >&2 && exit 2; }
found=$(echo "$used" | grep -Fx "$(echo "$UNAVAILABLE" | tr ' ' '\n')" || :)
if [ -n "$found" ]; then
    echo "$1 uses what PASE lacks:" $found >&2
    exit 1
fi
echo "$(echo "$used" | wc -l) symbols used; PASE is known to lack none of them"
