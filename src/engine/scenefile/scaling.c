/* Implements the `scale` key of [follow] sections, by turning the keys that it lists into
 * variations. */
#include "scenefile/scaling.h"

#include "scenefile/lexer.h"
#include "scenefile/reuse.h"
#include "scenefile/variation.h"

#include <string.h>

static bool check_scalable(const Section *section, const Key *key, Error *error)
{
    const bool has_numbers = key->type == KEY_NUMBER || key->type == KEY_VARIED ||
                             key->type == KEY_CURVE || key->type == KEY_VECTOR ||
                             key->type == KEY_SIZE;

    if (key->effects & EFFECT_PHASE)
        return error_set(error,
                         "'%s.%s' cannot be scaled, because its cycle would jump at each change; "
                         "scale scene.speed instead",
                         section->name, key->name);
    if (!has_numbers || !key_can_vary(section->kind, key))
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
        return error_set(scanner->error, "'%.*s' is not SECTION.KEY; for example, write flame.rate",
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
    *path = key_path(section->kind, section->index, key);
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
        return document_refuse(
            document, &document_entry(document, section, "by")->line, error,
            "'by' cannot contain a range or a choice; write plain numbers, such as 0.2, 1.5");
    for (size_t i = 0; def->level == LEVEL_SPECTRUM && i < def->scale.count; i++)
        if (key_at(def->scale.items[i]) != key_find(KIND_EMITTER, "speed"))
            return document_refuse(
                document, &document_entry(document, section, "scale")->line, error,
                "the spectrum can scale only an emitter's speed; use another level to scale '%s'",
                key_at(def->scale.items[i])->name);
    return true;
}

/* A key that is being scaled. The first `written_count` variations come from formulas in the file,
 * and are reused. */
typedef struct {
    KeyPath path;
    SectionSet follows;
    const char *def;
    Buffer *variations;
    size_t written_count;
} ScaledKey;

/* Adds a variation for one number. `forever` gets none, because no factor changes it. */
static void add_number(const ScaledKey *key, const float *number)
{
    const size_t offset = (size_t)((const char *)number - key->def);
    const Variation added = {key->path, offset, .plus = *number, .follows = key->follows,
                             .written = *number};
    Variation *written = (void *)key->variations->bytes;

    for (size_t i = 0; i < key->written_count; i++) {
        if (written[i].offset == offset && key_paths_equal(written[i].path, key->path)) {
            written[i].follows = key->follows;
            return;
        }
    }
    if (isfinite(*number))
        buffer_add(key->variations, (const char *)&added, sizeof added);
}

static void add_varied(const ScaledKey *key, const Varied *varied)
{
    for (size_t i = 0; i < varied->count; i++) {
        add_number(key, &varied->choices[i].low);
        add_number(key, &varied->choices[i].high);
    }
}

static void add_key(const ScaledKey *scaled)
{
    const Key *key = key_at(scaled->path);
    const void *field = scaled->def + key->offset;
    const Curve *curve = field;

    if (key->type == KEY_VARIED) {
        add_varied(scaled, field);
    } else if (key->type == KEY_CURVE) {
        for (size_t i = 0; i < curve->timing.count; i++)
            add_varied(scaled, &curve->stops[i]);
    } else { /* the other types contain only floats */
        for (size_t i = 0; i < key->size / sizeof(float); i++)
            add_number(scaled, (const float *)field + i);
    }
}

static SectionSet follows_of(const SceneDef *def, KeyPath path)
{
    SectionSet follows = 0;

    for (size_t f = 0; f < def->follow_count; f++)
        for (size_t i = 0; i < def->follows[f].scale.count; i++)
            if (def->follows[f].level != LEVEL_SPECTRUM &&
                key_paths_equal(def->follows[f].scale.items[i], path))
                follows |= section_set_of(f);
    return follows;
}

/* A per-particle formula is compiled again with the factors in it. Other numbers get a
 * Variation. */
static bool scale_key(SceneDef *def, KeyPath path, Scanner *scanner)
{
    const Key *key = key_at(path);
    const ScaledKey scaled = {path, follows_of(def, path), key_path_def(def, path),
                              &scanner->store->variations, def->variation_count};
    bool has_numbers = true;

    if (!scaled.follows)
        return true;
    for (size_t i = 0; i < PARTICLE_NUMBERS; i++) {
        if (!(key->per_particle >> i & 1) || !def->emitters[path.section].formulas[i])
            continue;
        if (!braces_scale(scanner, &def->emitters[path.section].formulas[i], scaled.follows))
            return error_place(scanner->error, "after scaling '%s.%s'",
                               def->emitters[path.section].name, key->name);
        has_numbers = key->type == KEY_VECTOR;
    }
    if (has_numbers)
        add_key(&scaled);
    return true;
}

bool scaling_apply(SceneDef *def, const Document *document, FormulaStore *store, Error *error)
{
    SectionSet done[KIND_COUNT][UINT8_MAX + 1] = {{0}}; /* sections already scaled, by key */
    Scanner scanner = {.document = document, .error = error, .store = store};

    for (size_t s = 0; s < document->section_count; s++) {
        const Section *section = &document->sections[s];

        if (section->kind != KIND_FOLLOW)
            continue;

        const FollowDef *follow = &def->follows[section->index];

        if (!check_section(follow, document, section, error))
            return false;
        for (size_t i = 0; i < follow->scale.count; i++) {
            const KeyPath path = follow->scale.items[i];

            if (!section_set_has(done[path.kind][path.key], path.section) &&
                !scale_key(def, path, &scanner))
                return reuse_refuse(document, document_entry(document, section, "scale"), error);
            done[path.kind][path.key] |= section_set_of(path.section);
        }
    }
    return true;
}
