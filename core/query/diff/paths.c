#include "core/query/diff/paths.h"

#include "core/base/sort.h"

/* A longer path is cut, or a long key would be copied for each value under it. */
enum { PATH_LIMIT = 512 };

static int compare_nodes(const void *first, const void *second)
{
    const struct node *a = *(const struct node *const *)first;
    const struct node *b = *(const struct node *const *)second;
    int order = bytes_compare(text_bytes(a->name), text_bytes(b->name));
    return order ? order : COMPARE(a, b);
}

/* An element of an array always has its number; a repeated name has one from the second on. */
static struct text path_of(struct outline *outline, struct text outer, const struct node *node,
                           size_t repeat)
{
    outer = text_slice(outer, 0, PATH_LIMIT);
    if (node->number > 0)
        return outline_format(outline, "%.*s(%lu)", TEXT_ARGS(outer), (unsigned long)node->number);
    struct text path =
        outline_format(outline, "%.*s%s%.*s", TEXT_ARGS(outer), outer.length > 0 ? "." : "",
                       TEXT_ARGS(text_slice(node->name, 0, PATH_LIMIT)));
    return repeat > 1 ? outline_format(outline, "%s(%zu)", path.at, repeat) : path;
}

static void name_children(struct outline *outline, size_t parent, struct text *paths)
{
    const struct node *nodes = outline->nodes.items;
    ARRAY(const struct node *) children = {0};
    for (size_t at = parent + 1, end = outline_end_of(outline, parent); at < end;
         at = outline_end_of(outline, at))
        if (nodes[at].is_in_document)
            ARRAY_PUSH(&children, &nodes[at]);
    ARRAY_SORT(&children, compare_nodes);
    for (size_t i = 0, repeat = 0; i < children.count; i++) {
        const struct node *node = children.items[i];
        size_t at = (size_t)(node - nodes);
        repeat = i > 0 && text_equal(node->name, children.items[i - 1]->name) ? repeat + 1 : 1;
        paths[at] = path_of(outline, paths[parent], node, repeat);
        name_children(outline, at, paths);
    }
    ARRAY_FREE(&children);
}

const struct text *diff_paths(struct outline *outline, size_t body)
{
    struct text *paths = arena_new(&outline->message->arena, outline->nodes.count, sizeof *paths);
    name_children(outline, body, paths);
    return paths;
}
