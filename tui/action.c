/* Every group of actions. An action is declared in its group's table, beside its code. */
#include "tui/action.h"

#include "tui/tutorial.h"

extern const struct action_group actions_moving, actions_panes, actions_messages, actions_filtering,
    actions_searching, actions_files, actions_rules, actions_exporting_group, actions_joining,
    actions_exporting, actions_editing, actions_setup, actions_list, actions_tree, actions_folding,
    actions_inquiry, actions_summary, actions_fields, actions_contrast, actions_diff,
    actions_partners, actions_partner_view, actions_help, actions_picker, actions_id_list;

const struct action_group *const action_groups[] = {
    &actions_tutorial,     &actions_list,      &actions_tree,
    &actions_inquiry,      &actions_summary,   &actions_exporting_group,
    &actions_fields,       &actions_contrast,  &actions_diff,
    &actions_partner_view, &actions_help,      &actions_picker,
    &actions_filtering,    &actions_id_list,   &actions_partners,
    &actions_exporting,    &actions_searching, &actions_editing,
    &actions_messages,     &actions_folding,   &actions_moving,
    &actions_panes,        &actions_joining,   &actions_files,
    &actions_rules,        &actions_setup,     NULL,
};

bool scopes_include(struct scopes scopes, const char *name)
{
    for (const char *const *scope = scopes.names; *scope; scope++)
        if (strcmp(*scope, name) == 0)
            return true;
    return false;
}

static const struct action *find_in(const struct action_group *group, struct text name)
{
    for (const struct action *action = group->actions; action->name; action++)
        if (text_is_any_case(name, action->name))
            return action;
    return NULL;
}

const struct action *action_find(struct scopes scopes, struct text name)
{
    for (const char *const *scope = scopes.names; *scope; scope++)
        for (const struct action_group *const *group = action_groups; *group; group++)
            if (strcmp((*group)->scope, *scope) == 0 && find_in(*group, name))
                return find_in(*group, name);
    return NULL;
}

const struct action_group *action_home(struct text name)
{
    const struct action_group *const *group = action_groups;
    while (*group && !find_in(*group, name))
        group++;
    return *group;
}
