/* The values of a scene, part by part, for an editor to show and change. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"
#include "scenefile/scene.h"

#include <stdbool.h>
#include <stddef.h>

/* A value with neither numbers nor colours is one setting, as a whole. */
typedef enum { SETTING_NUMBER, SETTING_COLOR, SETTING_WHOLE } SettingType;

/* The names of the layers that lead to a section, and its own, joined by dots. */
enum { SECTION_PATH_BYTES = (MAX_LAYER_DEPTH + 1) * MAX_NAME_BYTES };

/* A section of the scene, or of a scene in one of its layers. */
typedef struct ListedSection {
    const Scene *scene;
    const Section *section;
    const struct ListedSection *layer; /* that plays that scene; NULL for the outermost */
    char path[SECTION_PATH_BYTES];
} ListedSection;

/* One part of one key's value: `speed = 1..2` has two. Its pointers last as long as its list. */
typedef struct {
    const ListedSection *owner;
    const Key *key;
    const Key *read_as; /* that key, or for a parameter the one that uses it */
    const Entry *entry; /* NULL if the value is the default */
    const char *value;  /* the key's whole value, as it is written or as the default has it */
    bool uses_params;   /* it is then one setting, which is not nudged */
    bool is_set;        /* by a `set` line that the editor can remove */
    int row;            /* in the list, where headings take rows too */
    bool follows_heading;
    size_t part;  /* which of the value's settings it is, from 0 */
    size_t start; /* it is these bytes of `value` */
    size_t length;
    SettingType type;
    Rgb color;

    const char *unit;   /* such as "seconds"; may be empty */
    double least, most; /* what a number may be */
    double finest_step; /* which it takes near 0 */
    bool steps_evenly;  /* otherwise its steps grow with it */
    bool in_formula;
    bool keeps_point; /* as in `x^2.0`, since `x^2` would take whole steps from then on */
} Setting;

/* Names a setting in any version of a scene. */
typedef struct {
    char section[SECTION_PATH_BYTES];
    const Key *key;
    size_t part;
} SettingName;

/* The parameters, then the other sections in the order of the file, then likewise the scene of each
 * layer. Keys have a fixed order, so that a change moves no setting. A default that has no effect
 * in its section is left out; a change can bring one into play, so find the chosen setting again
 * with settings_find. */
typedef struct {
    size_t count; /* never 0, since every scene has [scene] */
    Setting *settings;
    /* There are so many layers that only the one with the wanted section is listed in full. Each of
     * the others has its parameters, its [scene] and its layers. */
    bool is_abridged;
    int widest_label;
    ListedSection *sections;
    Scene *scene; /* which they point into */
} Settings;

/* Takes the scene, which is NULL if it could not be had. The key of `wanted` is listed whatever its
 * effect. */
bool settings_list(Settings *settings, Scene *scene, const SettingName *wanted, Error *error);
void settings_free(Settings *settings);

enum { MOST_KEYS = 128 };

/* The keys of that kind of section that can be listed, in their order. Returns their count. */
size_t settings_keys(Kind kind, const Key *keys[MOST_KEYS]);

SettingName setting_name(const Setting *setting);

/* The name of its key, or of its parameter. */
const char *setting_label(const Setting *setting);

/* What stands before the `=` in an assignment to it, from the outermost scene. */
typedef struct {
    char text[SECTION_PATH_BYTES + MAX_NAME_BYTES];
} SettingTarget;

SettingTarget setting_target(const ListedSection *owner, const Key *key);

/* The section's entry for the key in another version of the outermost scene, or NULL. */
const Entry *setting_entry_in(const Scene *scene, const ListedSection *owner, const char *key);

/* The index of that setting; or else of its key's last, or `count` if the key is not listed. */
size_t settings_find(const Settings *settings, const SettingName *name);

/* The section's first key that is in the file, or else its first; `count` if there is none. */
size_t settings_find_section(const Settings *settings, const char *section);
