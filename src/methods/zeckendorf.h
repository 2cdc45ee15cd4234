// Every integer is one sum of Fibonacci numbers (1, 2, 3, 5, 8, ...) of which no two are
// neighbours.
#ifndef TAKEAWAY_ZECKENDORF_H
#define TAKEAWAY_ZECKENDORF_H

#include <stdint.h>

// The 77th of them is above 2^53.
enum { MOST_TERMS = 39 };

typedef struct {
    int64_t value;
    int64_t next; // the Fibonacci number after it
    int index;    // 0 for 1, 1 for 2, 2 for 3, and so on
} Term;

typedef struct {
    int count;
    Term terms[MOST_TERMS]; // the largest first
} Zeckendorf;

// The number is from 0 to 2^53.
void zeckendorf_of(int64_t number, Zeckendorf *sum);

#endif
