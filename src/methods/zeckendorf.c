#include "methods/zeckendorf.h"

void zeckendorf_of(int64_t number, Zeckendorf *sum) {
    Term term = {1, 2, 0};
    while (term.next <= number) {
        term = (Term){term.next, term.value + term.next, term.index + 1};
    }
    for (sum->count = 0; number > 0;
         term = (Term){term.next - term.value, term.value, term.index - 1}) {
        if (term.value <= number) {
            sum->terms[sum->count++] = term;
            number -= term.value;
        }
    }
}
