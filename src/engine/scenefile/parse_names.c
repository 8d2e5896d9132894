/* Parses the values that consist of words and section names. */
#include "scenefile/parse_names.h"

#include "base/suggest.h"
#include "scenefile/braces.h"
#include "scenefile/lexer.h"

#include <string.h>

static bool refuse_word(const Scanner *scanner, const Word *words)
{
    Error *error = scanner->error;
    char typed[WORD_BYTES];
    Suggestion suggestion = {.typed = typed};

    lexer_lower(scanner->at, strcspn(scanner->at, ","), typed);
    error_set(error, "'%s' cannot be '%s'", scanner->key->name, typed);
    for (const Word *word = words; word->text; word++)
        if (strlen(word->text) > 1)
            suggest_consider(&suggestion, word->text);
    if (suggestion.best)
        return error_set(error, "%s; did you mean '%s'?", error->message, suggestion.best);
    error_set(error, "%s; choose from %s", error->message, words->text);
    for (const Word *word = words + 1; word->text; word++)
        if (word->value != word[-1].value)
            error_set(error, "%s, %s", error->message, word->text);
    return false;
}

static bool take_one_of(Scanner *scanner, const Word *words, unsigned *value)
{
    for (const Word *word = words; word->text; word++) {
        if (scanner_take_word(scanner, word->text)) {
            *value = word->value;
            return true;
        }
    }
    return refuse_word(scanner, words);
}

bool parse_word(Scanner *scanner, unsigned *value)
{
    return take_one_of(scanner, scanner->key->words, value);
}

bool parse_glyph_set(Scanner *scanner, GlyphSet *set)
{
    Word words[GLYPH_SET_COUNT + 1] = {{0}};
    unsigned value = GLYPHS_AUTO;

    for (unsigned each = 0; each < GLYPH_SET_COUNT; each++)
        words[each] = (Word){glyph_sets[each].name, each};

    const bool known = take_one_of(scanner, words, &value);

    *set = value == GLYPHS_AUTO ? GLYPHS_MIXED : (GlyphSet)value;
    return known;
}

bool parse_switch(Scanner *scanner, bool *on)
{
    unsigned value = 0;
    const bool known = parse_word(scanner, &value);

    *on = value != 0;
    return known;
}

/* A list may end in a comma. */
static bool list_continues(Scanner *scanner)
{
    return scanner_take_mark(scanner, ",") && !scanner_at_end(scanner);
}

bool parse_words(Scanner *scanner, unsigned *bits)
{
    do {
        unsigned bit = 0;

        if (!parse_word(scanner, &bit))
            return false;
        *bits |= bit;
    } while (list_continues(scanner));
    return true;
}

/* Only system counters are allowed. A downloaded scene must not be able to start recording sound,
 * or to read standard input. */
static bool read_counter(Scanner *scanner, LevelList *list)
{
    unsigned counter = 0;

    for (Level level = LEVEL_DISK + 1; level < LEVEL_SPECTRUM; level++)
        if (scanner_take_word(scanner, level_words[level].text))
            return error_set(scanner->error,
                             "a scene file can follow only cpu, memory, network and disk; run "
                             "cinders with --follow %s instead",
                             level_words[level].text);
    if (!parse_word(scanner, &counter))
        return false;
    level_list_add(list, counter);
    return true;
}

bool parse_counters(Scanner *scanner, LevelList *list)
{
    if (scanner_take_nothing(scanner))
        return true;
    do {
        if (!read_counter(scanner, list))
            return false;
    } while (list_continues(scanner));
    return true;
}

/* Such as "emitter or force". */
static Error kinds_in_words(unsigned kinds)
{
    Error words = {""};

    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (kinds >> kind & 1)
            error_set(&words, "%s%s%s", words.message, *words.message ? " or " : "",
                      key_tables[kind].name);
    return words;
}

