/* Records values from config.ini together with the line that each came from. */
#include "cli/config_notes.h"

#include <string.h>

/* The place is added first, so that running out of memory never leaves a value without a place. */
bool config_values_add(ConfigValues *to, const StringList *values, const char *place)
{
    for (size_t i = 0; i < values->count; i++)
        if (!string_list_add(&to->places, "%s", place) ||
            !string_list_add(&to->values, "%s", values->items[i]))
            return false;
    return true;
}

const char *config_values_place(const ConfigValues *values, const char *value)
{
    for (size_t i = values->values.count; i-- > 0;)
        if (strcmp(values->values.items[i], value) == 0)
            return values->places.items[i];
    return "config.ini";
}

const char *config_values_short_place(const ConfigValues *values, const char *value)
{
    const char *place = config_values_place(values, value);
    const char *slash = strrchr(place, '/');

    return slash ? slash + 1 : place;
}

static void free_values(ConfigValues *values)
{
    string_list_free(&values->values);
    string_list_free(&values->places);
}

void config_notes_free(ConfigNotes *notes)
{
    free_values(&notes->scenes);
    free_values(&notes->excluded);
    free_values(&notes->sets);
    free_values(&notes->images);
    string_list_free(&notes->warnings);
}
