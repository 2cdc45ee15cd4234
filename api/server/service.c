#include "server/service.h"

#include "server/failure.h"
#include "server/response.h"

bool service_open(Service *service, const Settings *settings, int64_t connection_limit) {
    *service = (Service){.settings = settings};
    budget_open(&service->budget, (size_t)settings->max_memory);
    service->pool = pool_start(&service->budget, settings->workers, settings->max_queue);
    return service->pool != NULL && metrics_open(&service->metrics) &&
           connections_open(&service->connections, connection_limit);
}

static void refuse_late_upload(void *context, const Connection *connection) {
    const Settings *settings = ((const Service *)context)->settings;
    Error error;
    failure_explain_late_upload(settings->timeout, &error);
    response_send_directly(connection->fd, &connection->request_id, &error,
                           headers_for_error(settings, error.code), true);
}

void service_patrol(Service *service) {
    Nanoseconds now = clock_now();
    connections_patrol(&service->connections, now, refuse_late_upload, service);
    pool_patrol(service->pool, now);
    budget_expire(&service->budget, now);
}

char *service_print_metrics(Service *service) {
    const Settings *settings = service->settings;
    PoolLoad pool = pool_load(service->pool);
    BudgetLoad budget = budget_load(&service->budget);
    const PlainMetric plain[] = {
        {"access_log_dropped_total", "counter", "Lines dropped because standard error was full.",
         service->dropped_log_lines},
        {"queue_depth", "gauge", "Requests waiting for a worker or for memory.", pool.waiting},
        {"memory_queue_depth", "gauge", "Requests waiting for memory.", budget.in_line},
        {"workers", "gauge", "The --workers setting.", settings->workers},
        {"busy_workers", "gauge", "Workers at work.", pool.busy_workers},
        {"reserved_bytes", "gauge", "Memory held by requests.", (int64_t)budget.reserved},
        {"memory_limit_bytes", "gauge", "The --max-memory setting.", settings->max_memory},
        {"connections", "gauge", "Open connections.", service->connections.count},
        {"connections_evicted_total", "counter", "Idle connections closed to admit new ones.",
         service->connections.evicted},
    };
    return metrics_print(&service->metrics, plain, LENGTH_OF(plain));
}

void service_close(Service *service) {
    connections_close(&service->connections);
    metrics_close(&service->metrics);
    pool_free(service->pool);
    budget_close(&service->budget);
}
