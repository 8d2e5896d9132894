/* One word out of a few, as an option takes it. */
#include "base/choice.h"

#include "base/suggest.h"

#include <ctype.h>
#include <strings.h>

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
