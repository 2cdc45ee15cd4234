// The checks that need only the headers, in the order that the API promises.

#include "http/exchange.h"

#include <string.h>
#include <strings.h>

// libmicrohttpd 0.9 accepts framing that a proxy in front might read differently.
typedef struct {
    const char *content_length;
    const char *content_type;
    const char *content_encoding;
    bool is_chunked;
    bool has_host;
    const char *framing_fault;
} Head;

static bool begins_with(const char *text, const char *prefix) {
    return text != NULL && strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    Head *head = context;
    if (strcasecmp(name, "Content-Length") == 0) {
        if (head->content_length != NULL && strcmp(head->content_length, value) != 0) {
            head->framing_fault = "Content-Length is given twice, with different values.";
        }
        head->content_length = value;
    } else if (strcasecmp(name, "Transfer-Encoding") == 0) {
        if (head->is_chunked || strcasecmp(value, "chunked") != 0) {
            head->framing_fault = "The only Transfer-Encoding that is read is \"chunked\".";
        }
        head->is_chunked = true;
    } else if (strcasecmp(name, "Content-Type") == 0) {
        head->content_type = value;
    } else if (strcasecmp(name, "Content-Encoding") == 0 && strcasecmp(value, "identity") != 0) {
        head->content_encoding = value;
    } else if (strcasecmp(name, "Host") == 0) {
        head->has_host = true;
    }
    return MHD_YES;
}

static Head read_head(struct MHD_Connection *http, const char *version) {
    Head head = {0};
    MHD_get_connection_values(http, MHD_HEADER_KIND, read_header, &head);
    if (head.is_chunked && head.content_length != NULL) {
        head.framing_fault = "Send Content-Length or Transfer-Encoding, not both.";
    } else if (!head.has_host && strcmp(version, MHD_HTTP_VERSION_1_0) != 0) {
        head.framing_fault = "An HTTP/1.1 request needs a Host header.";
    }
    return head;
}

static void check_method(Exchange *exchange, const char *method) {
    Endpoint endpoint = exchange->route.endpoint;
    bool is_allowed = endpoint_is_operation(endpoint)
                          ? strcmp(method, "POST") == 0
                          : strcmp(method, "GET") == 0 || exchange->is_head;
    if (!is_allowed) {
        problem_set(&exchange->call.problem, PROBLEM_METHOD_NOT_ALLOWED,
                    "This route does not take %s. Use %s.", quote(text_of(method)).text,
                    endpoint_is_operation(endpoint) ? "POST, with the request as the body" : "GET");
    }
}

static void check_post(Exchange *exchange, const Head *head) {
    Problem *problem = &exchange->call.problem;
    if (MHD_get_connection_values(exchange->http, MHD_GET_ARGUMENT_KIND, NULL, NULL) > 0) {
        call_take_parameter(&exchange->call, "", NULL);
    } else if (begins_with(head->content_type, "multipart/")) {
        problem_set(problem, PROBLEM_UNSUPPORTED_MEDIA_TYPE,
                    "A multipart upload (curl -F) is not read. Send the file as the whole body: "
                    "curl --data-binary @FILE.");
    } else if (head->content_encoding != NULL) {
        problem_set(problem, PROBLEM_UNSUPPORTED_MEDIA_TYPE,
                    "Content-Encoding \"%s\" is not read. Send the body uncompressed.",
                    quote(text_of(head->content_encoding)).text);
    }
    exchange->call.is_form_encoded =
        begins_with(head->content_type, "application/x-www-form-urlencoded");
}

// Health checks and metrics are answered whatever the load.
static void check_capacity(Exchange *exchange) {
    Endpoint endpoint = exchange->route.endpoint;
    bool is_operation = endpoint_is_operation(endpoint);
    if (exchange->server->is_draining && (is_operation || endpoint == ENDPOINT_READY)) {
        problem_set(&exchange->call.problem, PROBLEM_SHUTTING_DOWN,
                    "This server is shutting down. Retry, on another replica if there is one.");
    } else if (exchange->connection->is_surplus && is_operation) {
        problem_set(&exchange->call.problem, PROBLEM_OVERLOADED,
                    "The server already has its limit of %" PRId64 " connections. Retry shortly.",
                    exchange->server->connections.limit);
    }
}

static void check_target(Exchange *exchange, RequestLine line, const Head *head) {
    exchange->route = route_find(line.path, &exchange->call.problem);
    // A page can read a 404 only if its preflight has passed.
    if (exchange->server->settings->cors_origin != NULL && strcmp(line.method, "OPTIONS") == 0) {
        exchange->is_preflight = true;
        exchange->call.problem.code = PROBLEM_NONE;
        return;
    }
    if (!exchange_is_refused(exchange)) {
        check_method(exchange, line.method);
    }
    if (!exchange_is_refused(exchange) && endpoint_is_operation(exchange->route.endpoint)) {
        check_post(exchange, head);
    }
    if (!exchange_is_refused(exchange)) {
        check_capacity(exchange);
    }
}

bool admission_check(Exchange *exchange, RequestLine line) {
    Head head = read_head(exchange->http, line.version);
    check_target(exchange, line, &head);
    if (head.framing_fault != NULL) {
        problem_set(&exchange->call.problem, PROBLEM_BAD_REQUEST, "%s", head.framing_fault);
        return false;
    }
    // libmicrohttpd has refused a length that is no number, but lets through those above 2^63.
    int64_t size = 0;
    if (head.content_length != NULL) {
        Text digits = {head.content_length, strspn(head.content_length, "0123456789")};
        size = text_to_integer(digits, &size) ? size : INT64_MAX;
    }
    return upload_expect(exchange, size);
}
