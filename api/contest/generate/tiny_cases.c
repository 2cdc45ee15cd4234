#include "contest/generate/tiny_cases.h"

#include "contest/problems/case_source.h"

Status tiny_cases_open(TinyCases *stream, const Problem *problem, int64_t seed, const Host *host) {
    enum { MOST_SEEN = 1 << 18 };
    int64_t count = most_cases(problem, CASES_MANY);
    stream->results =
        host_allocate(host, (size_t)count * sizeof(Result) + generator_bytes(problem, MOST_SEEN));
    if (stream->results == NULL) {
        return STATUS_NO_MEMORY;
    }
    // Other dice than those of the suite with this seed.
    generator_open(&stream->generator, problem, (Dice){~(uint64_t)seed}, MOST_SEEN,
                   stream->results + count);
    arena_open(&stream->generator.scratch, host, NULL, 0);
    return STATUS_OK;
}

// A host may never reuse a small block, so the scratch grows until it holds all that a sample
// needs.
static Status renew(Arena *scratch) {
    size_t used = scratch->used;
    arena_clear(scratch);
    if (used > scratch->first_bytes) {
        void *block = host_allocate(scratch->source, 2 * used);
        if (block == NULL) {
            return STATUS_NO_MEMORY;
        }
        if (scratch->first != NULL) {
            host_release(scratch->source, scratch->first);
        }
        arena_open(scratch, scratch->source, block, 2 * used);
    }
    return STATUS_OK;
}

Status tiny_cases_next(TinyCases *stream, Sample *sample) {
    Generator *generator = &stream->generator;
    Status status = generator->has_run_out ? STATUS_REFUSED : renew(&generator->scratch);
    status = status == STATUS_OK
                 ? generator_draw(generator, (Recipe){.aim = AIM_NEW, .plenty = CASES_MANY})
                 : status;
    *sample = generator->sample;
    sample->results = stream->results;
    return status == STATUS_OK ? sample_solve(sample, &generator->scratch.host) : status;
}
