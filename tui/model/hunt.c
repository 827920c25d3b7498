#include "tui/model/hunt.h"

void hunt_clear(struct hunt *hunt)
{
    finder_stop(&hunt->finder);
    searcher_free(hunt->searcher);
    search_free(hunt->search);
    buffer_free(&hunt->pattern);
    ARRAY_FREE(&hunt->byte_hits);
    ARRAY_FREE(&hunt->spots);
    *hunt = (struct hunt){0};
}

bool hunt_set(struct hunt *hunt, enum search_kind kind, struct text pattern, bool ignores_case,
              struct error *error)
{
    struct search *search = search_new(kind, pattern, ignores_case, error);
    if (!search)
        return false;
    hunt_clear(hunt);
    buffer_add_text(&hunt->pattern, pattern);
    hunt->kind = kind;
    hunt->ignores_case = ignores_case;
    hunt->search = search;
    hunt->searcher = searcher_new(search);
    return true;
}

void hunt_start(struct hunt *hunt, const struct catalog *catalog)
{
    struct error error;
    if (!hunt->search || !catalog->query.capture)
        return;
    struct selection *selection = catalog_selection(catalog, TEXT(""), &error);
    selection_add_search(selection, hunt->kind, buffer_text(&hunt->pattern), hunt->ignores_case,
                         &error);
    finder_start(&hunt->finder, catalog->query, selection);
}

const range_array *hunt_byte_hits(struct hunt *hunt, struct reading *reading)
{
    if (hunt->searcher && hunt->bytes_serial != reading->serial)
        searcher_hits(hunt->searcher, &reading->message, &hunt->byte_hits);
    hunt->bytes_serial = reading->serial;
    return &hunt->byte_hits;
}

static bool shows_hit(struct hunt *hunt, const struct node *node)
{
    struct text_hit hit;
    if (node->kind == NODE_PROPERTY && searcher_find(hunt->searcher, node->name, 0, &hit))
        return true;
    return node->kind != NODE_NOTE && searcher_find(hunt->searcher, node->value, 0, &hit);
}

static void add_text_spots(struct hunt *hunt, struct reading *reading)
{
    struct text text = buffer_text(&reading_pager(reading)->rendering->text);
    for (struct text_hit hit = {0};
         hunt->spots.count < SEARCH_HIT_LIMIT &&
         searcher_find(hunt->searcher, text, hit.offset + hit.length, &hit);)
        ARRAY_PUSH(&hunt->spots, (struct spot){SPOT_TEXT, hit.offset});
}

/* The bytes stand in for what neither the tree nor the body's view shows. */
static void list_spots(struct hunt *hunt, struct reading *reading)
{
    hunt->spots.count = 0;
    if (searcher_test(hunt->searcher, &reading->message) != SEARCH_HIT)
        return;
    for (size_t i = 0; hunt->kind != SEARCH_HEX && i < reading->outline.nodes.count; i++)
        if (shows_hit(hunt, &reading->outline.nodes.items[i]))
            ARRAY_PUSH(&hunt->spots, (struct spot){SPOT_NODE, i});
    size_t in_tree = hunt->spots.count;
    if (hunt->kind != SEARCH_HEX)
        add_text_spots(hunt, reading);
    if (hunt->spots.count > in_tree)
        return;
    const struct body *body = &reading->message.body;
    ARRAY_EACH (hit, hunt_byte_hits(hunt, reading))
        if (in_tree == 0 || (!hit->in_mqmd && hit->offset >= body->offset))
            ARRAY_PUSH(&hunt->spots, (struct spot){SPOT_BYTE, reading_position(reading, *hit)});
}

const struct spot *hunt_next_spot(struct hunt *hunt, struct reading *reading, int direction)
{
    if (hunt->spots_serial != reading->serial || hunt->spots_view != reading->body_view) {
        list_spots(hunt, reading);
        hunt->spots_serial = reading->serial;
        hunt->spots_view = reading->body_view;
        hunt->spot = NOT_FOUND;
    }
    size_t from = hunt->spot == NOT_FOUND && direction < 0 ? hunt->spots.count : hunt->spot;
    size_t next = direction > 0 ? from + 1 : from - 1;
    if (next >= hunt->spots.count)
        return NULL;
    hunt->spot = next;
    return &hunt->spots.items[next];
}
