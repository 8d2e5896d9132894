/* One word out of a few, as an option takes it. */
#pragma once

#include "base/error.h"

/* A list of these ends with one whose word is NULL. */
typedef struct {
    const char *word;
    int meaning;
} Choice;

/* In any letter case. If it is none of them: NULL, and an error that lists them. */
const Choice *choice_find(const char *text, const Choice *choices, Error *error);
