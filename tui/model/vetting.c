#include "tui/model/vetting.h"

#include "core/query/absence.h"

static void look_for_last(struct vetting *vetting, const struct catalog *catalog)
{
    struct buffer test = {0};
    struct error error;
    name_add_quoted(&test, ARRAY_LAST(&vetting->names)->spelling);
    buffer_add_string(&test, " IS NOT NULL");
    struct selection *selection = catalog_selection(catalog, buffer_text(&test), &error);
    buffer_free(&test);
    if (selection)
        finder_start(&vetting->finder, catalog->query, selection);
    else
        vetting_stop(vetting);
}

void vetting_start(struct vetting *vetting, const struct catalog *catalog, struct text list)
{
    struct error error;
    vetting_stop(vetting);
    list = arena_copy(&vetting->arena, list);
    while (list.length > 0 && catalog->query.capture) {
        struct text item = name_list_take(&list);
        struct name name;
        item = text_from(item, text_char(item, 0) == '-' || text_char(item, 0) == '+');
        if (name_parse_item(&name, item, catalog->query.options, &vetting->arena, &error) &&
            name.kind == NAME_PROPERTY)
            ARRAY_PUSH(&vetting->names, name);
    }
    if (vetting->names.count > 0)
        look_for_last(vetting, catalog);
}

void vetting_stop(struct vetting *vetting)
{
    finder_stop(&vetting->finder);
    ARRAY_FREE(&vetting->names);
    arena_free(&vetting->arena);
}

bool vetting_tick(struct vetting *vetting, const struct catalog *catalog, struct buffer *complaint)
{
    if (vetting->names.count == 0)
        return false;
    bool is_looking = finder_tick(&vetting->finder);
    bool is_found = vetting->finder.found.count > 0;
    if (is_looking && !is_found)
        return true;
    if (!is_found)
        absence_explain(&catalog->query, ARRAY_LAST(&vetting->names), "no message", complaint);
    if (is_found && --vetting->names.count > 0)
        look_for_last(vetting, catalog);
    else
        vetting_stop(vetting);
    return vetting->names.count > 0;
}
