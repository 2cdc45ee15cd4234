// Draws a case within a problem's bounds. It uses integers alone, and never two random numbers in
// one expression, whose order C leaves open; so a seed gives the same case on every machine.
#ifndef TAKEAWAY_DRAW_H
#define TAKEAWAY_DRAW_H

#include "contest/problems/case.h"

typedef struct {
    uint64_t state;
} Dice;

// Both bounds are included.
int64_t dice_roll(Dice *dice, int64_t least, int64_t most);

// Of a row; or of the numbers themselves, where a case is only numbers or has a heap.
typedef enum {
    SCALE_LEAST,
    SCALE_TINY,
    SCALE_SMALL,
    SCALE_MEDIUM,
    SCALE_LARGE,
    SCALE_ALMOST, // one short of the most, for the other parity
    SCALE_MOST,
} Scale;

typedef enum {
    PATTERN_UNIFORM,
    PATTERN_NARROW, // about 0, so with many ties
    PATTERN_LOW,
    PATTERN_HIGH,
    PATTERN_SKEWED, // of every order of magnitude
    PATTERN_SPIKES, // a few outweigh the rest
    PATTERN_EXTREMES,
    PATTERN_ZIGZAG,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_VALLEY,
    PATTERN_CONSECUTIVE, // so that the remainders by any number are nearly balanced
    PATTERN_BALANCED,    // small, and cut somewhere into two parts with the same sum
    PATTERN_FIBONACCI,
    PATTERN_ZERO, // a memo that takes 0 for "unknown" never fills
    PATTERN_LEAST,
    PATTERN_MOST,
    PATTERN_COUNT,
} Pattern;

// The most numbers that a case of this scale has.
int64_t draw_longest(const Problem *problem, Scale scale);

// A few values that repeat. Each is the least (level 0), halfway (1) or the most (2).
enum { LONGEST_MOTIF = 6 };
typedef struct {
    int64_t levels[LONGEST_MOTIF];
    int64_t period;
    int64_t repeats;
} Motif;

typedef struct {
    Scale scale;
    Pattern pattern;
    const int64_t *most_counts; // by field, where less than the bounds allow is left
    // 0 unless the case is to be quick to solve. Its lists are then short and all its heaps small,
    // but heaps and other single numbers may pass the scale by this much.
    int64_t stretch;
    const Motif
        *motifs; // NULL; or in place of the pattern, one for a row's head and one for the rest
} Drawing;

// `drawn->numbers` must have room for twice the case. Bounds that are hard to meet may be missed,
// so the caller checks the case.
void draw_case(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice);

// Flips one bit of one value, if the bounds allow it.
void draw_nudge(Case drawn, const Problem *problem, Dice *dice, const Host *host);

// Refuses a problem whose bounds no case meets, or whose game refuses its smallest or its largest
// case. Unless `bytes` is NULL, it is raised to about the most memory that solving a case takes.
Status problem_probe(const Problem *problem, size_t *bytes, const Host *host, Error *error);

#endif
