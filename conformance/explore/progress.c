#include "explore/progress.h"

#include "report/terminal.h"

void progress_clear(void)
{
    if (terminal_is_interactive(stdout))
        (void)fputs("\r\033[K", stdout);
    (void)fflush(stdout);
}

void progress_show(const Tally *tally, void *data)
{
    Progress *progress = data;
    bool is_interactive = terminal_is_interactive(stdout);
    unsigned tenth = tally->runs * 10 / progress->runs +
                     (tally->examined ? 1 + tally->examined * 10 / tally->disagreed : 0);
    if (!is_interactive && tenth == progress->last_tenth)
        return;
    progress->last_tenth = tenth;
    progress_clear();
    if (tally->examined)
        printf("Shrinking: %u/%u disagreements", tally->examined, tally->disagreed);
    else
        printf("Running: %u/%u, %u disagreed", tally->runs, progress->runs, tally->disagreed);
    if (!is_interactive)
        putchar('\n');
    (void)fflush(stdout);
}
