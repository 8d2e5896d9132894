/* A scene file split into sections and `key = value` entries, each with its position in the text.
 * The values are still strings: fields.c parses them. */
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
    const char *written; /* the same, but before `$NAME` is replaced */
    char *replaced;      /* allocated `value`, or NULL; owned by the entry that is not inherited */
    SectionSet params;   /* the parameters that `written` uses as `$NAME` */
    SectionSet named;    /* the parameters that its formulas use without a $ */
    bool is_text;        /* it is a text, or a parameter used in a text: braces are literal */
    bool inherited;      /* through `like`; `line` is then in another section */
    Line line;
    size_t start, end; /* of the value as written */
    size_t comment;    /* where the comment starts, or the line's end */
} Entry;

typedef struct {
    Kind kind;
    size_t index;              /* among the sections of its kind */
    char name[MAX_NAME_BYTES]; /* in lower case */
    Line line;
    size_t first_entry, entry_count; /* inherited entries come first */
} Section;

/* Starts zeroed. */
typedef struct Document {
    const char *origin; /* the file name that starts each error; NULL omits name and line */
    const char *file;   /* the file name, even when `origin` is NULL */
    char *values;       /* a copy of the text, cut into strings */
    Section *sections;
    Entry *entries;
    size_t section_count, entry_count;
    size_t counts[KIND_COUNT];
} Document;

/* Empty sections that are used when a file has no [scene] or no [camera]. */
extern const Section unwritten_scene, unwritten_camera;

/* A section's heading, for messages. */
typedef struct {
    char text[MAX_NAME_BYTES + sizeof "[obstacle ]"];
} Heading;

/* Sets the error, prefixed with the file name and the line number, and returns false. */
PRINTF_LIKE(4)
bool document_refuse(const Document *document, const Line *line, Error *error, const char *format,
                     ...);

/* `heading` is the text between the square brackets. */
bool document_add_section(Document *document, const char *heading, Line line, Error *error);

/* Adds the entry to the last section. */
bool document_add_entry(Document *document, const Entry *entry, Error *error);

/* Fails if `count` is more entries than the section can have. */
bool document_check_length(const Document *document, const Section *section, size_t count,
                           Error *error);
void document_free(Document *document);

/* These three return NULL if there is no match. document_written skips inherited entries. */
const Section *document_section(const Document *document, const char *name);
const Entry *document_entry(const Document *document, const Section *section, const char *key);
const Entry *document_written(const Document *document, const Section *section, const char *key);

/* Like document_section, but finds `scene` even if the file has no [scene] section. */
const Section *document_section_or_scene(const Document *document, const char *name);
bool document_refuse_section(const Document *document, const char *name, Error *error);

/* Finds a key by its name, accepting variants such as `Colour by`. Returns NULL and sets the error
 * if the section has no such key. */
const Key *document_key(const Section *section, const char *typed, Error *error);

/* Returns the section name that is most like `name`, or NULL if none is close. `kinds` has a bit
 * for each Kind to search. `except` is a section to skip, or NULL. */
const char *document_nearest(const Document *document, const char *name, unsigned kinds,
                             const Section *except);

/* Appends a hint to an error about an unknown section name: the nearest name, the valid names, or
 * advice to add the section. Returns false. */
bool document_refuse_name(const Document *document, const char *name, unsigned kinds,
                          const Section *except, Error *error);
Heading section_heading(const Section *section);
