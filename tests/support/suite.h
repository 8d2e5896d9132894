/* Every tests/FOLDER/NAME_test.c is a program of its own, which defines add_tests. */
#pragma once

#include <check.h>

void add_tests(TCase *tests);
