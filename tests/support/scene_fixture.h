/* Reads scenes for tests that expect them to be good, or to be refused. */
#pragma once

#include "scenefile/scene.h"

#include <stdbool.h>

/* The file is called test.ini in messages. */
Scene *scene_accepted(const char *text);
Error scene_refused(const char *text);
/* The message must start with the file name and `line`, and contain `cause`. */
Error scene_refused_at(const char *text, int line, const char *cause);

/* Returns whether two scenes have the same definition, ignoring the contents of their pictures. */
bool scenes_are_same(const Scene *a, const Scene *b);

const char *scene_builtin_text(const char *name);
