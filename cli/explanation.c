#include "cli/explanation.h"

#include "cli/output.h"
#include "core/explain/explain.h"
#include "core/text/prose.h"

enum { INDENT = 2 };

static void add_paragraph(struct buffer *out, struct text text, size_t indent)
{
    buffer_add_repeated(out, ' ', text.length > 0 ? indent : 0);
    prose_add_wrapped(out, text, indent, PROSE_WIDTH);
    buffer_add_byte(out, '\n');
}

bool explanation_print(struct text word)
{
    struct buffer text = {0};
    struct buffer out = {0};
    bool is_known = explain_word(word, &text);
    bool is_title = true;
    for (struct text rest = buffer_text(&text); rest.length > 0;) {
        struct text line = text_take(&rest, '\n');
        add_paragraph(&out, line, is_title ? 0 : INDENT);
        is_title = line.length == 0;
    }
    output_write(buffer_bytes(&out));
    if (!is_known)
        complain("'%.*s' is no code, constant, field or CCSID that mqpeek knows", TEXT_ARGS(word));
    buffer_free(&text);
    buffer_free(&out);
    return is_known;
}
