/* The table of all options. The command line, config.ini, --help and the test of the manual all
 * read this one table. */
#pragma once

#include "cli/options.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

/* Parses and stores an option's value, which is NULL if none was given. The error gives the cause
 * and the fix. */
typedef bool OptionReader(Options *options, const char *value, Error *error);

typedef struct {
    const char *heading; /* starts a new group of options in --help */
    const char *name;
    const char *value; /* the value's name in --help; NULL for a switch */
    const char *help;  /* its text in --help: lines of up to 50 columns */
    OptionReader *read;
    size_t flag; /* for a switch, in place of `read`: the offset of its bool in Options */
    /* For a list option that replaces the list from config.ini: the list's offset in Options. */
    size_t list;
    Mode mode; /* the mode that the option selects; MODE_PLAY if it selects none */
    /* How config.ini splits the value from a comment, since # or ; may be part of a colour or a
     * text. */
    KeyType written_like;
    char letter;
    bool of_view; /* the library parses this option, under the same name */
    bool repeats;
    bool value_optional;
    bool never_default; /* not allowed in config.ini */
    bool not_passed_on; /* --hook does not pass this option on to the screensaver */
} Option;

enum { OPTION_COUNT = 39 };
extern const Option option_table[OPTION_COUNT];

/* Parses and stores the option's value, as described for OptionReader. */
bool option_read(const Option *option, Options *options, const char *value, Error *error);

/* Returns the first view option, such as --palette, that accepts this value, or NULL. */
const Option *option_table_find_by_value(const char *value);

/* Empties the option's list, if its values replace those from config.ini. */
void option_clear_list(const Option *option, Options *options);

/* Finds an option by its long name, accepting both "color" and "colour". On failure, returns NULL
 * and suggests a name in the error. The error puts `dashes` before each name. */
const Option *option_table_find(const char *name, const char *dashes, Error *error);
