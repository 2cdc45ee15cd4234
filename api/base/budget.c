#include "base/budget.h"

enum { HEADROOM_SHARE = 16, MOST_HEADROOM = 16 * 1024 * 1024 };

static size_t headroom_of(size_t share) {
    return share < MOST_HEADROOM ? share : MOST_HEADROOM;
}

void budget_open(Budget *budget, size_t limit) {
    *budget = (Budget){.limit = limit,
                       .ceiling = limit - headroom_of(limit / HEADROOM_SHARE),
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .spares.lock = PTHREAD_MUTEX_INITIALIZER};
}

size_t budget_limit_for(size_t bytes) {
    return bytes + headroom_of((bytes - 1) / (HEADROOM_SHARE - 1));
}

void budget_close(Budget *budget) {
    budget_expire(budget, INT64_MAX);
}

BudgetLoad budget_load(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    BudgetLoad load = {.reserved = budget->reserved};
    for (const Holding *each = budget->line; each != NULL; each = each->next_in_line) {
        load.in_line++;
    }
    pthread_mutex_unlock(&budget->lock);
    return load;
}

static size_t reserved_by(const Holding *holding) {
    return holding->used > holding->promised ? holding->used : holding->promised;
}

static size_t large_part(const Holding *holding) {
    return holding->is_large ? reserved_by(holding) : 0;
}

static bool is_elder(const Budget *budget, const Holding *holding) {
    return holding->is_large && holding->era != budget->era;
}

static size_t part_in_the_way(const Budget *budget, const Holding *holding) {
    return holding->awaited == 0 && is_elder(budget, holding) ? 0 : large_part(holding);
}

static size_t large_parts_in_line(const Budget *budget) {
    size_t sum = 0;
    for (const Holding *each = budget->line; each != NULL; each = each->next_in_line) {
        sum += large_part(each);
    }
    return sum;
}

static bool stays_small(const Holding *holding, size_t bytes) {
    return !holding->is_large && bytes <= SMALL_HOLDING_BYTES;
}

// Whether the holding could grow to `bytes`, if all together had `reserved`, of it `large`.
static bool fits(const Budget *budget, const Holding *holding, size_t bytes, size_t reserved,
                 size_t large) {
    return bytes - reserved_by(holding) <= budget->limit - reserved &&
           (stays_small(holding, bytes) ||
            large + (bytes - large_part(holding)) <= budget->ceiling);
}

// Whether the first in line would still fit once its elders have gone. Small holdings matter to it
// only by as much as they overflow the headroom.
static bool leaves_room(const Budget *budget, const Holding *holding, size_t bytes) {
    const Holding *first = budget->line;
    size_t large = budget->in_the_way + (first->awaited - large_part(first));
    size_t small = budget->reserved - budget->large;
    if (stays_small(holding, bytes)) {
        small += bytes - reserved_by(holding);
        return small <= budget->limit - budget->ceiling || large + small <= budget->limit;
    }
    large += bytes - large_part(holding);
    return large <= budget->ceiling && large + small <= budget->limit;
}

static bool may_reserve(const Budget *budget, const Holding *holding, size_t bytes) {
    return bytes <= reserved_by(holding) ||
           (fits(budget, holding, bytes, budget->reserved, budget->large) &&
            (budget->line == NULL || budget->line == holding || is_elder(budget, holding) ||
             leaves_room(budget, holding, bytes)));
}

// Joins the end of the line, or leaves it.
static void toggle_place(Budget *budget, Holding *holding) {
    Holding **link = &budget->line;
    while (*link != NULL && *link != holding) {
        link = &(*link)->next_in_line;
    }
    *link = *link == NULL ? holding : holding->next_in_line;
    holding->next_in_line = NULL;
    if (link == &budget->line) {
        budget->era++;
        budget->in_the_way = large_parts_in_line(budget);
    }
}

// The one place where a holding changes, so that the budget's sums follow.
static void record(Budget *budget, Holding *holding, size_t used, size_t promised, size_t awaited) {
    const Holding old = *holding;
    holding->used = used;
    holding->promised = promised;
    holding->awaited = awaited;
    holding->is_large = reserved_by(holding) > (old.is_large ? 0 : SMALL_HOLDING_BYTES);
    holding->era = old.is_large ? old.era : budget->era;
    budget->used += used - old.used;
    budget->reserved += reserved_by(holding) - reserved_by(&old);
    budget->large += large_part(holding) - large_part(&old);
    budget->in_the_way += part_in_the_way(budget, holding) - part_in_the_way(budget, &old);
    if ((awaited == 0) != (old.awaited == 0)) {
        toggle_place(budget, holding);
    }
}

bool budget_use(Budget *budget, Holding *holding, size_t bytes) {
    pthread_mutex_lock(&budget->lock);
    bool is_granted = may_reserve(budget, holding, bytes);
    if (is_granted) {
        record(budget, holding, bytes, holding->promised, 0);
    }
    pthread_mutex_unlock(&budget->lock);
    return is_granted;
}

static bool promise(Budget *budget, Holding *holding, size_t bytes, bool may_wait) {
    pthread_mutex_lock(&budget->lock);
    bool is_granted = may_reserve(budget, holding, bytes);
    if (is_granted) {
        record(budget, holding, holding->used, bytes, 0);
    } else if (may_wait) {
        record(budget, holding, holding->used, 0, bytes);
    }
    pthread_mutex_unlock(&budget->lock);
    return is_granted;
}

bool budget_promise(Budget *budget, Holding *holding, size_t bytes) {
    return promise(budget, holding, bytes, false);
}

bool budget_await(Budget *budget, Holding *holding, size_t bytes) {
    return promise(budget, holding, bytes, true);
}

// Newcomers need no look: a large one may go only if there is room for the first as well.
const Holding *budget_find_deadlock(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    const Holding *last_holder = NULL;
    size_t reserved = 0;
    for (const Holding *each = budget->line; each != NULL; each = each->next_in_line) {
        reserved += reserved_by(each);
        last_holder = reserved_by(each) > 0 ? each : last_holder;
    }
    size_t large = large_parts_in_line(budget);
    for (const Holding *each = budget->line; each != NULL; each = each->next_in_line) {
        if ((each == budget->line || is_elder(budget, each)) &&
            fits(budget, each, each->awaited, reserved, large)) {
            last_holder = NULL;
        }
    }
    pthread_mutex_unlock(&budget->lock);
    return last_holder;
}

void budget_expire(Budget *budget, Nanoseconds now) {
    if (budget->spares.bytes > 0) {
        pthread_mutex_lock(&budget->lock);
        size_t unused = budget->limit - budget->used;
        pthread_mutex_unlock(&budget->lock);
        spares_trim(&budget->spares, unused, now);
    }
}
