#include "core/report/column_set.h"

#include "core/message/pcf_admin.h"
#include "core/query/selection.h"
#include "core/report/column_sample.h"

enum {
    NUMBER_WIDTH = 6, /* the messages measured have the lowest numbers, so this is the least */
    SHORT_TIME_WIDTH = sizeof "11-30 09:35:59" - 1,
};

struct column_design {
    const char *name, *title;
    size_t width;
    enum column_style style;
    enum column_need need;
};

/* clang-format off */
#define NUMBER {"Message.Index", "#", NUMBER_WIDTH, COLUMN_VALUE, NEED_ALWAYS}
#define TIME(name, title) {name, title, SHORT_TIME_WIDTH, COLUMN_SHORT_TIME, NEED_ALWAYS}
#define HEADERS(need) {"Message.Headers", "Headers", 8, COLUMN_VALUE, need}
#define LENGTH {"Message.Length", "Bytes", 5, COLUMN_VALUE, NEED_ALWAYS}
#define PLACE {"Message.Place", "Place", 0, COLUMN_VALUE, NEED_IF_USED}
#define SOURCE {"Message.Source", "File", 20, COLUMN_VALUE, NEED_AMONG_FILES}
#define EXCERPT(need) {"Body.Text", "Body", EXCERPT_WIDTH, COLUMN_EXCERPT, need}
#define COUNT(name, title) {name, title, sizeof(title) - 1, COLUMN_IF_USED, NEED_ALWAYS}
/* clang-format on */

static const struct column_design message_columns[] = {
    NUMBER,
    TIME("Message.Time", "Put"),
    HEADERS(NEED_USUALLY),
    {"Message.BodyFormat", "Format", 8, COLUMN_VALUE, NEED_ALWAYS},
    {"MQMD.PutApplName", "Put by", 28, COLUMN_VALUE, NEED_ALWAYS},
    LENGTH,
    PLACE,
    SOURCE,
    EXCERPT(NEED_IF_WIDE),
    {0},
};

static const struct column_design dead_letter_columns[] = {
    NUMBER,
    TIME("Message.DeadTime", "Dead"),
    HEADERS(NEED_USUALLY),
    {"MQDLH.Reason", "Reason", 22, COLUMN_REASON, NEED_ALWAYS},
    {"MQDLH.DestQName", "Destination", 15, COLUMN_DESTINATION, NEED_ALWAYS},
    {"MQDLH.DestQMgrName", "On", 12, COLUMN_VALUE, NEED_IF_WIDE},
    {"MQMD.PutApplName", "Put by", 28, COLUMN_VALUE, NEED_IF_WIDE},
    LENGTH,
    PLACE,
    SOURCE,
    EXCERPT(NEED_IF_WIDE),
    {0},
};

static const struct column_design network_columns[] = {
    NUMBER,
    TIME("Wire.Time", "Seen"),
    {"Wire.Call", "Call", 13, COLUMN_VALUE, NEED_ALWAYS},
    {"Wire.Queue", "Queue", 20, COLUMN_VALUE, NEED_ALWAYS},
    HEADERS(NEED_USUALLY),
    {"Wire.Reason", "Result", 12, COLUMN_VALUE, NEED_ALWAYS},
    {"Wire.Channel", "Channel", 20, COLUMN_VALUE, NEED_IF_WIDE},
    LENGTH,
    PLACE,
    SOURCE,
    EXCERPT(NEED_IF_WIDE),
    {0},
};

static const struct column_design event_columns[] = {
    NUMBER,
    {"Message.Time", "Put", SHORT_TIME_WIDTH, COLUMN_SHORT_TIME, NEED_IF_WIDE},
    {"Admin.Event", "Event", 19, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Detail", "Detail", 14, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.User", "User", 8, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Application", "App", 8, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Object", "Object", 14, COLUMN_VALUE, NEED_ALWAYS},
    SOURCE,
    {0},
};

static const struct column_design statistics_columns[] = {
    NUMBER,
    {"Admin.When", "Until", FULL_TIME_WIDTH, COLUMN_VALUE, NEED_IF_WIDE},
    {"Admin.Application", "App", 3, COLUMN_IF_USED, NEED_ALWAYS},
    {"Admin.Object", "Object", 14, COLUMN_VALUE, NEED_ALWAYS},
    COUNT("Admin.Puts", "Puts"),
    COUNT("Admin.Gets", "Gets"),
    COUNT("Admin.PutBytes", "PutBytes"),
    COUNT("Admin.GetBytes", "GetBytes"),
    COUNT("Admin.MaxDepth", "Depth"),
    COUNT("Admin.Messages", "Msgs"),
    COUNT("Admin.Bytes", "Bytes"),
    {"Admin.Kind", "Kind", 18, COLUMN_VALUE, NEED_IF_WIDE},
    SOURCE,
    {0},
};

