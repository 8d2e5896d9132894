/* Some values in config.ini can be checked only after the scenes are known. These notes record the
 * line that each such value came from, for the error message. */
#pragma once

#include "os/string_list.h"

/* Starts zeroed. */
typedef struct {
    StringList values;
    StringList places; /* one for each value, as "/FOLDER/config.ini:LINE: OPTION" */
} ConfigValues;

/* The notes cover every line, including overridden lines and screensaver.OPTION lines. */
typedef struct {
    ConfigValues scenes, excluded, sets, images;
    StringList warnings; /* complete messages */
} ConfigNotes;

/* False if memory runs out. */
bool config_values_add(ConfigValues *to, const StringList *values, const char *place);

/* Returns the place of the last line that gave this value. */
const char *config_values_place(const ConfigValues *values, const char *value);

/* Like config_values_place, but without the folder. A message about a picture already contains a
 * path, and has to fit in tmux's one message line. */
const char *config_values_short_place(const ConfigValues *values, const char *value);

void config_notes_free(ConfigNotes *notes);
