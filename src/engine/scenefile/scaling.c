/* The keys that a [follow] section can scale, and scaling them. */
#include "scenefile/scaling.h"

#include "scenefile/fields.h"
#include "scenefile/lexer.h"

#include <string.h>

static bool check_scalable(const Section *section, const Key *key, Error *error)
{
    const bool has_numbers = key->type == KEY_NUMBER || key->type == KEY_VARIED ||
                             key->type == KEY_CURVE || key->type == KEY_VECTOR ||
                             key->type == KEY_SIZE;

    if (key->effects & EFFECT_PHASE)
        return error_set(error,
                         "'%s.%s' cannot be scaled, since its cycle would jump; scale scene.speed",
                         section->name, key->name);
    if (!has_numbers || key->unit == UNIT_WHOLE || key->effects & EFFECT_REBUILD ||
        section->kind == KIND_FOLLOW)
        return error_set(error,
                         "'%s.%s' cannot be scaled; choose a key such as rate, speed, radius, "
                         "alpha or strength",
                         section->name, key->name);
    return true;
}

static bool read_path(Scanner *scanner, KeyPath *path)
{
    const char *start = lexer_skip_blanks(scanner->at);
    const size_t length = strcspn(start, ",");
    const char *dot = memchr(start, '.', length);
    char name[WORD_BYTES];

    if (!dot)
        return error_set(scanner->error, "'%.*s' is not SECTION.KEY; write as in flame.rate",
                         (int)smaller(length, WORD_BYTES), start);
    if (memchr(dot + 1, '.', length - (size_t)(dot + 1 - start)))
        return error_set(scanner->error, "'%.*s' is more than one key; put commas between them",
                         (int)smaller(length, WORD_BYTES), start);
    lexer_lower(start, (size_t)(lexer_trim(start, dot) - start), name);

    const Section *section = document_section_or_scene(scanner->document, name);

    if (!section)
        return document_refuse_section(scanner->document, name, scanner->error);
    scanner->at = start;
    scanner_take_token(scanner, length, (Token){.kind = TOKEN_NAME, .section = section});
    lexer_lower(dot + 1, (size_t)(scanner->at - dot - 1), name);

    const Key *key = document_key(section, name, scanner->error);

    if (!key || !check_scalable(section, key, scanner->error))
        return false;
    *path = (KeyPath){(uint8_t)section->kind, (uint8_t)section->index,
                      (uint8_t)(key - key_tables[section->kind].keys)};
    return true;
}

bool scaling_parse(Scanner *scanner, KeyPaths *paths)
{
    if (strcspn(scanner->value, ".") == strlen(scanner->value) &&
        scanner_take_word(scanner, "nothing"))
        return true;
    do {
        if (paths->count == MAX_SCALED_KEYS)
            return scanner_refuse_count(scanner, "keys", MAX_SCALED_KEYS);
        if (!read_path(scanner, &paths->items[paths->count++]))
            return false;
    } while (scanner_take_mark(scanner, ",") && !scanner_at_end(scanner));
    return true;
}

static bool check_section(const FollowDef *def, const Document *document, const Section *section,
                          Error *error)
{
    const Variety variety = curve_variety(&def->by);

    if (variety.has_ranges || variety.choices > 1)
        return document_refuse(document, &document_entry(document, section, "by")->line, error,
                               "'by' takes no range or choice; write its stops as in 0.2, 1.5");
    for (size_t i = 0; def->level == LEVEL_SPECTRUM && i < def->scale.count; i++)
        if (scaling_key(def->scale.items[i]) != key_find(KIND_EMITTER, "speed"))
            return document_refuse(
                document, &document_entry(document, section, "scale")->line, error,
                "the spectrum scales only emitters' speeds; let '%s' follow another level",
                scaling_key(def->scale.items[i])->name);
    return true;
}

bool scaling_check(const SceneDef *def, const Document *document, Error *error)
{
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind == KIND_FOLLOW &&
            !check_section(&def->follows[section->index], document, section, error))
            return false;
    }
    return true;
}

const Key *scaling_key(KeyPath path)
{
    return &key_tables[path.kind].keys[path.key];
}

static void *field_of(SceneDef *def, KeyPath path)
{
    return (char *)fields_def(def, &(Section){.kind = path.kind, .index = path.section}) +
           scaling_key(path)->offset;
}

void scaling_restore(SceneDef *def, const SceneDef *written, KeyPath path)
{
    SceneDef source = *written;

    memcpy(field_of(def, path), field_of(&source, path), scaling_key(path)->size);
}

/* For ever is as long by any factor. */
static void multiply(float *number, float factor, Range range)
{
    if (isfinite(*number))
        *number = clamp(*number * factor, range.least, range.most);
}

static void multiply_varied(Varied *varied, float factor, Range range)
{
    for (size_t i = 0; i < varied->count; i++) {
        multiply(&varied->choices[i].low, factor, range);
        multiply(&varied->choices[i].high, factor, range);
    }
}

/* Either part of a sum may be negative. */
static void multiply_length(Length *length, float factor, Range range)
{
    multiply(&length->units, factor, (Range){-range.most, range.most});
    multiply(&length->share, factor, (Range){-range.most, range.most});
}

void scaling_multiply(SceneDef *def, KeyPath path, float factor)
{
    const Range range = scaling_key(path)->range;
    void *field = field_of(def, path);
    Curve *curve = field;
    Vec2 *vector = field;
    Size *size = field;

    switch (scaling_key(path)->type) {
    case KEY_NUMBER:
        multiply(field, factor, range);
        break;
    case KEY_VARIED:
        multiply_varied(field, factor, range);
        break;
    case KEY_CURVE:
        for (size_t i = 0; i < curve->timing.count; i++)
            multiply_varied(&curve->stops[i], factor, range);
        break;
    case KEY_VECTOR:
        multiply(&vector->x, factor, range);
        multiply(&vector->y, factor, range);
        break;
    case KEY_SIZE:
        multiply_length(&size->width, factor, range);
        multiply_length(&size->height, factor, range);
        break;
    default:
        break;
    }
}
