#include "live/session.h"

#include "data/file.h"
#include "run/spawn.h"
#include "run/supervisor.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

struct Session {
    Child host;
    Model *model;
    GString *streams[3]; /* by descriptor: what is yet to be sent, yet to be read, and all stderr */
    gsize received;      /* in this turn */
};

Session *session_start(Process *process, GError **error)
{
    Model *model = model_new(error);
    if (!model) {
        process_free(process);
        return NULL;
    }
    Session *session = g_new(Session, 1);
    *session = (Session){{.process = process},
                         model,
                         .streams = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)}};
    host_prepare(process, model_port(model));
    spawn_together(&session->host, 1);
    if (!process->fault)
        return session;
    error_set(error, "the host %s", process->fault);
    session_free(session);
    return NULL;
}

void session_free(Session *session)
{
    supervisor_kill_all();
    for (int i = 0; i < 3; i++) {
        spawn_close(&session->host.fds[i]);
        g_string_free(session->streams[i], TRUE);
    }
    model_free(session->model);
    process_free(session->host.process);
    g_free(session);
}

const char *session_stderr(const Session *session)
{
    return session->streams[STDERR_FILENO]->str;
}

/* A broken pipe drops the input; the end of stdout then tells that the host is gone. */
static void send_input(Session *session)
{
    GString *input = session->streams[STDIN_FILENO];
    ssize_t size = write(session->host.fds[STDIN_FILENO], input->str, input->len);
    if (size >= 0 || errno != EAGAIN)
        g_string_erase(input, 0, size);
}

static void receive(Session *session, int stream)
{
    char block[64 * 1024];
    ssize_t size = read(session->host.fds[stream], block, sizeof block);
    if (size == 0)
        spawn_close(&session->host.fds[stream]);
    if (size <= 0)
        return;
    g_string_append_len(session->streams[stream], block, size);
    session->received += (gsize)size;
}

static void read_events(Session *session, HostTurn *turn)
{
    GString *out = session->streams[STDOUT_FILENO];
    gsize start = 0;
    gsize from = out->len;
    receive(session, STDOUT_FILENO);
    for (const char *end; (end = memchr(out->str + from, '\n', out->len - from)); start = from) {
        from = (gsize)(end - out->str) + 1;
        host_read_event(turn, out->str + start, from - start);
    }
    g_string_erase(out, 0, (gssize)start);
}

/* Waits for one round of events, and serves them. */
static void exchange(Session *session, Script *script, HostTurn *turn, Signals *signals,
                     gint64 microseconds)
{
    const int *fds = session->host.fds;
    struct pollfd watched[] = {
        {session->streams[STDIN_FILENO]->len ? fds[STDIN_FILENO] : -1, .events = POLLOUT},
        {fds[STDOUT_FILENO], .events = POLLIN},
        {fds[STDERR_FILENO], .events = POLLIN},
        {model_fd(session->model), .events = POLLIN},
        {signals->fd, .events = POLLIN},
    };
    poll(watched, G_N_ELEMENTS(watched), (int)(microseconds / 1000) + 1);
    if (watched[STDIN_FILENO].revents)
        send_input(session);
    if (watched[STDOUT_FILENO].revents)
        read_events(session, turn);
    if (watched[STDERR_FILENO].revents)
        receive(session, STDERR_FILENO);
    model_serve(session->model, script);
    signals_read(signals);
}

bool session_take_turn(Session *session, const char *text, Script *script, HostTurn *turn,
                       double timeout, Signals *signals, GError **error)
{
    g_autofree char *line = host_format_turn(text);
    g_string_append(session->streams[STDIN_FILENO], line);
    session->received = 0;
    gint64 deadline = g_get_monotonic_time() + (gint64)(timeout * G_USEC_PER_SEC);
    while (!turn->ended) {
        gint64 left = deadline - g_get_monotonic_time();
        if (signals->interrupt)
            return error_set(error, "interrupted");
        if (session->host.fds[STDOUT_FILENO] < 0)
            return error_set(error, "exited in the middle of the turn");
        if (session->received > (gsize)OUTPUT_LIMIT_MIB * MEBIBYTE)
            return error_set(error, "wrote over the limit of %d MiB", OUTPUT_LIMIT_MIB);
        if (left <= 0)
            return error_set(error, "timed out after %g s", timeout);
        exchange(session, script, turn, signals, left);
    }
    return true;
}
