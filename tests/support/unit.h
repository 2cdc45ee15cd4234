// cmocka, after the headers that it needs.
#ifndef TAKEAWAY_TESTS_UNIT_H
#define TAKEAWAY_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

#endif
