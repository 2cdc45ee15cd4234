// A stream of tiny inputs with their answers. Some faults show in only one tiny case of a thousand,
// and are found only by trying many.
#ifndef TAKEAWAY_TINY_CASES_H
#define TAKEAWAY_TINY_CASES_H

#include "contest/generate/generator.h"

typedef struct {
    Generator generator;
    Result *results;
} TinyCases;

// The stream must stay where it is. Its memory stays with the host.
Status tiny_cases_open(TinyCases *stream, const Problem *problem, int64_t seed, const Host *host);

// The sample is valid until the next call. STATUS_REFUSED is the end: no new case is left.
Status tiny_cases_next(TinyCases *stream, Sample *sample);

#endif
