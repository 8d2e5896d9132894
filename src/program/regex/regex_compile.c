/* Parses a pattern by recursive descent, and builds its automaton on the way. */
#include "regex/regex_states.h"

#include "base/ascii.h"
#include "scenefile/lexer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define UNBOUNDED SIZE_MAX

enum { MAX_DEPTH = 50 }; /* the deepest nesting of parentheses */

typedef struct {
    Regex *regex;
    const char *at;
    size_t depth;
    Error *error;
} Parser;

/* The automaton of a part of the pattern: the states that it can begin and end with. */
typedef struct {
    StateSet first, last;
    bool may_be_empty;
} Fragment;

static const Fragment nothing = {.may_be_empty = true};

static void add_transitions(Regex *regex, const StateSet *from, const StateSet *to)
{
    for (size_t state = 0; state < regex->state_count; state++)
        if (states_have(from, state))
            states_join(&regex->next[state], to);
}

static void append(Regex *regex, Fragment *whole, const Fragment *part)
{
    add_transitions(regex, &whole->last, &part->first);
    if (whole->may_be_empty)
        states_join(&whole->first, &part->first);
    if (!part->may_be_empty)
        whole->last = (StateSet){0};
    states_join(&whole->last, &part->last);
    whole->may_be_empty &= part->may_be_empty;
}

static void add_choice(Fragment *whole, const Fragment *choice)
{
    states_join(&whole->first, &choice->first);
    states_join(&whole->last, &choice->last);
    whole->may_be_empty |= choice->may_be_empty;
}

static bool has_room(const Parser *parser, size_t states)
{
    return parser->regex->state_count + states <= REGEX_MAX_STATES ||
           error_set(parser->error, "it is longer than %d characters once its repeats are expanded",
                     REGEX_MAX_STATES);
}

static bool add_state(Parser *parser, Fragment *fragment)
{
    if (!has_room(parser, 1))
        return false;
    *fragment = (Fragment){0};
    states_add(&fragment->first, parser->regex->state_count++);
    fragment->last = fragment->first;
    return true;
}

/* Anchors */

static bool anchor_holds(char anchor, CharacterKind before, CharacterKind after)
{
    const bool word_before = before == CHARACTER_OF_WORD, word_after = after == CHARACTER_OF_WORD;

    switch (anchor) {
    case '^':
        return before == CHARACTER_NONE;
    case '$':
        return after == CHARACTER_NONE;
    case '<':
        return !word_before && word_after;
    case '>':
        return word_before && !word_after;
    default:
        return (word_before != word_after) == (anchor == 'b');
    }
}

static bool parse_anchor(Parser *parser, Fragment *fragment)
{
    const char anchor = *parser->at++;

    if (!add_state(parser, fragment))
        return false;
    for (CharacterKind before = 0; before < CHARACTER_KINDS; before++)
        for (CharacterKind after = 0; after < CHARACTER_KINDS; after++)
            if (anchor_holds(anchor, before, after))
                states_join(&parser->regex->holding[before][after], &fragment->first);
    return true;
}

/* Characters */

/* Starts a character set. add_range then adds ranges to this set. */
static bool begin_set(Parser *parser, bool negated, Fragment *fragment)
{
    Regex *regex = parser->regex;

    if (!add_state(parser, fragment))
        return false;
    regex->sets[regex->set_count++] =
        (CharacterSet){regex->range_count, 0, negated, fragment->first};
    return true;
}

/* `ranges` cannot overflow, because each range needs at least one byte of the pattern. */
static bool add_range(Regex *regex, CharacterRange range)
{
    regex->ranges[regex->range_count++] = range;
    regex->sets[regex->set_count - 1].count++;
    return true;
}

static bool parse_class(Parser *parser)
{
    static const struct {
        const char *name;
        int (*has)(wint_t point);
    } classes[] = {
        {"[:alnum:]", iswalnum}, {"[:alpha:]", iswalpha}, {"[:blank:]", iswblank},
        {"[:cntrl:]", iswcntrl}, {"[:digit:]", iswdigit}, {"[:graph:]", iswgraph},
        {"[:lower:]", iswlower}, {"[:print:]", iswprint}, {"[:punct:]", iswpunct},
        {"[:space:]", iswspace}, {"[:upper:]", iswupper}, {"[:xdigit:]", iswxdigit},
    };

    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        if (starts_with(parser->at, classes[i].name)) {
            parser->at += strlen(classes[i].name);
            return add_range(parser->regex, (CharacterRange){.is_of_class = classes[i].has});
        }
    }
    return error_set(parser->error, "'[:' must start a class such as [:digit:] or [:alpha:]");
}

/* A character in brackets, which may be written as in [.-.] or [=a=]. */
static bool parse_member(Parser *parser, uint32_t *point)
{
    const char *at = parser->at;
    const bool is_wrapped = at[0] == '[' && (at[1] == '.' || at[1] == '=') && at[2];

    if (!*at)
        return error_set(parser->error, "a '[' has no ']'; for the character, write \\[");
    parser->at += is_wrapped ? 2 : 0;
    *point = next_code_point(&parser->at);
    if (is_wrapped && (parser->at[0] != at[1] || parser->at[1] != ']'))
        return error_set(parser->error, "'[%c' needs one character and then '%c]'", at[1], at[1]);
    parser->at += is_wrapped ? 2 : 0;
    return true;
}

