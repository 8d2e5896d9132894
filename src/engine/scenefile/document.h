/* The sections and keys of a scene file and where each stands, with the values still unread. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/keys.h"
#include "scenefile/text_file.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_VALUE_BYTES = 4096, MAX_ART_SIDE = 256 };

typedef struct {
    const Key *key;
    const char *value;   /* without quotes or comment, and with each `$NAME` replaced */
    const char *written; /* likewise, but with each `$NAME` as it stands */
    char *replaced;      /* the memory of `value`, if that differs; the written entry owns it */
    SectionSet params;   /* the parameters that `written` names, by their index */
    SectionSet named;    /* those that its formulas use by name, without a $ */
    bool is_text;        /* or a parameter's that a text takes in; braces mean nothing there */
    bool inherited;      /* by `like`; the line is then another section's */
    Line line;
    size_t start, end; /* of the value as written */
    size_t comment;    /* the line's end, if it has none */
} Entry;

typedef struct {
    Kind kind;
    size_t index;              /* among those of its kind */
    char name[MAX_NAME_BYTES]; /* in lower case */
    Line line;
    size_t first_entry, entry_count; /* those that it inherits come first */
} Section;

/* Starts zeroed. */
typedef struct Document {
    const char *origin; /* the file's name in messages; with NULL they name no place */
    const char *file;   /* that name, even then */
    char *values;       /* a copy of the text, cut into strings */
    Section *sections;
    Entry *entries;
    size_t section_count, entry_count;
    size_t counts[KIND_COUNT];
} Document;

/* These stand for [scene] and [camera] in a file that has none. */
extern const Section unwritten_scene, unwritten_camera;

/* A section's heading, for messages. */
typedef struct {
    char text[MAX_NAME_BYTES + sizeof "[obstacle ]"];
} Heading;

/* Sets the error, with the file and the line before it, and returns false. */
PRINTF_LIKE(4)
bool document_refuse(const Document *document, const Line *line, Error *error, const char *format,
                     ...);

/* `heading` is what stands between the brackets. */
bool document_add_section(Document *document, const char *heading, Line line, Error *error);

/* Adds it to the last section. */
bool document_add_entry(Document *document, const Entry *entry, Error *error);

/* Refuses the section if it cannot have that many entries. */
bool document_check_length(const Document *document, const Section *section, size_t count,
                           Error *error);
void document_free(Document *document);

/* These three give NULL if there is none. The last passes over an entry that is inherited. */
const Section *document_section(const Document *document, const char *name);
const Entry *document_entry(const Document *document, const Section *section, const char *key);
const Entry *document_written(const Document *document, const Section *section, const char *key);

/* As document_section, but `scene` is there even if it is not written. */
const Section *document_section_or_scene(const Document *document, const char *name);
bool document_refuse_section(const Document *document, const char *name, Error *error);

/* The key that someone typed, however they spelt it. */
const Key *document_key(const Section *section, const char *typed, Error *error);

/* The name that was probably meant among those kinds, a bit for each; or NULL. It is never that of
 * `except`, which may be NULL. */
const char *document_nearest(const Document *document, const char *name, unsigned kinds,
                             const Section *except);

/* Ends the error with that name, or else with the fix. */
bool document_refuse_name(const Document *document, const char *name, unsigned kinds,
                          const Section *except, Error *error);
Heading section_heading(const Section *section);
