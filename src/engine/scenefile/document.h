/* The sections and keys of a scene file and where each stands, with the values still unread. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_FILE_BYTES = 1 << 20, MAX_VALUE_BYTES = 4096, MAX_ART_SIDE = 256 };

/* Offsets are into the file's text. */
typedef struct {
    size_t number;
    size_t start;
    size_t end; /* before its line break */
} Line;

typedef struct {
    const Key *key;
    const char *value; /* without quotes or comment */
    Line line;
    size_t start, end; /* of the value as written */
    size_t comment;    /* the line's end, if it has none */
} Entry;

typedef struct {
    Kind kind;
    size_t index;              /* among those of its kind */
    char name[MAX_NAME_BYTES]; /* in lower case */
    Line line;
    size_t first_entry, entry_count;
} Section;

/* Starts zeroed. */
typedef struct Outline {
    const char *origin; /* the file's name in messages; with NULL they name no place */
    char *values;       /* a copy of the text, cut into strings */
    Section *sections;
    Entry *entries;
    size_t section_count, entry_count;
    size_t counts[KIND_COUNT];
} Outline;

/* Stands for [scene] in a file that has none. */
extern const Section unwritten_scene;

/* A section's heading, for messages. */
typedef struct {
    char text[MAX_NAME_BYTES + sizeof "[emitter ]"];
} Heading;

/* Sets the error, with the file and the line before it, and returns false. */
PRINTF_LIKE(4)
bool outline_refuse(const Outline *outline, const Line *line, Error *error, const char *format,
                    ...);

/* `heading` is what stands between the brackets. */
bool outline_add_section(Outline *outline, const char *heading, Line line, Error *error);

/* Adds it to the last section. */
bool outline_add_entry(Outline *outline, const Entry *entry, Error *error);
void outline_free(Outline *outline);

/* These two give NULL if there is none. */
const Section *outline_section(const Outline *outline, const char *name);
const Entry *outline_entry(const Outline *outline, const Section *section, const char *key);

/* The key that someone typed, however they spelt it. */
const Key *outline_key(const Section *section, const char *typed, Error *error);

/* Ends the error with the nearest name among those kinds, a bit for each, or else with the mend. */
bool outline_refuse_name(const Outline *outline, const char *name, unsigned kinds, Error *error);
Heading section_heading(const Section *section);
