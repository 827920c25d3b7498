# Makes the steps of a random walk through the browser, from the default keymap and the output of
# `mqpeek --keys`. Every action and every view gets a step, in an order that `seed` sets. `views`
# names the views, with the panes first. A step is a line with these fields between tabs:
#
#   size, view, keys to the view, keys of the action, asks?, keys that answer, random keys

BEGIN {
    srand(seed)
    PANE_COUNT = 5
    RANDOM_KEYS = 6
    view_count = split(views, view_names, " ")

    way["list"] = "Escape Escape Escape"
    way["tree"] = command("body") " Escape"
    way["body"] = command("body")
    way["bytes"] = command("body") " " command("bytes")
    way["inquiry"] = command("inquire %")
    way["summary"] = command("summary")
    way["fields"] = command("fields")
    way["contrast"] = command("summary") " " command("contrast")
    way["partner"] = command("match other.dump MQMD.MsgId") " " command("partner")
    way["diff"] = command("next-message") " " command("diff")
    way["help"] = command("notices") " ?"
    way["page"] = command("notices")
    way["picker"] = command("open \"\"")

    # Answers, by the name of the action or else of its argument. A ; separates the choices.
    answers["FIELD,..."] = "MQDLH.Reason,Region;Body.sku;Body.lines.quantity,Rule.Action;" \
        "Message.Time:hour;Other.Count;Nothing"
    answers["SELECTOR"] = "MQDLH.Reason = 2053;Body.quantity > 10;Rule.Line = 1;Other.Count = 0;" \
        "Message.Problems > 0;Message.Index > 999"
    answers["FIELD"] = "Body.lines;Body.sku;Admin.Item;Region;MQMD.ReplyToQ"
    answers["FIELD=VALUE"] = "MQMD.Priority=7;marked Region=EU;Body.sku=X;Message.BodyCCSID=500"
    answers["FIELD=FILE"] = "OrderId=ids.txt;"
    answers["FILE [KEY]"] = "other.dump;other.dump MQMD.MsgId;walk.dump OrderId"
    answers["FILE [RECORD]"] = "order.rpgle;order.cpy;"
    answers["FILE"] = "walk.rules"
    answers["PATH"] = "walk.dump;statistics.dump;changes.dump;segments.dump"
    answers["FORMAT PATH"] = "1;7;marked dmpmqmsg out.dump;current text out.txt;rules out.rules"
    answers["TEXT"] = "ORD;pallets;e"
    answers["RE"] = "[0-9]+;x*"
    answers["BYTES"] = "00;D6D9C4"
    answers["WORD"] = "2053;RFCSI"
    answers["N"] = answers["NUMBER"] = answers["N|none"] = "1;21;37;273"
    answers["N [ENCODING]"] = "37;1200 546"
    answers["NAME"] = "usr.%;OrderId"
    answers["TYPE"] = "TYPSTR"
    answers["NAME VALUE"] = "Colour red"
    answers["option"] = "colour;legend"
    answers["keymap"] = "default"
    answers["command"] = answers["retrieve"] = "21;unfold-all"
    # These take an argument, but do not ask for it.
    has_no_prompt["bind"] = has_no_prompt["unbind"] = 1

    tmux_name["Esc"] = "Escape"
    tmux_name["S-Tab"] = "BTab"
    tmux_name["Backspace"] = "BSpace"
}

function typed(text) {
    gsub(/ /, " Space ", text)
    return text
}

function command(text) {
    return ": " typed(text) " Enter"
}

function below(limit) {
    return int(rand() * limit)
}

function refuse(what) {
    print "walk.awk needs " what >"/dev/stderr"
    exit 1
}

function tmux_key(key) {
    gsub(/"/, "", key)
    return key in tmux_name ? tmux_name[key] : key
}

/^bind / {
    bound[$2, tmux_key($3)] = $4
}

/^[^ ]/ {
    scope = match($0, /\(scope [a-z]+\)$/) ? substr($0, RSTART + 7, RLENGTH - 8) : ""
}

/^ / && scope != "" {
    count++
    key = substr($0, 3, 1) == " " ? "" : $1
    if (length(key) > 1)
        sub(/,$/, "", key)
    keys[count] = tmux_key(key)
    scopes[count] = scope
    usage = substr($0, 17, 20)
    sub(/ +$/, "", usage)
    names[count] = arguments[count] = usage
    sub(/ .*/, "", names[count])
    sub(/^[^ ]* ?/, "", arguments[count])
    if (keys[count] != "")
        with_key[++key_count] = count
}

function asks(action) {
    return names[action] in answers ||
        (arguments[action] ~ /^[A-Z]/ && !(names[action] in has_no_prompt))
}

function answer(action,    kind, choices, total) {
    kind = names[action] in answers ? names[action] : arguments[action]
    if (!(kind in answers))
        refuse("an answer for " names[action])
    total = split(answers[kind], choices, ";")
    return "C-u " typed(choices[1 + below(total)]) (below(5) ? "" : " Tab") \
        (below(8) ? " Enter" : " Escape")
}

# A key that may open a prompt is answered too. Enter and the arrows come more often than the rest.
function random_keys(    result, i, action, common) {
    split("Enter Down Down Up", common, " ")
    for (i = 0; i < RANDOM_KEYS; i++) {
        action = with_key[1 + below(key_count)]
        if (below(3) == 0)
            result = result " " common[1 + below(4)]
        else if (names[action] != "quit")
            result = result " " keys[action] (asks(action) ? " " answer(action) : "")
    }
    return result
}

function action_of(key, place) {
    if ((view_names[place], key) in bound)
        return bound[view_names[place], key]
    if (place <= PANE_COUNT && ("browse", key) in bound)
        return bound["browse", key]
    return ("global", key) in bound ? bound["global", key] : ""
}

# In that view, the action may have no key.
function action_keys(action, place) {
    return action_of(keys[action], place) == names[action] ? keys[action] : command(names[action])
}

function place_for(action,    place) {
    if (scopes[action] == "global" || scopes[action] == "browse")
        return 1 + below(scopes[action] == "global" ? view_count : PANE_COUNT)
    for (place = 1; view_names[place] != scopes[action]; place++)
        if (place > view_count)
            refuse("a view for the scope " scopes[action])
    return place
}

# Without an action, the step only visits the view.
function add_step(place, action,    view) {
    view = view_names[place]
    if (!(view in way))
        refuse("a way to the view " view)
    steps[++step_count] = sprintf("%s\t%s\t%s\t%s\t%s\t%s\t%s",
        size != "" ? size : (1 + int(rand() ^ 0.5 * 150)) " " (1 + int(rand() ^ 0.5 * 50)),
        view, way[view], action ? action_keys(action, place) : "C-l",
        action && asks(action) ? "yes" : "no", action && asks(action) ? answer(action) : "C-l",
        random_keys())
}

END {
    for (place = 1; place <= view_count; place++)
        add_step(place, 0)
    for (action = 1; action <= count; action++)
        add_step(place_for(action), action)
    for (; step_count > 0; step_count--) {
        chosen = 1 + below(step_count)
        print steps[chosen]
        steps[chosen] = steps[step_count]
    }
}
