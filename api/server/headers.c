#include "server/headers.h"

#include "arithmetic.h"

#include <assert.h>
#include <string.h>

void headers_add(Headers *headers, const char *name, const char *value) {
    assert(headers->count < MOST_HEADERS);
    headers->list[headers->count].name = name;
    headers->list[headers->count++].value = value;
}

Headers headers_for(const Settings *settings, const char *media_type) {
    Headers headers = {0};
    if (media_type != NULL) {
        headers_add(&headers, "Content-Type", media_type);
    }
    if (settings->cors_origin[0] != '\0') {
        headers_add(&headers, "Access-Control-Allow-Origin", settings->cors_origin);
        headers_add(&headers, "Access-Control-Expose-Headers",
                    "Retry-After, Server-Timing, Takeaway-Note, X-Request-Id");
    }
    return headers;
}

Headers headers_for_error(const Settings *settings, ErrorCode code) {
    Headers headers = headers_for(settings, "application/problem+json");
    if (code == ERROR_OVERLOADED || code == ERROR_SHUTTING_DOWN) {
        headers_add(&headers, "Retry-After", "1");
    }
    return headers;
}

Headers headers_for_preflight(const Settings *settings, const char *methods) {
    Headers headers = headers_for(settings, NULL);
    headers_add(&headers, "Access-Control-Allow-Methods", methods);
    // The wildcard does not cover Authorization, which a gateway in front may want.
    headers_add(&headers, "Access-Control-Allow-Headers",
                "Content-Type, Authorization, X-Request-Id, traceparent, *");
    headers_add(&headers, "Access-Control-Max-Age", "7200");
    return headers;
}

Headers headers_for_file(const Settings *settings, const char *name) {
    static const char *const media_types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    size_t kind = 0;
    while (kind < LENGTH_OF(media_types) - 1 &&
           strcmp(strrchr(name, '.'), media_types[kind][0]) != 0) {
        kind++;
    }
    Headers headers = headers_for(settings, media_types[kind][1]);
    headers_add(&headers, "Content-Security-Policy",
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    headers_add(&headers, "X-Content-Type-Options", "nosniff");
    headers_add(&headers, "Cache-Control", "no-cache");
    return headers;
}
