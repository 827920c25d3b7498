test_words_of_every_kind_are_explained_within_80_columns() {
    run 0 explain 2053 RC2471 IPINQC RFCSI 37 MQMD
    has out MQRC_Q_FULL MQRC_PROPERTY_NOT_AVAILABLE MQIMPO_INQ_PROP_UNDER_CURSOR \
        MQRFH.CodedCharSetId 'CCSID 37' 'message descriptor'
    ! grep '.\{80\}' out || fail 'a line is too long'
}

test_an_unknown_word_is_named_and_the_others_are_explained() {
    run 1 explain nonsense 0x805
    has err "'nonsense'"
    has out MQRC_Q_FULL
}

test_a_word_is_needed() {
    run 2 explain
    has err 'name a WORD'
}
