/* Every key of the scene format. Reading, errors, edits and the editor work from these rows. */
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
    KEY_SCENE,      /* none */
    KEY_LIKE,       /* none */
    KEY_SET,        /* none; it may repeat */
    KEY_ROW,        /* likewise */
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

/* Lists of these two end with a NULL text. A word that repeats the value of the one before it is
 * another spelling, which messages and the manual need not offer. */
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
    const char *fallback; /* the default, as a file would say it; `auto` is worked out last */
    const char *help;
    Unit unit;
    Range range;                /* of each number in it */
    const NamedNumber *numbers; /* words that stand for one */
    const Word *words;
    bool has_depth; /* a place, a size or a vector takes a third number */
    unsigned kinds; /* a bit for each Kind of section that it may name */

    /* A bit for each ParticleNumber that a formula in it gives: one, or one for each coordinate. */
    unsigned per_particle;

    /* When it has any effect, so that an editor should show its default. NULL is always, and "" is
     * never. Otherwise it is tests with " or " between them. Each names another key of the section,
     * and holds if that is not zero (a count: not one); `KEY = WORD, WORD` and `KEY != WORD` test
     * its word. `child`, `obstacle` and `sparks` are about other sections; see editor/relevance.c.
     */
    const char *relevance;
    unsigned effects; /* of KeyEffect */
} Key;

typedef struct {
    const char *name;
    const Key *keys;
    size_t key_count;
} KeyTable;

extern const KeyTable key_tables[KIND_COUNT];
extern const Word level_words[]; /* of the named levels, in their order */

/* NULL if that kind of section has no key of exactly this name. Besides the keys in its table,
 * every kind with names has `like`. */
const Key *key_find(Kind kind, const char *name);

/* Otherwise a file has one such section at most, which goes by the name of its kind. */
static inline bool kind_has_names(Kind kind)
{
    return kind != KIND_SCENE && kind != KIND_CAMERA;
}

bool key_repeats(const Key *key);
bool key_has_colors(const Key *key);

/* Whether its value is taken as it stands, rather than as numbers and words. */
bool key_is_text(const Key *key);
const char *unit_name(Unit unit);
