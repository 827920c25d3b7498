#include "tui/page.h"

#include "core/explain/explain.h"
#include "tui/advice.h"

struct styled_text *page_open(struct browser *browser, const char *title)
{
    struct page *page = &browser->page;
    styled_text_free(&page->styled);
    page->title = title;
    page->pager = (struct pager){.styled = &page->styled};
    panes_show(&browser->panes, VIEW_PAGE);
    return &page->styled;
}

void page_show_explanation(struct browser *browser, struct text text)
{
    text = advice_with_keys(browser, text);
    struct styled_text *page = page_open(browser, "Explain");
    for (bool is_title = true; text.length > 0;) {
        struct text line = text_take(&text, '\n');
        if (line.length > 0) {
            styled_text_add(page, is_title ? HIGHLIGHT_NAME : HIGHLIGHT_PLAIN, line);
            buffer_add_string(&page->text, "\n\n");
        }
        is_title = line.length == 0;
    }
}

void page_explain_node(struct browser *browser, const struct node *node)
{
    struct buffer text = {0};
    explain_node(node, &text);
    page_show_explanation(browser, buffer_text(&text));
    buffer_free(&text);
}
