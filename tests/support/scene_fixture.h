/* Reads scenes for tests that expect them to be good, or to be refused. */
#pragma once

#include "scenefile/scene.h"

#include <stdbool.h>

/* The file is called test.ini in messages. */
Scene *reading_accept(const char *text);
Error reading_refuse(const char *text);

/* Whether they say the same, their pictures' contents aside. */
bool reading_same(const Scene *a, const Scene *b);
