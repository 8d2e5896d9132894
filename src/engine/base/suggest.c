/* Matches a typed word against known words, and finds the suggestion for "did you mean ...?". */
#include "base/suggest.h"

#include "base/maths.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 40, LETTERS_PER_TYPO = 3, SHORTEST_STEM = 4 };

/* A prefix of a word counts as a worse match than one typo, but a better match than two. */
enum { EDIT_COST = 2, STEM_COST = 3 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Counts insertions, deletions, substitutions and swaps of adjacent letters. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t fewest = smaller(edits[i - 1][j], edits[i][j - 1]) + 1;

            fewest = smaller(fewest, edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                fewest = smaller(fewest, edits[i - 2][j - 2] + 1);
            edits[i][j] = fewest;
        }
    }
    return edits[a_length][b_length];
}

/* Whether `typed`, without any final s, is a prefix of the candidate. For example, "star" and
 * "stars" are both stems of "starfield". */
static bool is_stem(const char *typed, size_t length, const char *candidate)
{
    const size_t stem = length - (length > 0 && same_letter(typed[length - 1], 's'));

    return stem >= SHORTEST_STEM && strncasecmp(typed, candidate, stem) == 0;
}

void suggest_consider(Suggestion *suggestion, const char *candidate)
{
    const size_t typed_length = strlen(suggestion->typed);
    const size_t length = strlen(candidate);

    if (typed_length > LONGEST_WORD || length > LONGEST_WORD)
        return;

    const size_t edits = edit_distance(suggestion->typed, typed_length, candidate, length);
    const bool is_prefix = edits > 1 && is_stem(suggestion->typed, typed_length, candidate);
    const size_t distance = is_prefix ? STEM_COST : EDIT_COST * edits;
    const size_t allowed = larger(1, larger(typed_length, length) / LETTERS_PER_TYPO);

    if ((is_prefix || edits <= allowed) && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const Choice *choice_find(const char *text, const Choice *choices, Error *error)
{
    Suggestion suggestion = {.typed = text};

    for (const Choice *choice = choices; choice->word; choice++) {
        if (strcasecmp(text, choice->word) == 0)
            return choice;
        suggest_consider(&suggestion, choice->word);
    }
    error_set(error, "'%s' is not %s", text, choices->word);
    for (const Choice *choice = choices + 1; choice->word; choice++)
        error_set(error, "%s%s%s", error->message, choice[1].word ? ", " : " or ", choice->word);
    if (suggestion.best && isalpha((unsigned char)*suggestion.best))
        error_set(error, "%s; did you mean '%s'?", error->message, suggestion.best);
    return NULL;
}