/* Reads a section's name and returns the section, or NULL with an error. */
static const Section *read_name(Scanner *scanner)
{
    const Key *key = scanner->key;
    const size_t length = scanner_at_end(scanner) ? 0 : lexer_word_length(scanner->at);
    char name[WORD_BYTES];

    if (length == 0) {
        scanner_refuse(scanner, "a name");
        return NULL;
    }
    lexer_lower(scanner->at, length, name);

    const Section *section = document_section(scanner->document, name);

    scanner_take_token(scanner, length, (Token){.kind = TOKEN_NAME, .section = section});
    if (section && (key->kinds >> section->kind & 1))
        return section;
    if (section)
        error_set(scanner->error, "'%s' cannot refer to the %s '%s'", key->name,
                  key_tables[section->kind].name, name);
    else
        error_set(scanner->error, "no %s is named '%s'", kinds_in_words(key->kinds).message, name);
    document_refuse_name(scanner->document, name, key->kinds, NULL, scanner->error);
    return NULL;
}

/* Reads a word such as `all` that can replace a section's name. */
static bool take_as_name(Scanner *scanner, const char *word)
{
    if (scanner_at_end(scanner) || !lexer_match(scanner->at, word))
        return false;
    scanner_take_token(scanner, strlen(word), (Token){.kind = TOKEN_NAME});
    return true;
}

static bool take_nothing(Scanner *scanner)
{
    return take_as_name(scanner, "nothing") ||
           (!document_section(scanner->document, "none") && take_as_name(scanner, "none"));
}

bool parse_section(Scanner *scanner, size_t *index)
{
    *index = NO_SECTION;
    if (take_nothing(scanner))
        return true;

    const Section *section = read_name(scanner);

    if (section)
        *index = section->index;
    return section != NULL;
}

/* `all` is every emitter. */
static bool add_target(Scanner *scanner, Targets *targets)
{
    if (take_as_name(scanner, "all")) {
        for (size_t i = 0; i < scanner->document->counts[KIND_EMITTER]; i++)
            targets->of[KIND_EMITTER] |= section_set_of(i);
        return true;
    }

    const Section *section = read_name(scanner);

    if (!section)
        return false;
    targets->of[section->kind] |= section_set_of(section->index);
    return true;
}

static bool read_targets(Scanner *scanner, Targets *targets)
{
    if (take_nothing(scanner))
        return true;
    do {
        if (!add_target(scanner, targets))
            return false;
    } while (list_continues(scanner));
    return true;
}

bool parse_emitters(Scanner *scanner, SectionSet *emitters)
{
    Targets targets = {0};
    const bool known = read_targets(scanner, &targets);

    *emitters = targets.of[KIND_EMITTER];
    return known;
}

static bool read_trigger(Scanner *scanner, SectionSet *emitters, float *chance)
{
    double number = 0;

    do {
        const Section *section = read_name(scanner);

        if (!section)
            return false;
        *emitters |= section_set_of(section->index);
    } while (scanner_take_word(scanner, "or"));
    *chance = 1;
    if (!braces_are_next(scanner) && !lexer_number(scanner->at, &number))
        return true;
    return scanner_number(scanner, UNIT_SHARE, (Range){0, 1}, chance);
}

bool parse_triggers(Scanner *scanner, Triggers *triggers)
{
    if (take_nothing(scanner))
        return true;
    do {
        const size_t i = triggers->count++;

        if (i == MAX_TRIGGERS)
            return scanner_refuse_count(scanner, "items", MAX_TRIGGERS);
        if (!read_trigger(scanner, &triggers->items[i].emitters, &triggers->items[i].chance))
            return false;
    } while (list_continues(scanner));
    return true;
}

bool parse_turns(Scanner *scanner, Turns *turns)
{
    do {
        if (turns->count == MAX_TURNS)
            return scanner_refuse_count(scanner, "groups joined by 'then'", MAX_TURNS);
        if (!read_targets(scanner, &turns->turns[turns->count++]))
            return false;
    } while (scanner_take_word(scanner, "then"));

    if (turns->count == 1 && memcmp(&turns->turns[0], &(Targets){0}, sizeof(Targets)) == 0)
        turns->count = 0;
    return true;
}
