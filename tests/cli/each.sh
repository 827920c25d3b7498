# --each: a row for each occurrence of a field in a body.

. "$ROOT/tests/support/rows.sh"

orders() {
    bodies '{"id":"A","items":[{"sku":"x","qty":1,"note":"n"},{"sku":"y","qty":20}],"note":"m"}' \
        '{"id":"B","items":[]}' \
        '{"id":"C","items":[{"qty":3},{"sku":"x","qty":100}]}'
}

test_names_look_in_the_occurrence_and_then_in_the_message() {
    orders
    rows '1,A,x,1,n 1,A,y,20,m 3,C,,3, 3,C,x,100,' \
        --each Body.items --columns Message.Index,Body.id,Body.sku,Body.qty,Body.note
}

test_a_value_sees_its_neighbours_but_not_those_of_another() {
    orders
    rows 'x,1 y,20 ,3 x,100' --each Body.qty --columns Body.sku,Body.qty
    rows 'x,1,A y,20,A x,100,C' --each Body.sku --columns Body.sku,Body.qty,Body.id
    bodies '{"items":[{"sku":"x"},{"qty":2},{"sku":"z"}]}'
    rows 'x, z,' --each Body.sku --columns Body.sku,Body.qty
}

test_nested_rows_see_their_own_order() {
    bodies '<all><batch>7</batch>
        <order id="1"><item>a</item><item>b</item></order>
        <order id="2"><note>empty</note></order>
        <order id="3"><item>c</item></order></all>'
    rows '7,1,a, 7,1,b, 7,3,c,' --each Body.item --columns Body.batch,Body.id,Body.item,Body.note
    rows '1,b 2, 3,' --each Body.order --columns 'Body.id,Body.item(2)'
}

test_fields_after_an_occurrence_in_fix_belong_to_it() {
    bodies '8=FIX.4.4|35=W|268=3|269=0|270=1.5|269=1|269=2|270=1.7|10=000|'
    rows 'W,0,1.5 W,1, W,2,1.7' --each Body.269 --columns Body.35,Body.269,Body.270
}

test_where_tests_each_row() {
    orders
    run 0 count --each Body.items in.dump
    is out 4
    run 0 count -w "Body.sku = 'x' AND Body.qty > 10" in.dump
    is out 2
    rows 'C,100' --each Body.items -w "Body.sku = 'x' AND Body.qty > 10" --columns Body.id,Body.qty
    rows 3 --each Body.items -w 'Body.sku IS NULL' --columns Body.qty
    rows '1 20' --each Body.items -w "Body.id = 'A'" --columns Body.qty
    rows 20 --each Body.items -w "Body.note = 'm'" --columns Body.qty
    rows '3 100' --each Body.items --grep '"C"' --columns Body.qty
}

test_rows_are_sorted_across_messages() {
    orders
    rows 'C,100 A,20 C,3 A,1' --each Body.items --sort -Body.qty --columns Body.id,Body.qty
    run 0 list --each Body.items --sort -Body.qty in.dump
    is out '     #  sku  qty  note
     3  x    100
     1  y    20
     3       3
     1  x    1    n'
}

test_a_summary_counts_rows_and_its_selectors_find_them() {
    need python3
    orders
    run 0 summary --each Body.items --by Body.sku --to jsonl in.dump
    has out '{"Body.sku":"x","count":2,' "\"where\":\"Body.sku(1) = 'x'\""
    python3 "$ROOT/tests/support/check_groups.py" $MQPEEK -- --each Body.items in.dump <out
}

test_other_formats_write_each_message_once() {
    orders
    run 0 export --to dmpmqmsg --each Body.items -w 'Body.qty > 2' --sort -Body.qty -o some.dump in.dump
    has err 'wrote 2 messages'
    mv some.dump in.dump
    rows 'C A' --columns Body.id
}

test_csv_splits_rows_and_has_their_fields_by_default() {
    orders
    run 0 export --to csv --each Body.items --split-by Body.sku -o parts in.dump
    has err 'wrote 4 rows to 3 files'
    has parts/x.csv ',Body.items.sku,Body.items.qty,Body.items.note' ',x,1,n' ',x,100,'
}

