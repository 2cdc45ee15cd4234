// The least that a real server on libmicrohttpd does for a small request: it reads a row of coins,
// solves it by the textbook's table, and sends the product's three headers. It checks nothing, and
// has the product's own event loop, threads and connection memory.
//
// Its standard input is the listening socket, and it runs until it is killed.

#include "base/system.h"
#include "base/text.h"
#include "server/exchange.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_COINS = 32 };

typedef struct {
    size_t length;
    char text[512];
} Upload;

// best[i][k] is the most that the mover gets from the coins from i on, taking at most k now.
static int64_t first_score(const int64_t *coins, int count, int64_t *total) {
    int64_t best[MOST_COINS + 1][MOST_COINS + 1];
    *total = 0;
    best[count][0] = 0;
    for (int i = count - 1; i >= 0; i--) {
        *total += coins[i];
        best[i][0] = 0;
        for (int k = 1; k <= count - i; k++) {
            best[i][k] =
                greater(best[i][k - 1], *total - best[i + k][lesser(2 * k, count - i - k)]);
        }
    }
    return best[0][lesser(2, count)];
}

static size_t answer(char *request, char *reply) {
    int64_t coins[MOST_COINS];
    int count = 0;
    for (char *at = strchr(request, '['); at != NULL && *at != ']' && count < MOST_COINS;) {
        coins[count++] = strtoll(at + 1, &at, 10);
    }
    int64_t total = 0;
    int64_t score = first_score(coins, count, &total);
    char *out = put_member(reply, "{\"game\":\"coin-game\",\"score\":", score);
    out = put_member(out, ",\"second_player_score\":", total - score);
    out = put(put_member(out, ",\"margin\":", 2 * score - total), ",\"winner\":\"");
    out = put(out, 2 * score == total ? "tie" : 2 * score > total ? "first" : "second");
    return (size_t)(put(out, "\"}\n") - reply);
}

static enum MHD_Result handle(void *context, struct MHD_Connection *http, const char *target,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **slot) {
    (void)context;
    (void)target;
    (void)method;
    (void)version;
    Upload *upload = *slot;
    if (upload == NULL) {
        *slot = calloc(1, sizeof *upload);
        return *slot != NULL ? MHD_YES : MHD_NO;
    }
    if (*size >= sizeof upload->text - upload->length) {
        return MHD_NO;
    }
    if (*size > 0) {
        memcpy(upload->text + upload->length, data, *size);
        upload->length += *size;
        *size = 0;
        return MHD_YES;
    }
    char body[256];
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(answer(upload->text, body), body, MHD_RESPMEM_MUST_COPY);
    free(upload);
    MHD_add_response_header(reply, "Content-Type", "application/json");
    MHD_add_response_header(reply, "Server-Timing",
                            "queue;dur=0.000, solve;dur=0.001, total;dur=0.002");
    MHD_add_response_header(reply, "X-Request-Id", "0123456789abcdef0123456789abcdef");
    enum MHD_Result result = MHD_queue_response(http, MHD_HTTP_OK, reply);
    MHD_destroy_response(reply);
    return result;
}

int main(void) {
    static Loop loops[MOST_NETWORK_THREADS];
    const int64_t count = NETWORK_THREADS_FOR(machine_measure().cpus);
    bool has_started = true;
    for (int64_t i = 0; has_started && i < count; i++) {
        has_started = loop_start(&loops[i],
                                 MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
                                                  NULL, handle, NULL, MHD_OPTION_LISTEN_SOCKET,
                                                  STDIN_FILENO, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                                                  library_connection_memory(), MHD_OPTION_END));
    }
    return has_started ? pause() : 1;
}
