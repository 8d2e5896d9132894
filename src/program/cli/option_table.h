/* Every option, once: the command line, config.ini, --help and the manual's test all read this. */
#pragma once

#include "cli/options.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

/* Stores a value, which is NULL where none was given. The error gives the cause and the fix. */
typedef bool OptionReader(Options *options, const char *value, Error *error);

typedef struct {
    const char *heading; /* of the group in --help that starts here */
    const char *name;
    const char *value; /* what --help calls it; NULL for a switch */
    const char *help;  /* its text in --help: lines of up to 50 columns */
    OptionReader *read;
    size_t list; /* the offset in Options of the list that it adds to, if it replaces config's */
    Mode mode;   /* the one that it chooses, unless MODE_PLAY */
    KeyType written_like; /* in config.ini, where a # or ; may be part of a colour or a text */
    char letter;
    bool of_view; /* the library reads it, under the same name */
    bool repeats;
    bool value_optional;
    bool never_default; /* config.ini cannot have it */
    bool stays;         /* a hook does not pass it on */
} Option;

enum { OPTION_COUNT = 39 };
extern const Option option_table[OPTION_COUNT];

/* Stores its value, as an OptionReader does. */
bool option_read(const Option *option, Options *options, const char *value, Error *error);

/* The first option of the view, such as --palette, that would take this value; or NULL. */
const Option *option_table_find_by_value(const char *value);

/* Empties the list that it adds to, if its values replace those from config.ini. */
void option_clear_list(const Option *option, Options *options);

/* The option of this long name, in either spelling of colour. Otherwise NULL, and an error that
 * suggests one, with `dashes` before each name. */
const Option *option_table_find(const char *name, const char *dashes, Error *error);
