#include "server/failure.h"

void failure_explain_no_memory(const Account *account, Error *error) {
    if (account != NULL && account_can_never_fit(account)) {
        error_set_memory_limit(error, account->needed_limit, account->budget->limit);
        error_append(error, " The figure is a lower bound: the request got no further.");
    } else {
        error_set(error, ERROR_OVERLOADED,
                  "The server has no memory to spare just now. Retry shortly.");
    }
}

// A 504 tells the client that a retry is pointless, which is true only if it hardly waited.
void failure_explain_stop(const Job *job, Nanoseconds timeout, Error *error) {
    if (job->fate == JOB_SHUT_DOWN) {
        error_set(error, ERROR_SHUTTING_DOWN,
                  "The server shut down before it could solve this request. Retry it.");
    } else if (job->fate == JOB_CROWDED_OUT) {
        error_set(error, ERROR_OVERLOADED,
                  "The server is busy and its queue is full. Retry shortly.");
    } else if (job->lacks_memory) {
        error_set(error, ERROR_OVERLOADED,
                  "Other requests hold the memory that this one needs. Retry shortly.");
    } else if (job->waited > timeout / 10) {
        error_set(error, ERROR_OVERLOADED,
                  "The request did not reach a worker in time. Retry shortly.");
    } else {
        error_set(error, ERROR_DEADLINE_EXCEEDED,
                  "The solve took longer than %" PRId64 " ms. Send less, or raise --timeout.",
                  timeout / MILLISECOND);
    }
}

void failure_explain_late_upload(Nanoseconds timeout, Error *error) {
    error_set(error, ERROR_UPLOAD_TIMEOUT,
              "The body did not arrive within the server's --timeout of %" PRId64
              " ms. Send it faster, and check that Content-Length is not too large.",
              timeout / MILLISECOND);
}