test_a_redacted_value_is_in_no_row() {
    bodies '{"items":[{"card":"4111111","qty":1},{"card":"5222222","qty":2}]}'
    run 0 export --to csv --each Body.items -w "Body.card LIKE '_%2' OR Body.card = '4111111'" \
        --redact Body.card --columns Body.qty,Body.card,Body.Text in.dump
    lacks out 4111111
    lacks out 5222222
    [ "$(wc -l <out)" -eq 3 ] || fail "not two rows: $(cat out)"
}

test_rows_cannot_be_changed() {
    orders
    run 2 export --to csv --each Body.items --set MQMD.Priority=1 in.dump
    has err 'rows of --each cannot be changed'
}

test_a_wrong_name_is_reported() {
    orders
    run 1 count --each Body.itmes in.dump
    has err 'the field Body.itmes occurs in no message; did you mean Body.items?'
    run 2 count --each MQMD.Format in.dump
    has err '--each: MQMD.Format occurs only once'
}

# With a walk of the body for each row, this would take many minutes.
test_a_long_list_is_read_once() {
    awk 'BEGIN { printf "{\"items\":["; for (i = 1; i <= 60000; i++) printf "{\"n\":%d},", i
        printf "{}],\"tags\":["; for (i = 1; i <= 60000; i++) printf "%d,", i; print "0]}" }' >body
    mqpeek compose --body-file body -o one.dump 2>/dev/null
    cat one.dump one.dump >in.dump
    run 0 export --to csv --each Body.items --sort -Body.n --columns Body.n,Body.tags --grep '0]}' \
        -w "Body.tags = 0 AND Body.Text LIKE '%0]}%' AND Body.n > 0" in.dump
    [ "$(wc -l <out)" -eq 120001 ] || fail "$(wc -l <out) lines"
    sed -n '2p;$p' out | tr -d '\r' >ends
    is ends '60000,1
1,1'
}

records() {
    cat >order.cpy <<'EOF'
       01 ORD.
          05 ID PIC X.
          05 N PIC 9.
          05 LINE OCCURS 0 TO 3 DEPENDING ON N.
             10 QTY PIC 99.
EOF
    bodies 'A0B20102C110' 'D3040506' '{"city":"Bern"}'
}

test_a_layout_has_a_row_for_each_record_or_element() {
    records
    rows 'A,, B,1,2 C,10, D,4,5' --layout order.cpy --each Body.ORD \
        --columns 'Body.ID,Body.QTY,Body.QTY(2)'
    rows 'B,1 B,2 C,10 D,4 D,5 D,6' --layout order.cpy --each Body.LINE --columns Body.ID,Body.QTY
    rows 'B,1 B,2 C,10 D,4 D,5 D,6' --layout order.cpy --each Body.QTY \
        --columns 'Body.ID,Body.QTY(1)'
}

test_a_name_of_a_layout_covers_every_record_and_element() {
    records
    rows 1 --layout order.cpy -w "Body.ID = 'C'" --columns Message.Index
    rows '1 2' --layout order.cpy -w 'Body.QTY IN (6, 10)' --columns Message.Index
    rows 'A,B,C,1,2,,10 D,,,4,5,6,' --layout order.cpy -n 1-2 --columns \
        'Body.ID,Body.ID(2),Body.ORD(3).ID,Body.QTY,Body.LINE(2).QTY,Body.QTY(3),Body.ORD(3).QTY'
    rows 2 --layout order.cpy -w 'Body.N-1 = 2' --columns Message.Index
}

test_a_name_that_the_layout_lacks_reaches_other_bodies() {
    records
    rows 3 --layout order.cpy -w "Body.city = 'Bern'" --columns Message.Index
    run 1 count --layout order.cpy -w 'Body.QYT = 1' in.dump
    has err 'the field Body.QYT occurs in no message; did you mean Body.LINE'
}

test_an_xml_body_is_one_admin_item() {
    mqpeek compose --body '<order><city>Bern</city></order>' --to dmpmqmsg >order.dump
    mqpeek export --to csv --each Admin.Item --columns Body.city order.dump | tr -d '\r' >rows
    is rows 'Body.city
Bern'
}
