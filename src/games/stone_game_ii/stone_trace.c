// Finds a best move again from the bits that the stone-game-ii sweep left. A take comes from one
// of four running minima; two bits say which, and its record bits lead to the take itself.

#include "games/stone_game_ii/stone_plan.h"

static bool bit_at(const uint8_t *bits, int64_t index) {
    return (bits[index / LANES] >> (index % LANES) & 1) != 0;
}

static int64_t take_within_column(const StoneChoices *block, int64_t offset, int64_t m,
                                  bool is_far) {
    int64_t at = offset;
    if (is_far) {
        while (!bit_at(&block[at / LANES].old_low, at % LANES)) {
            at++;
        }
        return m - (at - offset);
    }
    do {
        at--;
    } while (!bit_at(&block[at / LANES].new_low, at % LANES));
    return offset - at;
}

static int64_t take_below_ceiling(const StoneTrace *traces, int64_t index, int64_t m) {
    int64_t take = m + 1;
    while (!bit_at(traces[take].leads_octave, index)) {
        take++;
    }
    return take;
}

static int64_t take_above_ceiling(const StoneTrace *traces, int64_t row, int64_t m,
                                  int64_t ceiling) {
    while (m > ceiling / 2 + 1 && bit_at(traces[m].lower_wins, row - 2 * m - 1)) {
        m--;
    }
    bool is_odd = 2 * m - 1 > ceiling && bit_at(traces[m].odd_wins, row - 2 * m - 1);
    return 2 * m - is_odd;
}

Take stone_traced_take(const StonePlan *plan, const StoneTrace *traces, int64_t row, int64_t m) {
    int64_t offset = (row - 2 * m - 1) % m;
    const StoneChoices *block = traces[m].choices + (row - 2 * m - 1) / m * divide_up(m, LANES);
    bool is_far = bit_at(&block[offset / LANES].is_far, offset % LANES);
    if (!bit_at(&block[offset / LANES].widens, offset % LANES)) {
        return (Take)take_within_column(block, offset, m, is_far);
    }
    int64_t ceiling = plan->last_column;
    while (ceiling / 2 >= m) {
        ceiling /= 2;
    }
    if (is_far) {
        return (Take)take_above_ceiling(traces, row, m, ceiling);
    }
    return (Take)take_below_ceiling(traces, row - 2 * stone_lowest_column(plan, ceiling) - 1, m);
}
