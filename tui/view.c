/* Every view. To add one: its file in views/, its id in view.h, and a line here. */
#include "tui/view.h"

#include "tui/browser.h"
#include "tui/screen/pager.h"

extern const struct view view_list, view_tree, view_body, view_bytes, view_inquiry, view_summary,
    view_fields, view_contrast, view_partner, view_diff, view_help, view_page, view_picker;

const struct view *const views[VIEW_COUNT] = {
    [VIEW_LIST] = &view_list,     [VIEW_TREE] = &view_tree,         [VIEW_BODY] = &view_body,
    [VIEW_BYTES] = &view_bytes,   [VIEW_INQUIRY] = &view_inquiry,   [VIEW_SUMMARY] = &view_summary,
    [VIEW_FIELDS] = &view_fields, [VIEW_CONTRAST] = &view_contrast, [VIEW_PARTNER] = &view_partner,
    [VIEW_DIFF] = &view_diff,     [VIEW_HELP] = &view_help,         [VIEW_PAGE] = &view_page,
    [VIEW_PICKER] = &view_picker,
};

const char *scope_named(struct text name)
{
    for (size_t i = 0; i < VIEW_COUNT; i++)
        if (text_is_any_case(name, views[i]->name))
            return views[i]->name;
    if (text_is_any_case(name, "browse"))
        return "browse";
    return text_is_any_case(name, "global") ? "global" : NULL;
}

void view_cancel(struct browser *browser)
{
    browser->panes.is_zoomed = false;
    panes_close(&browser->panes);
}

void view_draw_empty(struct area area, const char *format, ...)
{
    enum { MARGIN = 3 };
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    area_take_columns(&area, MARGIN);
    area.width = size_less(area.width, MARGIN);
    area_take_rows(&area, area.height > 2);
    prose_draw(area, buffer_text(&text), STYLE_FAINT);
    buffer_free(&text);
}
