# The portable program, run by a user without rights, in a root file system that has only the C
# library: no iconv modules, locales, terminal descriptions, /dev or /tmp. SYSROOT holds the glibc
# that the program was linked against; if it is empty, that is the system's. ORDINARY is the
# program that `make` builds.

. "$ROOT/tests/support/screen.sh"
[ "$(id -u)" = 0 ] || skip 'chroot needs root'

glibc_file() {
    if [ -n "$SYSROOT" ]; then find "$SYSROOT" -name "$1"; else cc -print-file-name="$1"; fi
}

LOADER=$(readelf -l "$MQPEEK" | sed -n 's/.*interpreter: \(.*\)]/\1/p')
mkdir -p root/lib64 root/out "root${LOADER%/*}"
cp "$(glibc_file "${LOADER##*/}")" "root$LOADER"
for library in libc.so.6 libm.so.6 libdl.so.2 libpthread.so.0; do
    cp "$(glibc_file $library)" root/lib64
done
cp "$MQPEEK" "$DEMO" "$DATA/orders.pcap" root
chmod -R a+rX root
chown 65534 root/out

# The same program, outside that root.
OUTSIDE=$MQPEEK
MQPEEK="env LD_LIBRARY_PATH=/lib64 $(command -v chroot) --userspec=65534:65534 $PWD/root /mqpeek"

test_the_main_job() {
    run 0 summary demo.dump
    has out '24 messages' '9  37.5%' '2053 Q_FULL'
    run 0 list --where "OrderId = 'ORD-10004711'" demo.dump
    has out ORDERS.IN
    run 0 count --regex 'Z.rich|Genève' demo.dump
    is out 2
    run 0 export --to body --grep Zürich -o out/body demo.dump
    iconv -f IBM037 -t UTF-8 root/out/body >text
    is text '<order id="ORD-10004711"><city>Zürich</city><pallets>12</pallets></order>'
    run 0 export --to dmpmqmsg --strip-dlh --where 'MQDLH.Reason = 2053' -o out/retry demo.dump
    run 0 count out/retry
    is out 9
    echo 'first MQPS%' | run 0 inquire demo.dump
    has out Publish
}

test_single_byte_pages_are_decoded_as_by_iconv() {
    every_byte=$(printf %02X $(seq 0 255))
    for ccsid in 37 273 278 437 819 875 1025 1047 1141 1252; do
        $ORDINARY compose --ccsid $ccsid --format MQSTR --body-hex "$every_byte"
    done >root/pages.dump
    $ORDINARY export --to jsonl root/pages.dump | sed 's|root/||' >expected
    run 0 export --to jsonl pages.dump
    has out é Ж
    cmp expected out
}

test_a_dump_in_ebcdic() {
    iconv -f ISO-8859-1 -t IBM037 "$DEMO" >root/ebcdic.dump
    TMPDIR=/out run 0 count --grep Zürich ebcdic.dump
    is out 1
}

test_a_multibyte_page_needs_the_modules_of_iconv() {
    mqpeek check demo.dump >out 2>err || :
    has out 'the body is a string in CCSID 5026, which this system cannot convert' \
        'NameValueCCSID 1200, which this system cannot convert'
    $ORDINARY compose --ccsid 5026 --pair name=value --body x >root/header.dump
    run 1 check header.dump
    has out 'the MQRFH is in CCSID 5026, which this system cannot convert'
    run 2 export --to jsonl --redact OrderId demo.dump
    has err 'redaction could miss values' 'no module for CCSID'
    is out ''

    cp -R "$(glibc_file gconv)" root/gconv
    GCONV_PATH=/gconv run 0 count --grep 東京 demo.dump
    is out 1
}

# That program has no tables of its own, and would find nothing in EBCDIC messages.
test_the_ordinary_program_refuses_to_work_without_ebcdic() {
    cp "$ORDINARY" root/mqpeek
    cp $(ldd "$ORDINARY" | grep -o '/[^ ]*') root/lib64
    run 2 count --grep ORD-10004711 demo.dump
    has err "this system's iconv cannot convert EBCDIC" glibc-gconv-extra
}

test_a_network_capture() {
    $ORDINARY count root/orders.pcap >expected
    TMPDIR=/out run 0 count orders.pcap
    cmp expected out
}

test_a_pipe_or_a_gzip_file_needs_a_folder_and_leaves_nothing_there() {
    gzip <"$DEMO" | run 2 count
    has err 'cannot make a spool file in /tmp' 'set TMPDIR'
    gzip <"$DEMO" | TMPDIR=/out run 0 count
    is out 24
    [ -z "$(ls -A root/out)" ] || fail 'a file was left behind'
}

test_an_archive_needs_the_machines_libarchive() {
    tar cf root/demo.tar -C root demo.dump
    run 2 count demo.tar
    has err 'libarchive is not installed; unpack it with tar'
    $OUTSIDE count root/demo.tar >out
    is out 24
}

test_the_browser_has_its_own_terminal_descriptions() {
    open_shell
    for type in xterm-256color tmux screen putty linux vt220 vt100 aixterm unheard-of; do
        enter "clear; TERM=$type mqpeek demo.dump; echo $type gave \$?"
        see ORDERS.IN
        enter ":filter OrderId = 'ORD-10004711'"
        see '1 of 24'
        press Enter
        see MQPSCommand
        enter :quit
        see "$type gave 0"
    done
    see_sane_terminal
}

# The description of xterm, on which an unknown type falls back, would switch screens.
test_the_description_is_that_of_the_terminal() {
    SCREEN_TERM=vt100 browse demo.dump
    see ORDERS.IN
    has_state '#{alternate_on}' 0 || fail 'a vt100 has no second screen'
}
