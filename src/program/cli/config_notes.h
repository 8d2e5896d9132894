/* What in config.ini can be judged only later, once the scenes are known, and where it stands. */
#pragma once

#include "os/string_list.h"

/* Starts zeroed, like the notes. */
typedef struct {
    StringList values;
    StringList places; /* one for each value, as "/FOLDER/config.ini:LINE: OPTION" */
} ConfigValues;

/* They cover every line, also one that is overridden or that is for the screensaver alone. */
typedef struct {
    ConfigValues scenes, excluded, sets, images;
    StringList warnings; /* whole messages */
} ConfigNotes;

/* False if memory runs out. */
bool config_values_add(ConfigValues *to, const StringList *values, const char *place);

/* Where the value was last given. */
const char *config_values_place(const ConfigValues *values, const char *value);

/* Likewise, without the file's folder: a message about a picture has a path of its own, and must
 * fit in tmux's one line. */
const char *config_values_short_place(const ConfigValues *values, const char *value);

void config_notes_free(ConfigNotes *notes);
