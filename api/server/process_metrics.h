// The metrics that Prometheus's client libraries give for any process, under the same names.
#ifndef TAKEAWAY_PROCESS_METRICS_H
#define TAKEAWAY_PROCESS_METRICS_H

#include <stdio.h>
#include <time.h>

// Where /proc cannot be read, those that come from it are left out.
void process_metrics_print(FILE *page, time_t started);

#endif