static const struct column_design call_columns[] = {
    NUMBER,
    {"Admin.When", "When", FULL_TIME_WIDTH, COLUMN_VALUE, NEED_IF_WIDE},
    {"Admin.Application", "App", 12, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Call", "Call", 8, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Object", "Object", 20, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.Result", "Result", 22, COLUMN_VALUE, NEED_ALWAYS},
    {"Admin.User", "User", 12, COLUMN_VALUE, NEED_IF_WIDE},
    SOURCE,
    {0},
};

static const struct column_design body_columns[] = {
    NUMBER,
    {"Message.BodyFormat", "Format", 8, COLUMN_VALUE, NEED_ALWAYS},
    {"Message.BodyCCSID", "CCSID", 5, COLUMN_VALUE, NEED_ALWAYS},
    {"Body.Length", "Bytes", 5, COLUMN_VALUE, NEED_ALWAYS},
    SOURCE,
    EXCERPT(NEED_ALWAYS),
    {0},
};

static const struct column_design id_columns[] = {
    NUMBER,
    TIME("Message.Time", "Put"),
    {"MQMD.MsgId", "MsgId", 48, COLUMN_VALUE, NEED_ALWAYS},
    {"MQMD.CorrelId", "CorrelId", 48, COLUMN_VALUE, NEED_IF_WIDE},
    {0},
};

static const struct column_design origin_columns[] = {
    NUMBER,
    {"MQMD.UserIdentifier", "User", 12, COLUMN_VALUE, NEED_ALWAYS},
    {"MQMD.PutApplName", "Put by", 28, COLUMN_VALUE, NEED_ALWAYS},
    {"MQMD.ReplyToQ", "Reply to", 20, COLUMN_VALUE, NEED_USUALLY},
    {"MQMD.PutApplType", "Platform", 13, COLUMN_VALUE, NEED_IF_WIDE},
    {"Message.Source", "File", 20, COLUMN_VALUE, NEED_IF_WIDE},
    {0},
};

enum {
    SET_MESSAGES,
    SET_DEAD_LETTERS,
    SET_NETWORK,
    SET_EVENTS,
    SET_STATISTICS,
    SET_CALLS,
    SET_BODIES,
    SET_IDS,
    SET_ORIGINS,
    SET_COUNT
};

const struct column_set column_sets[SET_COUNT + 1] = {
    [SET_MESSAGES] = {"messages", "when and by what each was put", message_columns},
    [SET_DEAD_LETTERS] = {"dead letters", "why each failed, and where to", dead_letter_columns},
    [SET_NETWORK] = {"network", "the call and queue that carried each", network_columns},
    [SET_EVENTS] = {"events", "what happened, by whom and to what", event_columns},
    [SET_STATISTICS] = {"statistics", "the traffic of each queue or channel", statistics_columns},
    [SET_CALLS] = {"calls", "each traced call and its result", call_columns},
    [SET_BODIES] = {"bodies", "how each body starts", body_columns},
    [SET_IDS] = {"ids", "MsgId and CorrelId", id_columns},
    [SET_ORIGINS] = {"origins", "who sent each, and where replies go", origin_columns},
};

bool column_set_follows_selection(const struct selection *selection)
{
    name_list names = {0};
    bool has_admin_name = false;
    if (selection)
        selection_add_names(selection, &names);
    ARRAY_EACH (name, &names)
        has_admin_name |= name->space == NAMESPACE_ADMIN;
    ARRAY_FREE(&names);
    return has_admin_name;
}

static void vote(void *context, struct message *message)
{
    static const size_t admin_sets[] = {
        [ADMIN_EVENTS] = SET_EVENTS, [ADMIN_COUNTS] = SET_STATISTICS, [ADMIN_CALLS] = SET_CALLS};
    size_t *votes = context;
    if (message->wire)
        votes[SET_NETWORK]++;
    else if (message_part(message, &structure_mqdlh))
        votes[SET_DEAD_LETTERS]++;
    else if (admin_of(message))
        votes[admin_sets[admin_of(message)->family]]++;
    else
        votes[message_has_mqmd(message) || message->headers.count ? SET_MESSAGES : SET_BODIES]++;
}

const struct column_set *column_set_choose(const struct query *query, const ref_array *refs)
{
    size_t votes[SET_COUNT] = {0};
    size_t best = SET_MESSAGES;
    column_sample_each(query, refs, vote, votes);
    for (size_t set = 0; set < SET_COUNT; set++)
        if (votes[set] > 0 && votes[set] >= votes[best])
            best = set;
    return &column_sets[best];
}

bool column_set_applies(const struct column_set *set, const struct query *query,
                        const ref_array *refs)
{
    size_t votes[SET_COUNT] = {0};
    size_t index = (size_t)(set - column_sets);
    if (index < SET_DEAD_LETTERS || index > SET_CALLS)
        return true;
    column_sample_each(query, refs, vote, votes);
    return votes[index] > 0;
}

bool column_set_lists_items(const struct column_set *set)
{
    return set == &column_sets[SET_STATISTICS] || set == &column_sets[SET_CALLS];
}

const char *column_csv_names(const struct query *query)
{
#define CSV_NAMES                                                                                  \
    "Message.Index,Message.Time,MQMD.MsgId,MQMD.PutApplName,Message.Headers,MQDLH.Reason,"         \
    "MQDLH.DestQName,MQDLH.DestQMgrName,Message.Length,Message.DeadTime"
    ref_array sample = {0};
    column_sample_take(query, &sample);
    bool has_wire = column_set_applies(&column_sets[SET_NETWORK], query, &sample);
    ARRAY_FREE(&sample);
    return has_wire ? CSV_NAMES ",Wire.Time,Wire.Call,Wire.Queue,Wire.Reason" : CSV_NAMES;
}

void column_each_heading(void (*visit)(void *context, struct text heading, struct text name),
                         void *context)
{
    for (const struct column_set *set = column_sets; set->name; set++)
        for (const struct column_design *design = set->designs; design->name; design++)
            visit(context, text_of(design->title), text_of(design->name));
}

void columns_add_set(struct columns *columns, const struct column_set *set,
                     const struct capture *capture)
{
    static const struct decode_options with_added_names;
    for (const struct column_design *design = set->designs; design->name; design++) {
        if (design->need == NEED_AMONG_FILES && (!capture || capture_file_count(capture) < 2))
            continue;
        struct column column = {.title = design->title,
                                .width = design->width,
                                .style = design->style,
                                .need = design->need};
        struct error error;
        name_parse(&column.name, text_of(design->name), &with_added_names, &columns->arena, &error);
        columns_add(columns, column);
    }
}
