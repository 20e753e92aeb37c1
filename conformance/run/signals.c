#include "run/signals.h"

#include <glib.h>
#include <sys/signalfd.h>
#include <unistd.h>

void signals_open(Signals *signals)
{
    (void)signal(SIGCHLD, SIG_DFL);
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGCHLD);
    sigaddset(&wanted, SIGTERM);
    /* Under nohup or in a shell's background, these stay ignored. */
    const int optional[] = {SIGINT, SIGHUP, SIGQUIT};
    for (gsize i = 0; i < G_N_ELEMENTS(optional); i++) {
        struct sigaction action;
        if (sigaction(optional[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&wanted, optional[i]);
    }
    sigprocmask(SIG_BLOCK, &wanted, &signals->before);
    signals->fd = signalfd(-1, &wanted, SFD_NONBLOCK | SFD_CLOEXEC);
    signals->interrupt = 0;
}

int signals_read(Signals *signals)
{
    struct signalfd_siginfo arrived[8]; /* more than there are kinds */
    ssize_t size = read(signals->fd, arrived, sizeof arrived);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *arrived; i++)
        if (arrived[i].ssi_signo != SIGCHLD && !signals->interrupt)
            signals->interrupt = (int)arrived[i].ssi_signo;
    return signals->interrupt;
}

void signals_close(Signals *signals)
{
    close(signals->fd);
    sigprocmask(SIG_SETMASK, &signals->before, NULL);
}
