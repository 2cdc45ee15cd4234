#include "http/response.h"

#include "arithmetic.h"

#include <stdlib.h>
#include <string.h>

static void set_body(Response *response, unsigned status, const void *bytes, size_t size,
                     enum MHD_ResponseMemoryMode mode) {
    response->status = status;
    response->size = (int64_t)size;
    response->body =
        bytes == NULL ? NULL : MHD_create_response_from_buffer(size, (void *)bytes, mode);
}

void response_set_error(Response *response, const Error *error) {
    char text[ERROR_MAX_BYTES];
    size_t length = error_print(error, text);
    set_body(response, error_status(error->code), length == 0 ? NULL : text, length,
             MHD_RESPMEM_MUST_COPY);
}

void response_set_constant(Response *response, unsigned status, const void *bytes, size_t size) {
    set_body(response, status, bytes, size, MHD_RESPMEM_PERSISTENT);
}

void response_set_document(Response *response, char *text) {
    set_body(response, MHD_HTTP_OK, text, text == NULL ? 0 : strlen(text), MHD_RESPMEM_MUST_COPY);
    free(text);
}

static ssize_t pull(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Response *response = context;
    Text *unsent = &response->unsent;
    if (unsent->length == 0) {
        *unsent = (Text){response->page, reply_write(&response->reply, response->page)};
    }
    size_t length = (size_t)lesser((int64_t)unsent->length, (int64_t)capacity);
    memcpy(buffer, unsent->bytes, length);
    *unsent = (Text){unsent->bytes + length, unsent->length - length};
    response->size += (int64_t)length;
    return length == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)length;
}

bool response_set_result(Response *response, const Call *call, Account *account) {
    enum { UNCHUNKED_PIECE = 4096 }; // a buffer that libmicrohttpd uses only for HTTP/1.0
    char first_page[REPLY_PAGE_BYTES];
    response->reply = reply_start(call);
    size_t length = reply_write(&response->reply, first_page);
    if (response->reply.stage == REPLY_DONE) {
        set_body(response, MHD_HTTP_OK, first_page, length, MHD_RESPMEM_MUST_COPY);
        return false;
    }
    set_body(response, MHD_HTTP_OK, NULL, 0, MHD_RESPMEM_PERSISTENT);
    response->page = account_allocate(account, REPLY_PAGE_BYTES);
    if (response->page != NULL) {
        response->unsent = (Text){memcpy(response->page, first_page, length), length};
        response->body = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, UNCHUNKED_PIECE, pull,
                                                           response, NULL);
    }
    return response->body != NULL;
}

struct MHD_Response *response_finish(Response *response) {
    const Headers *headers = &response->headers;
    for (int i = 0; response->body != NULL && i < headers->count; i++) {
        if (MHD_add_response_header(response->body, headers->list[i].name,
                                    headers->list[i].value) != MHD_YES) {
            MHD_destroy_response(response->body);
            response->body = NULL;
        }
    }
    return response->body;
}
