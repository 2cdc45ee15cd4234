// The most that a server on libmicrohttpd could do: it drops each body and sends one ready-made
// reply, with the product's own event loop, threads and connection memory.
//
// Its standard input is the listening socket, and it runs until it is killed.

#include "base/system.h"
#include "server/loop.h"

#include <unistd.h>

static enum MHD_Result handle(void *reply, struct MHD_Connection *http, const char *target,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **slot) {
    (void)target;
    (void)method;
    (void)version;
    (void)data;
    // A reply in the first call would close the connection.
    bool is_last_call = *slot != NULL && *size == 0;
    *slot = reply;
    *size = 0;
    return is_last_call ? MHD_queue_response(http, MHD_HTTP_OK, reply) : MHD_YES;
}

int main(void) {
    static char body[] = "{\"game\":\"coin-game\",\"score\":29853,\"second_player_score\":25310,"
                         "\"margin\":4543,\"winner\":\"first\"}\n";
    static Loop loops[MOST_LOOPS];
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(sizeof body - 1, body, MHD_RESPMEM_PERSISTENT);
    bool has_started =
        MHD_add_response_header(reply, "Content-Type", "application/json") == MHD_YES;
    for (int64_t i = 0; has_started && i < loop_count(machine_measure().cpus); i++) {
        has_started = loop_start(
            &loops[i], MHD_start_daemon(LOOP_DAEMON_FLAGS, 0, NULL, NULL, handle, reply,
                                        MHD_OPTION_LISTEN_SOCKET, STDIN_FILENO,
                                        MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                                        (size_t)library_connection_memory(), MHD_OPTION_END));
    }
    return has_started ? pause() : 1;
}
