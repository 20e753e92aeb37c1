#include "store/lock.h"

#include "store/error.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    WAIT_SECONDS = 5
};

static void interrupt(int signal G_GNUC_UNUSED)
{
    alarm(1); /* in case this one came before the wait began */
}

gboolean store_lock_descriptor(int fd, gboolean exclusive)
{
    int operation = exclusive ? LOCK_EX : LOCK_SH;
    if (flock(fd, operation | LOCK_NB) == 0)
        return TRUE;
    if (errno != EWOULDBLOCK)
        return FALSE;
    /* flock has no timeout, but a handler without SA_RESTART ends its wait. */
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt}, NULL);
    alarm(WAIT_SECONDS);
    gboolean locked = flock(fd, operation) == 0;
    alarm(0);
    return locked;
}

Lock store_lock(const char *dir, gboolean exclusive, GError **error)
{
    int fd = open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0 && store_lock_descriptor(fd, exclusive))
        return fd;
    if (errno == EINTR)
        g_set_error(error, PWF_ERROR, PWF_ERROR_BUSY,
                    "Timed out waiting for the lock on %s. No changes were made.", dir);
    else
        fail_errno(error, "lock", dir);
    store_unlock(fd);
    return -1;
}

void store_unlock(Lock lock)
{
    if (lock >= 0)
        close(lock);
}
