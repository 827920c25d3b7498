#include <langinfo.h>
#include <locale.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "cli/cleanup.h"
#include "cli/complete.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/text/codepage.h"

static bool is_utf8(void)
{
    return text_is_any_case(text_of(nl_langinfo(CODESET)), "UTF-8");
}

static bool user_chose_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (text_of(getenv(variables[i])).length > 0)
            return true;
    return false;
}

/*
 * Output is UTF-8, except to a terminal whose user chose another character set: there it is ASCII,
 * with escapes. Only LC_CTYPE is set, so numbers are written and read alike everywhere.
 */
static void choose_locale(void)
{
    static const char *const fallbacks[] = {"C.UTF-8", "EN_US.UTF-8", "en_US.UTF-8"};
    bool exists = setlocale(LC_CTYPE, "") != NULL;
    bool is_kept = exists && user_chose_locale() && isatty(STDOUT_FILENO);
    if (is_utf8())
        return;
    const char *name = "C";
    for (size_t i = 0; !is_kept && !is_utf8() && i < COUNT_OF(fallbacks); i++)
        if (setlocale(LC_CTYPE, fallbacks[i]))
            name = fallbacks[i];
    setlocale(LC_CTYPE, name);
    setenv("LC_ALL", name, true); /* readline sets the locale again, from the environment */
}

/* Without EBCDIC, searches and counts would miss messages, and redaction would miss secrets. */
static enum status run_command(const struct arguments *arguments)
{
    struct codepages pages = {0};
    bool has_ebcdic = codepage_get(&pages, CCSID_EBCDIC, ORDER_BIG) != NULL;
    codepages_free(&pages);
    const struct command *command = arguments->command;
    if (has_ebcdic)
        return command->run ? command->run(arguments)
                            : session_run(arguments, command->run_in_session);
    complain("this system's iconv cannot convert EBCDIC; install its modules (glibc-gconv-extra "
             "on RHEL), or use the mqpeek that `make portable` builds");
    return STATUS_TROUBLE;
}

static enum status run(const struct arguments *arguments)
{
    if (arguments_have(arguments, &option_help))
        help_print(arguments->command);
    else if (arguments_have(arguments, &option_version))
        output_write(BYTES("mqpeek " MQPEEK_VERSION "\n"));
    else if (arguments_have(arguments, &option_complete))
        complete_print(arguments);
    else
        return run_command(arguments);
    return STATUS_OK;
}

int main(int count, char **words)
{
    struct arguments arguments = {0};
    struct error error;
    cleanup_install();
    choose_locale();
    enum status status =
        arguments_parse(&arguments, count, words, &error) ? run(&arguments) : complain_of(&error);
    arguments_free(&arguments);
    return (int)output_finish(status);
}
