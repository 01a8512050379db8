// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Defines a test that needs no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))
