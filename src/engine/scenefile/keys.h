/* The table of every key in the scene format. The parser, the error messages and the editor all use
 * it. */
#pragma once

#include "scene/change.h"

#include <stdbool.h>
#include <stddef.h>

enum { FORMAT_VERSION = 1 };

/* What a key's value looks like, and the type of its field. */
typedef enum {
    KEY_NUMBER,     /* float */
    KEY_COUNT,      /* size_t */
    KEY_SPAN,       /* Span */
    KEY_VARIED,     /* Varied */
    KEY_CURVE,      /* Curve */
    KEY_VECTOR,     /* Vec2, or Vec3 if it has depth */
    KEY_FORMULAS,   /* FormulaVector */
    KEY_SIZE,       /* Size */
    KEY_PLACE,      /* Place */
    KEY_POINTS,     /* Points */
    KEY_GRADIENT,   /* Gradient */
    KEY_COLORS,     /* ColorList */
    KEY_PALETTE,    /* Palette */
    KEY_BACKGROUND, /* Background */
    KEY_SWITCH,     /* bool */
    KEY_WORD,       /* an enum */
    KEY_GLYPH_SET,  /* GlyphSet */
    KEY_WORDS,      /* unsigned, a bit for each word */
    KEY_COUNTERS,   /* LevelList */
    KEY_SECTION,    /* size_t, an index */
    KEY_EMITTERS,   /* SectionSet */
    KEY_TRIGGERS,   /* Triggers */
    KEY_TURNS,      /* Turns */
    KEY_PATHS,      /* KeyPaths */
    KEY_GLYPHS,     /* GlyphList */
    KEY_LINE,       /* char[MAX_LINE_BYTES] */
    KEY_TEXT,       /* const char *, into the document */
    KEY_SCENE,      /* no field, like the four below */
    KEY_LIKE,       /* none */
    KEY_SET,        /* may be repeated */
    KEY_ROW,        /* may be repeated */
    KEY_FORMAT,     /* none */
} KeyType;

typedef enum {
    UNIT_NONE,
    UNIT_SHARE, /* may be written as a percentage */
    UNIT_SECONDS,
    UNIT_HERTZ,
    UNIT_DEGREES,
    UNIT_SPIN,
    UNIT_LENGTH,
    UNIT_POSITION,
    UNIT_SPEED,
    UNIT_PARTICLES,
    UNIT_RATE,
    UNIT_COLUMNS,
    UNIT_WHOLE, /* a count of something else */
} Unit;

/* Lists of Word and of NamedNumber end with a NULL text. A word with the same value as the word
 * before it is an alternative spelling, which messages and the manual do not list. */
typedef struct {
    const char *text;
    unsigned value;
} Word;

typedef struct {
    const char *text;
    float value;
} NamedNumber;

typedef struct {
    float least, most;
} Range;

typedef struct {
    size_t size; /* of its field; 0 if it has none */
    const char *name;
    size_t offset;
    KeyType type;
    const char *fallback; /* the default, in scene file syntax; resolve.c computes `auto` */
    const char *help;
    Unit unit;
    Range range;                /* of each number in the value */
    const NamedNumber *numbers; /* words that can replace a number */
    const Word *words;
    bool has_depth; /* a place, a size or a vector takes a third number */
    unsigned kinds; /* a bit for each Kind of section that it may name */

    /* A bit for each ParticleNumber that a formula in this key can set. A place or a vector has one
     * for each coordinate. */
    unsigned per_particle;

    /* The condition under which the key has an effect, so that the editor should show its default.
     * NULL means always, and "" means never. Otherwise it is a list of tests joined by " or ". A
     * test names another key of the section, and is true if that key is not zero (for a count, not
     * one). `KEY = WORD, WORD` and `KEY != WORD` compare the key's word. The tests `child`,
     * `obstacle` and `sparks` look at other sections; see editor/relevance.c. */
    const char *relevance;
    unsigned effects; /* of KeyEffect */
} Key;

typedef struct {
    const char *name;
    const Key *keys;
    size_t key_count;
} KeyTable;

extern const KeyTable key_tables[KIND_COUNT];
extern const Word level_words[]; /* the names of the levels, in the order of Level */

/* Returns NULL if that kind of section has no key with exactly this name. Every kind that has names
 * also accepts `like`, which is not in its table. */
const Key *key_find(Kind kind, const char *name);

/* Whether sections of this kind have names. A file has at most one section of each other kind, and
 * its name is the name of the kind. */
static inline bool kind_has_names(Kind kind)
{
    return kind != KIND_SCENE && kind != KIND_CAMERA;
}

bool key_repeats(const Key *key);
bool key_has_colors(const Key *key);

/* Whether the key's value is literal text, rather than numbers and words. */
bool key_is_text(const Key *key);
const char *unit_name(Unit unit);