static bool parse_range(Parser *parser)
{
    const char *start = parser->at;
    CharacterRange range = {0};

    if (!parse_member(parser, &range.low))
        return false;
    range.high = range.low;
    if (parser->at[0] == '-' && parser->at[1] != ']') {
        parser->at++;
        if (!parse_member(parser, &range.high))
            return false;
    }
    if (range.high < range.low)
        return error_set(parser->error, "the range %.*s runs backwards", (int)(parser->at - start),
                         start);
    return add_range(parser->regex, range);
}

static bool parse_brackets(Parser *parser, Fragment *fragment)
{
    const bool negated = *parser->at == '^';
    const char *start = parser->at += negated;

    if (!begin_set(parser, negated, fragment))
        return false;
    do {
        if (!(starts_with(parser->at, "[:") ? parse_class(parser) : parse_range(parser)))
            return false;
    } while (*parser->at != ']');
    if (parser->at - start > 2 && *start == ':' && parser->at[-1] == ':')
        return error_set(parser->error, "a class needs two pairs of brackets, as in [[:digit:]]");
    parser->at++;
    return true;
}

static bool parse_literal(Parser *parser, Fragment *fragment)
{
    const uint32_t point = next_code_point(&parser->at);

    return begin_set(parser, false, fragment) &&
           add_range(parser->regex, (CharacterRange){point, point, NULL});
}

/* \d is an error: grep reads it as a plain d, so such an alarm would silently never match. */
static bool parse_escape(Parser *parser, Fragment *fragment)
{
    const char letter = *parser->at;

    if (!letter)
        return error_set(parser->error, "it ends in a backslash; for the character, write \\\\");
    if (strchr("bB<>", letter))
        return parse_anchor(parser, fragment);
    if (strchr("wWsS", letter)) {
        const CharacterRange range = {.is_of_class = strchr("wW", letter) ? is_of_word : iswspace};

        parser->at++;
        return begin_set(parser, letter < 'a', fragment) && add_range(parser->regex, range);
    }
    if (letter >= '1' && letter <= '9')
        return error_set(parser->error, "back-references such as \\%c are not supported", letter);
    if (letter == 'd')
        return error_set(parser->error, "\\d is not POSIX; write [0-9]");
    if ((unsigned char)letter < ASCII_COUNT && isalnum((unsigned char)letter))
        return error_set(parser->error, "\\%c is not POSIX, and has no meaning here", letter);
    return parse_literal(parser, fragment);
}

/* Repeats */

/* The states from `begin` up to `end`, which are the newest. */
typedef struct {
    size_t begin, end;
} StateSpan;

/* Returns the states of `set` that lie in the span, renumbered upward by `by`. */
static StateSet renumbered(const StateSet *set, StateSpan span, size_t by)
{
    StateSet moved = {0};

    for (size_t state = span.begin; state < span.end; state++)
        if (states_have(set, state))
            states_add(&moved, state + by);
    return moved;
}

static void add_renumbered(StateSet *set, StateSpan span, size_t by)
{
    const StateSet moved = renumbered(set, span, by);

    states_join(set, &moved);
}

/* Appends a copy of the span, which must not have any transitions to other states yet. */
static void copy_states(Regex *regex, StateSpan span)
{
    const size_t by = regex->state_count - span.begin;

    for (size_t state = span.begin; state < span.end; state++)
        regex->next[regex->state_count++] = renumbered(&regex->next[state], span, by);
    for (size_t i = 0; i < regex->set_count; i++)
        add_renumbered(&regex->sets[i].states, span, by);
    for (CharacterKind before = 0; before < CHARACTER_KINDS; before++)
        for (CharacterKind after = 0; after < CHARACTER_KINDS; after++)
            add_renumbered(&regex->holding[before][after], span, by);
}

typedef struct {
    size_t least, most;
} Bounds;

/* x{2,4} becomes xxx?x?, and x{2,} becomes xx+. */
static bool repeat(Parser *parser, Fragment *fragment, size_t begin, Bounds bounds)
{
    Regex *regex = parser->regex;
    const StateSpan span = {begin, regex->state_count};
    const size_t size = span.end - span.begin;
    const size_t copies = bounds.most == UNBOUNDED ? larger(bounds.least, 1) : bounds.most;
    Fragment whole = nothing;

    if (copies > 1 && !has_room(parser, (copies - 1) * size))
        return false;
    for (size_t i = 1; i < copies; i++)
        copy_states(regex, span);
    for (size_t i = 0; i < copies && size > 0; i++) {
        const Fragment copy = {renumbered(&fragment->first, span, i * size),
                               renumbered(&fragment->last, span, i * size),
                               fragment->may_be_empty || i >= bounds.least};

        if (bounds.most == UNBOUNDED && i + 1 == copies)
            add_transitions(regex, &copy.last, &copy.first);
        append(regex, &whole, &copy);
    }
    *fragment = whole;
    return true;
}

