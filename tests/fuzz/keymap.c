/* The input is a keymap or a config file. */
#include "tests/fuzz/support/require.h"
#include "tui/browser.h"
#include "tui/script.h"

/* Other actions could open or write files, so any other line is made to start with no action. */
static void add_disarmed(struct buffer *script, struct text line)
{
    struct text word = text_before(line, ' ');
    if (!text_is(word, "bind") && !text_is(word, "unbind") && !text_is(word, "option"))
        buffer_add_string(script, "no-such-");
    buffer_add_text(script, line);
    buffer_add_byte(script, '\n');
}

static void require_chord_reads_back(struct chord chord)
{
    struct buffer names = {0};
    struct chord again;
    chord_format(&names, chord);
    REQUIRE(chord_parse(buffer_text(&names), &again));
    REQUIRE(again.first == chord.first && again.second == chord.second);
    buffer_free(&names);
}

void fuzz(struct bytes input)
{
    struct browser browser = {0};
    struct buffer script = {0};
    while (input.length > 0)
        add_disarmed(&script, input_take(&input, '\n'));
    browser_init(&browser);
    script_run(&browser, "keymap", buffer_text(&script));
    ARRAY_EACH (binding, &browser.keymap.bindings) {
        struct scopes scopes = {{binding->scope}};
        REQUIRE(keymap_lookup(&browser.keymap, scopes, binding->chord) == binding);
        require_chord_reads_back(binding->chord);
    }
    browser_free(&browser);
    buffer_free(&script);
}
