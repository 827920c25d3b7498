#include "tui/model/byte_text.h"

#include "core/base/byte_order_mark.h"
#include "core/text/utf8.h"

/* Decoding starts this far before the visible bytes, to find where their characters start. */
enum { RUN_UP = 1024, SHIFT_OUT = 0x0E };

/* A run of bytes in one code page. */
struct stretch {
    struct range range;
    struct codepage *page;
};

static void narrow_to_folder(const struct message *message, const struct part *part, size_t offset,
                             struct stretch *stretch)
{
    size_t start = part->range.offset;
    size_t end = start + part->range.length;
    for (size_t i = 0; i < part->folder_count; i++) {
        const struct folder *folder = &message->folders.items[part->first_folder + i];
        if (offset < folder->range.offset) {
            end = folder->range.offset;
            break;
        }
        start = folder->range.offset + folder->range.length;
        if (offset < start) {
            *stretch = (struct stretch){folder->range, folder->page};
            return;
        }
    }
    stretch->range = data_range(start, end - start);
}

/* A byte order mark at the start of UTF-16 text also applies when decoding starts later. */
static struct codepage *body_page(struct message *message)
{
    const struct body *body = &message->body;
    if (!body->page)
        return codepage_of_family(&message->pages, false);
    for (enum byte_order order = ORDER_BIG; order <= ORDER_LITTLE; order++)
        if (bytes_unsigned(body->bytes, 0, 2, order) == BYTE_ORDER_MARK)
            return codepage_get(&message->pages, body->label.ccsid, order);
    return body->page;
}

static struct stretch stretch_at(struct message *message, size_t position)
{
    if (position < message->mqmd.length)
        return (struct stretch){message->descriptor.range, message->descriptor.page};
    size_t offset = position - message->mqmd.length;
    ARRAY_EACH (part, &message->headers) {
        struct stretch stretch = {part->range, part->page};
        if (offset - part->range.offset < part->range.length) {
            narrow_to_folder(message, part, offset, &stretch);
            return stretch;
        }
    }
    return (struct stretch){data_range(message->body.offset, message->body.bytes.length),
                            body_page(message)};
}

struct codepage *byte_text_page(struct current_message *current, size_t position)
{
    return stretch_at(&current->message, position).page;
}

/* A place before `offset` at which a character starts, as far as the bytes can tell. */
static size_t run_up(const struct codepage *page, struct bytes bytes, size_t offset)
{
    enum { BELOW_ANY_TRAIL_BYTE = 0x30 };
    enum ccsid_family family = codepage_ccsid(page)->family;
    size_t start = size_less(offset, RUN_UP) / 2 * 2;
    for (size_t at = start; start > 0 && at < offset; at++)
        if ((family == FAMILY_MIXED && bytes_u8(bytes, at) == SHIFT_OUT) ||
            (family == FAMILY_MBCS && bytes_u8(bytes, at) < BELOW_ANY_TRAIL_BYTE))
            return at;
    return start;
}

/* Fills in `count` characters, for the bytes from `offset`. */
static void decode_stretch(struct codepage *page, struct bytes bytes, size_t offset, size_t count,
                           uint32_t *characters, struct arena *arena)
{
    size_t start = run_up(page, bytes, offset);
    struct mapped_text mapped = codepage_mapped_text(
        page, bytes_slice(bytes, start, offset - start + count + UTF8_LONGEST), arena);
    for (size_t at = 0; at < mapped.text.length;) {
        struct character character = utf8_at(mapped.text, at);
        size_t index = start + mapped_origin(&mapped, at) - offset;
        if (index < count && characters[index] == BYTE_CONTINUES)
            characters[index] = character.code;
        at += character.length;
    }
}

const uint32_t *byte_text(struct current_message *current, size_t start, size_t end,
                          struct arena *arena)
{
    uint32_t *characters = arena_take(arena, (end - start) * sizeof *characters);
    for (size_t at = start; at < end; at++)
        characters[at - start] = BYTE_CONTINUES;
    for (size_t at = start, count = 1; at < end && count > 0; at += count) {
        struct stretch stretch = stretch_at(&current->message, at);
        size_t offset = at - current_position(current, stretch.range);
        count = size_min(end - at, size_less(stretch.range.length, offset));
        decode_stretch(stretch.page, message_bytes(&current->message, stretch.range), offset, count,
                       characters + (at - start), arena);
    }
    return characters;
}
