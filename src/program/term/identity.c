/* Looks up what a terminal can display, by the name or model that it reports. */
#include "term/identity.h"

#include "base/ascii.h"
#include "base/maths.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ANY = 99999 };

/* The first matching row is used. Several terminals report the same DEC type, and differ only in
 * the range of their version numbers. */
static const struct {
    size_t type, first_version, last_version;
    Identity identity;
} models[] = {
    {65,
     6000,
     9999,
     {.has_256_colors = true, .draws_sextants = true, .evens_shades = true}}, /* VTE from 0.60 */
    {0, 2300, 9999, {.has_256_colors = true, .like_alacritty = true}}, /* Alacritty from 0.13.2 */
    {0, 10, 10, {.has_256_colors = true}},                             /* Windows Terminal */
    {0, 95, 95, {.has_256_colors = true}},                             /* iTerm2 */
    {0, 115, ANY, {.has_256_colors = true}},  /* Konsole, PuTTY, xterm.js, Alacritty */
    {1, 95, ANY, {.has_256_colors = true}},   /* Apple's Terminal, Konsole, VTE, kitty */
    {24, 279, ANY, {.has_256_colors = true}}, /* mlterm */
    {41, 279, ANY, {.has_256_colors = true}}, /* xterm */
    {65, 279, ANY, {.has_256_colors = true}}, /* VTE */
    {77, 0, ANY, {.has_256_colors = true}},   /* mintty */
    {84, 0, ANY, {.has_256_colors = true, .is_tmux = true}},
    {83, 0, ANY, {.is_gnu_screen = true}}, /* has no more colours than its TERM says */
};

/* Terminals that draw block elements themselves, without a font. */
static const struct {
    const char *name;
    unsigned long major, minor; /* the first version with sextants */
    bool evens_shades;
} block_drawing_terminals[] = {
    {"foot", 1, 7, true},     {"ghostty", 1, 0, true}, {"kitty", 0, 20, false},
    {"Konsole", 22, 4, true}, {"VTE", 6000, 0, true},
};

Identity identity_by_model(size_t type, size_t version)
{
    for (size_t i = 0; i < COUNT_OF(models); i++)
        if (type == models[i].type && version >= models[i].first_version &&
            version <= models[i].last_version)
            return models[i].identity;
    return (Identity){0};
}

/* XTVERSION dates from 2020, so any terminal that answers it has 256 colours. */
Identity identity_by_name(const char *name)
{
    const size_t length = strcspn(name, " (");
    char *rest = NULL;
    const unsigned long major = strtoul(name + strcspn(name, DIGITS), &rest, 10);
    const unsigned long minor = *rest == '.' ? strtoul(rest + 1, NULL, 10) : 0;
    Identity identity = {.has_256_colors = true, .is_tmux = starts_with(name, "tmux ")};

    for (size_t i = 0; i < COUNT_OF(block_drawing_terminals); i++)
        if (strlen(block_drawing_terminals[i].name) == length &&
            strncasecmp(name, block_drawing_terminals[i].name, length) == 0) {
            identity.draws_sextants = major > block_drawing_terminals[i].major ||
                                      (major == block_drawing_terminals[i].major &&
                                       minor >= block_drawing_terminals[i].minor);
            identity.evens_shades = block_drawing_terminals[i].evens_shades;
        }
    return identity;
}
