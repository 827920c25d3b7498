#include "tui/task.h"

#include "tui/browser.h"

extern const struct task task_join, task_export, task_match, task_dry_run, task_summary,
    task_fields, task_contrast, task_mark_all, task_jump, task_search, task_sort, task_filter,
    task_read, task_damage, task_name_check, task_rows, task_body;

const struct task *const tasks[] = {
    &task_join,     &task_export,     &task_match, &task_dry_run, &task_summary, &task_fields,
    &task_contrast, &task_mark_all,   &task_jump,  &task_sort,    &task_search,  &task_filter,
    &task_damage,   &task_name_check, &task_rows,  &task_body,    &task_read,    NULL,
};

const struct job *task_job(const struct task *task, const struct browser *browser)
{
    const struct job *job = task->job(browser);
    return job && job_is_running(job) ? job : NULL;
}

void tasks_start(struct browser *browser)
{
    for (const struct task *const *task = tasks; *task; task++)
        if ((*task)->start)
            (*task)->start(browser);
}

/* A task may use the results of those listed after it, so they are polled first. */
void tasks_poll(struct browser *browser)
{
    for (size_t i = COUNT_OF(tasks) - 1; i-- > 0;)
        if (tasks[i]->poll)
            tasks[i]->poll(browser);
}

void tasks_stop(struct browser *browser)
{
    for (const struct task *const *task = tasks; *task; task++)
        if ((*task)->stop)
            (*task)->stop(browser);
}

bool tasks_are_running(const struct browser *browser)
{
    for (const struct task *const *task = tasks; *task; task++)
        if (task_job(*task, browser))
            return true;
    return false;
}

const struct task *task_in_progress(const struct browser *browser)
{
    const struct task *const *task = tasks;
    while (*task && !((*task)->doing && task_job(*task, browser)))
        task++;
    return *task;
}

const struct task *task_to_cancel(const struct browser *browser)
{
    for (const struct task *const *task = tasks; *task; task++)
        if ((*task)->cancel && task_job(*task, browser) &&
            scopes_include(browser_scopes(browser), (*task)->cancel_scope))
            return *task;
    return NULL;
}
