/* Writes a sample's reports into DIR and its terminal output to stdout, for the test scripts. */
#include "report/reports.h"
#include "report/terminal.h"
#include "sample.h"

int main(int argc, char **argv)
{
    if (argc < 3) {
        g_printerr("usage: write-sample DIR small | DIR noise SEED | DIR large COUNT\n");
        return 2;
    }
    unsigned number = argc > 3 ? (unsigned)g_ascii_strtoull(argv[3], NULL, 10) : 0;
    g_autoptr(Results) results = g_str_equal(argv[2], "noise")   ? sample_noise(number)
                                 : g_str_equal(argv[2], "large") ? sample_large(number)
                                                                 : sample_small();
    g_autoptr(Terminal) terminal = terminal_new(stdout, results_summary(results).total);
    for (unsigned i = 0; i < results->targets->len; i++) {
        const TargetResult *target = results->targets->pdata[i];
        for (unsigned j = 0; j < target->scenarios->len; j++)
            terminal_progress(terminal, target, target->scenarios->pdata[j]);
    }
    g_autoptr(GError) error = NULL;
    if (!reports_write(results, argv[1], &error)) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    terminal_finish(terminal, results, argv[1]);
    return 0;
}
