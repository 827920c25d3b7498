# A column that has more values than its cell shows says so, with the --each that shows them.

make_orders() {
    mqpeek compose --body '{"id":1,"items":[{"sku":"A","qty":5}]}' --to dmpmqmsg >orders.dump
    for id in 2 3; do
        mqpeek compose --to dmpmqmsg \
            --body '{"id":'$id',"items":[{"sku":"B","qty":6},{"sku":"C","qty":7}]}' >>orders.dump
    done
}

test_a_repeated_body_field_is_reported_once() {
    make_orders
    for command in list 'list --sort Body.id' 'export --to csv'; do
        run 0 $command --columns Body.id,Body.sku,Body.qty orders.dump
        lacks out C
        is err 'mqpeek: a row cannot show all the values of Body.sku, Body.qty; for a row each, use --each Body.sku'
        run 0 $command --columns Body.id,Body.sku,Body.qty --each Body.sku orders.dump
        has out C 7
        lacks err mqpeek
    done
}

test_nothing_is_said_where_each_cell_is_whole() {
    make_orders
    run 0 list --columns Body.sku -n 1 orders.dump
    lacks err mqpeek
    run 0 export --to csv --columns 'Body.id,Body.sku(1),Body.items(2).qty' orders.dump
    lacks err mqpeek
}

test_a_repeated_property_is_reported() {
    mqpeek compose --folder '<usr><Tag>a</Tag><Tag>b</Tag><One>c</One></usr>' --body x \
        --to dmpmqmsg >tags.dump
    run 0 export --to csv --columns Tag,One tags.dump
    has out a,c
    is err 'mqpeek: a row cannot show all the values of Tag; it has the first, and mqpeek show prints them all'
}

test_statistics_without_each_give_totals_and_say_so() {
    need python3
    python3 "$ROOT/tests/support/admin_messages.py" statistics >statistics.dump
    for command in list 'export --to csv'; do
        run 0 $command --columns Admin.Object,Admin.Puts -n 1 statistics.dump
        has out '(2 queues)' 16
        has err 'Admin.Object, Admin.Puts; for a row each, use --each Admin.Item'
        run 0 $command --columns Admin.Object,Admin.Puts --each Admin.Item statistics.dump
        lacks err mqpeek
    done
}

test_count_says_when_its_messages_hold_several_queues() {
    need python3
    python3 "$ROOT/tests/support/admin_messages.py" statistics >statistics.dump
    run 0 count -w 'Admin.Puts = 13' statistics.dump
    has err 'this counts messages' '--each Admin.Item'
    run 0 count -w 'Admin.Puts > 0' --each Admin.Item statistics.dump
    lacks err mqpeek
    run 0 count -w "Admin.Object = 'TO.EAST'" statistics.dump
    lacks err mqpeek
}