/* A count that is too large is clamped to one that is still too large. */
static size_t read_count(const char **text, size_t otherwise)
{
    const char *digits = *text;

    *text += strspn(digits, DIGITS);
    return *text > digits ? smaller(strtoul(digits, NULL, 10), REGEX_MAX_STATES + 1) : otherwise;
}

/* Parses a repeat, if there is one. As in grep, a brace that does not start a repeat is literal, so
 * JSON needs no escaping. */
static bool read_bounds(const char **text, Bounds *bounds)
{
    const char sign = **text;
    const char *at = *text + 1;

    if (sign == '*' || sign == '+' || sign == '?') {
        *bounds = (Bounds){sign == '+', sign == '?' ? 1 : UNBOUNDED};
        *text = at;
        return true;
    }
    if (sign != '{' || *at == '}')
        return false;
    bounds->least = bounds->most = read_count(&at, 0);
    if (*at == ',') {
        at++;
        bounds->most = read_count(&at, UNBOUNDED);
    }
    if (*at == '}')
        *text = at + 1;
    return *at == '}';
}

/* The grammar */

static bool parse_choices(Parser *parser, Fragment *fragment);

static bool parse_group(Parser *parser, Fragment *fragment)
{
    if (*parser->at == '?')
        return error_set(parser->error, "'(?' is not POSIX; to ignore case, write [Ee]rror");
    if (++parser->depth > MAX_DEPTH)
        return error_set(parser->error, "its parentheses are more than %d deep", MAX_DEPTH);
    if (!parse_choices(parser, fragment))
        return false;
    if (*parser->at != ')')
        return error_set(parser->error, "a '(' has no ')'; for the character, write \\(");
    parser->at++;
    parser->depth--;
    return true;
}

static bool parse_atom(Parser *parser, Fragment *fragment)
{
    const char sign = *parser->at;
    Bounds bounds;

    if (read_bounds(&parser->at, &bounds))
        return error_set(parser->error,
                         "a '%c' has nothing to repeat; for the character, write \\%c", sign, sign);
    if (sign == '^' || sign == '$')
        return parse_anchor(parser, fragment);
    if (!strchr("([\\.", sign))
        return parse_literal(parser, fragment);
    parser->at++;
    if (sign == '(')
        return parse_group(parser, fragment);
    if (sign == '[')
        return parse_brackets(parser, fragment);
    return sign == '.' ? begin_set(parser, true, fragment) : parse_escape(parser, fragment);
}

static bool parse_repeated(Parser *parser, Fragment *fragment)
{
    const size_t begin = parser->regex->state_count;

    if (!parse_atom(parser, fragment))
        return false;
    for (Bounds bounds; read_bounds(&parser->at, &bounds);) {
        if (bounds.least > bounds.most)
            return error_set(parser->error, "in {M,N}, M is more than N");
        if (!repeat(parser, fragment, begin, bounds))
            return false;
    }
    return true;
}

/* As in grep, a newline separates alternatives, like '|'. */
static bool is_at_bar(const Parser *parser)
{
    return *parser->at == '|' || *parser->at == '\n';
}

/* An unmatched ')' is a literal character. */
static bool parse_sequence(Parser *parser, Fragment *fragment)
{
    *fragment = nothing;
    while (*parser->at && !is_at_bar(parser) && (*parser->at != ')' || parser->depth == 0)) {
        Fragment part;

        if (!parse_repeated(parser, &part))
            return false;
        append(parser->regex, fragment, &part);
    }
    return true;
}

static bool parse_choices(Parser *parser, Fragment *fragment)
{
    *fragment = (Fragment){0};
    for (Fragment choice; parse_sequence(parser, &choice); parser->at++) {
        add_choice(fragment, &choice);
        if (!is_at_bar(parser))
            return true;
    }
    return false;
}

static bool add_text(Regex *regex, const char *text, Error *error)
{
    Parser parser = {regex, text, 0, error};
    Fragment whole, end = {0};

    if (!lexer_is_utf8(text))
        return error_set(error, "it is not UTF-8");
    if (!parse_choices(&parser, &whole))
        return false;
    states_add(&end.first, STATE_MATCHED);
    append(regex, &whole, &end);
    states_join(&regex->start, &whole.first);
    return true;
}

static bool add_texts(Regex *regex, const char *const *texts, size_t count, Error *error)
{
    for (size_t i = 0, bytes = 0; i < count; i++) {
        bytes += strlen(texts[i]);
        if (bytes > REGEX_MAX_BYTES)
            return error_set(error, "more than %d bytes of patterns", REGEX_MAX_BYTES);
        if (!add_text(regex, texts[i], error))
            return error_place(error, "'%.200s'", texts[i]);
    }
    regex_prepare(regex);
    return true;
}

Regex *regex_compile(const char *const *texts, size_t count, Error *error)
{
    Regex *regex = calloc(1, sizeof *regex);

    if (!regex)
        error_out_of_memory(error);
    else if (add_texts(regex, texts, count, error))
        return regex;
    free(regex);
    return NULL;
}
