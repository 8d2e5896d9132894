/* Lists a scene's values as settings for the editor. Each number or colour in a value is a separate
 * setting. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"
#include "scenefile/scene.h"

#include <stdbool.h>
#include <stddef.h>

/* A value without numbers or colours is a single setting of type SETTING_WHOLE. */
typedef enum { SETTING_NUMBER, SETTING_COLOR, SETTING_WHOLE } SettingType;

/* A section's path is the names of its enclosing layers and its own name, joined by dots. */
enum { SECTION_PATH_BYTES = (MAX_LAYER_DEPTH + 1) * MAX_NAME_BYTES };

/* A section of the scene, or of a scene in one of its layers. */
typedef struct ListedSection {
    const Scene *scene;
    const Section *section;
    /* The layer that plays `scene`; NULL for the outermost scene. */
    const struct ListedSection *layer;
    char path[SECTION_PATH_BYTES];
} ListedSection;

/* One part of a key's value: `speed = 1..2` has two parts. The pointers stay valid as long as the
 * Settings that contain it. */
typedef struct {
    const ListedSection *owner;
    const Key *key;
    const Key *read_as; /* `key`, or for a parameter, the key that uses it */
    const Entry *entry; /* NULL if the value is the default */
    const char *value;  /* the key's whole value, as written or by default */
    bool uses_params;   /* if so, the value is one setting and cannot be nudged */
    bool is_set;        /* the value comes from a `set` line that the editor can remove */
    int row;            /* the row in the list, counting headings */
    bool follows_heading;
    size_t part;  /* the index of this part within the value */
    size_t start; /* the byte range of this part in `value` */
    size_t length;
    SettingType type;
    Rgb color;

    const char *unit;   /* such as "seconds"; may be empty */
    double least, most; /* the allowed range of a number */
    double finest_step; /* the step that is used near 0 */
    bool steps_evenly;  /* otherwise the step grows with the number */
    bool in_formula;
    bool keeps_point; /* write `x^2.0`, because `x^2` would then move in whole steps */
} Setting;

/* Identifies a setting across versions of a scene. */
typedef struct {
    char section[SECTION_PATH_BYTES];
    const Key *key;
    size_t part;
} SettingName;

/* The settings in display order: the parameters, the other sections in file order, and then each
 * layer's scene in the same way. Keys have a fixed order, so that editing does not reorder them.
 *
 * A key with its default value is omitted if it has no effect in its section. An edit can make such
 * a key appear, so use settings_find to locate the selected setting again. */
typedef struct {
    size_t count; /* never 0, since every scene has [scene] */
    Setting *settings;
    /* There are too many layers to list in full. Only the layer that contains the wanted section is
     * complete. The others show only their parameters, [scene] and layers. */
    bool is_abridged;
    int widest_label;
    ListedSection *sections;
    Scene *scene; /* the scene that the settings point into */
} Settings;

/* Takes ownership of the scene, which is NULL if it failed to load. The key of `wanted` is listed
 * even if it has no effect. */
bool settings_list(Settings *settings, Scene *scene, const SettingName *wanted, Error *error);
void settings_free(Settings *settings);

enum { MOST_KEYS = 128 };

/* Fills `keys` with the listable keys of this kind of section, in order. Returns their count. */
size_t settings_keys(Kind kind, const Key *keys[MOST_KEYS]);

SettingName setting_name(const Setting *setting);

/* Returns the name of the setting's key or parameter. */
const char *setting_label(const Setting *setting);

/* The text before the `=` in an assignment to a setting, relative to the outermost scene. */
typedef struct {
    char text[SECTION_PATH_BYTES + MAX_NAME_BYTES];
} SettingTarget;

SettingTarget setting_target(const ListedSection *owner, const Key *key);

/* The section's entry for the key in another version of the outermost scene, or NULL. */
const Entry *setting_entry_in(const Scene *scene, const ListedSection *owner, const char *key);

/* Returns the setting's index. If that part is gone, returns the key's last part. Returns `count`
 * if the key is not listed. */
size_t settings_find(const Settings *settings, const SettingName *name);

/* Returns the section's first key that is written in the file, or else its first key. Returns
 * `count` if the section is not listed. */
size_t settings_find_section(const Settings *settings, const char *section);
