# Every single-byte code page against ICU, byte by byte.
#
# The differences below are those of glibc's tables, and are left as they are:
#   1026, 1155  ICU has the Turkish lira sign at 9A; IBM i has not
#   424         the euro and the direction marks of its later edition, 12712
#   PC pages    IBM rotates the controls 1A, 1C and 7F; 437 and 862 spell mu another way
#   125x, 534x  Windows' present tables, which fill in places that IBM's leave as controls
#   the rest    later editions of the ISO, Thai and HP tables
# ICU has no 880, 924 or 1027.

test_single_byte_pages_agree_with_icu() {
    need uconv
    need python3
    getconf GNU_LIBC_VERSION >/dev/null 2>&1 || skip "the known differences are glibc's"
    need_mixed_ebcdic
    # MQPEEK may be several words.
    python3 "$ROOT/tests/support/compare_icu.py" "$ROOT/core/text/ccsid.c" $MQPEEK >out
    is out '424 9C 9E DB DC DD FB FC FD FE
437 1A 1C 7F E6
813 A4 A5 AA B4 B7
850 1A 1C 7F
852 1A 1C 7F AA
855 1A 1C 7F
857 1A 1C 7F
858 1A 1C 7F
862 1A 1C 7F E6
864 1A 1C 25 7F 9F D7 D8 F1
866 1A 1C 7F
874 1A 1C 7F 80 85 91 92 93 94 95 96 97 A0 DB DC DD DE FC FD FE FF
916 AF B7 FD FE
1026 9A
1051 A0 A9 AF B0 B3 F3 F6
1155 9A
1250 80 81 83 88 90 98
1251 88 98
1252 80 81 8D 8E 8F 90 9D 9E
1253 80 81 88 8A 8C 8D 8E 8F 90 98 9A 9C 9D 9E 9F AA
1254 80 81 8D 8E 8F 90 9D 9E
1255 80 81 8A 8C 8D 8E 8F 90 9A 9C 9D 9E 9F A1 AA B8 BA BF D7 D8
1256 80 8A 8F 98 9A 9F AA C0 FF
1257 80 81 83 88 8A 8C 8D 8E 8F 90 98 9A 9C 9D 9E 9F B4 FF
5346 81 83 88 90 98
5347 98
5348 81 8D 8F 90 9D
72 compared'
}
