# The same orders as JSON and as XML: rows, shared names, contrasts and groups.

. "$ROOT/tests/support/rows.sh"

orders() {
    bodies '{"id":"A","items":[{"sku":"x","qty":1},{"sku":"y","qty":2}]}' \
        '<order id="B"><items><!-- c --><item><sku>z</sku><qty>3</qty></item>
            <item><sku>x</sku><qty>4</qty></item></items></order>' \
        '<order id="C"><items><item><sku>x</sku><qty>5</qty></item></items></order>'
}

# groups EXPECTED OPTION...: the first value and the count of each group, whose selector must work.
groups() {
    groups_expected=$1
    groups_by=$2
    shift 2
    run 0 summary --by "$groups_by" --to jsonl "$@" in.dump
    python3 "$ROOT/tests/support/check_groups.py" $MQPEEK -- "$@" in.dump <out
    sed 's/^[^:]*://; s/,"count"//; s/,"share".*//' out | paste -s -d ' ' - >joined
    is joined "$groups_expected"
}

test_default_columns_read_every_row() {
    orders
    run 0 list --each Body.sku in.dump
    is out '     #  sku
     1  x
     1  y
     2  z
     2  x
     3  x'
    run 0 list --each Body.items in.dump
    is out '     #  sku  qty
     1  x    1
     1  y    2
     2  z    3
     2  x    4
     3  x    5'
    run 0 export --to csv --each Body.sku in.dump
    tr -d '\r' <out | sed 's/.*,//' | paste -s -d ' ' - >last
    is last 'Body.sku x y z x x'
}

test_default_columns_cover_rows_of_another_shape() {
    bodies '{"line":{"a":1}}' '<r><n:line n:b="2"/></r>'
    run 0 list --each Body.line in.dump
    is out '     #  a  b
     1  1
     2     2'
}

test_an_xml_wrapper_stands_for_its_elements() {
    need python3
    orders
    rows 'A,x,1 A,y,2 B,z,3 B,x,4 C,x,5' --each Body.items --columns Body.id,Body.items.sku,Body.qty
    groups '"x":3 "y":1 "z":1' Body.sku --each Body.items
    bodies '{"tags":["a","b"]}' '<r><tags><tag>a</tag><tag>c</tag></tags></r>'
    groups '"a":2 "b":1 "c":1' Body.tags --each Body.tags
}

test_an_element_with_more_in_it_or_that_repeats_is_one_row() {
    bodies '<o id="1"><n>1</n><n>2</n></o>' '<o><n>3</n><n>4</n><m/></o>' '<o><n>5</n>t<n>6</n></o>' \
        '<r><o><n>7</n><n>8</n></o><o><n>9</n></o></r>' '{"o":{"n":[10,11]}}'
    rows '1 3 5 7 9 10' --each Body.o --columns Body.n
}

test_a_summary_of_rows_counts_the_bytes_of_a_message_once() {
    bodies '{"n":[1,2,3]}'
    run 0 summary --each Body.n --by Body.n in.dump
    has out '1 message with 3 rows, 13 bytes' ' Rows  Body.n'
}

test_the_elements_of_an_outermost_array_are_rows() {
    need python3
    bodies '[{"a":1,"b":[7,8]},{"a":2}]' '{"a":3}' '["s",4]'
    rows '1,1, 1,2, 3,,s 3,,4' --each 'Body.$' --columns 'Message.Index,Body.a,Body.$'
    rows '1,2 2, 3,' --columns 'Message.Index,Body.$(2).a'
    groups 'null:2 "s":1 "4":1' 'Body.$' --each 'Body.$'
    run 0 list --each 'Body.$' -n 1 in.dump
    is out '     #  a  b
     1  1  7
     1  2'
}

test_paths_that_never_meet_have_a_shared_name() {
    need python3
    orders
    run 0 fields --to csv in.dump
    head -n 4 out | tr -d '\r' >first
    is first 'name,type,count,distinct,exact
Body.id,string,3,3,true
Body.sku,string,3,3,true
Body.qty,number,3,5,true'
    python3 "$ROOT/tests/support/check_fields.py" $MQPEEK -- in.dump
}

test_a_shared_name_is_as_long_as_it_must_be() {
    bodies '{"to":{"city":"a"},"text":1}' '<o><to><city>b</city></to><text>2</text></o>' \
        '{"to":{"city":"a"},"from":{"city":"c"}}'
    run 0 fields --to csv in.dump
    has out 'Body.to.city,string,3,2,'
    lacks out Body.city
    lacks out Body.text
}

test_a_contrast_finds_one_cause_in_both_formats() {
    bodies '{"bad":1,"items":[{"sku":"HAZ"}]}' '<o><bad>1</bad><i><sku>HAZ</sku></i></o>' \
        '{"bad":0,"items":[{"sku":"OK"}]}' '<o><bad>0</bad><i><sku>OK</sku></i></o>'
    for _ in 1 2 3 4; do cat in.dump in.dump >twice && mv twice in.dump; done
    run 0 contrast -w 'Body.bad = 1' --to jsonl in.dump
    has out "\"where\":\"Body.sku = 'HAZ'\",\"selected\":32," '"others":0,'
    lacks out items.sku
}

test_groups_that_differ_in_type_agree_with_their_selectors() {
    need python3
    bodies '{"v":true}' '{"v":"true"}' '<v>true</v>' '{"v":7}' '{"v":"7"}' '{"v":"TRUE"}' \
        '{"v":7.0}' '{"v":"a_%!"}' '{"v":"abc!"}' '{}'
    groups 'true:3 "7":2 "TRUE":1 "7.0":1 "a_%!":1 "abc!":1 null:1' Body.v
}

test_a_period_of_a_body_field_is_in_utc() {
    bodies '{"at":"2026-11-30T09:35:59+01:00"}'
    run 0 summary --by Body.at:hour in.dump
    has out '2026-11-30 08:00'
}
