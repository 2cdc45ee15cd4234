#include "host.h"

Instructions instructions_available(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? INSTRUCTIONS_AVX2 : INSTRUCTIONS_PORTABLE;
#else
    return INSTRUCTIONS_PORTABLE;
#endif
}
