/* The private parts of Scene, shared by the files that implement scene.h. */
#pragma once

#include "scenefile/braces.h"
#include "scenefile/capacity.h"
#include "scenefile/pictures.h"
#include "scenefile/scene.h"

#include <stdatomic.h>
#include <sys/types.h>

/* The adjustments that a scene gets when it is a layer of another. All zero means none. */
typedef struct {
    bool without_scenery;
    size_t most_particles; /* total size of its pools; 0 means MAX_PARTICLES */
} Variant;

/* Identifies a file whatever its path, to detect cycles. Zero for a scene that is not a file. */
typedef struct {
    dev_t device;
    ino_t inode;
} FileIdentity;

/* The scene of a [layer] after each stage of loading, so that an edit repeats only the stages that
 * it affects. */
typedef struct {
    char *path;    /* NULL unless it is a file */
    Scene *found;  /* as named by the `scene` key */
    Scene *set;    /* with its `set` lines, and with or without scenery */
    Scene *fitted; /* with pools that leave room for the other layers */
} LayerScene;

struct Scene {
    atomic_size_t users; /* reference count */
    Scene *self;         /* lets scene_copy share a const scene */
    Scene *owner;        /* if not NULL, the scene that owns every field but `def` and `layers` */
    char *origin, *base, *text;
    char *user_folder; /* or NULL */
    FileIdentity file;
    Variant variant;
    Document document;
    FormulaStore formulas;
    Pictures *pictures;
    LayerScene *layers;          /* ends with a zeroed item */
    size_t depth, layers_in_all; /* of its layers, including nested ones */
    size_t layers_formulas;      /* the formulas in all those layers */
    SceneDef *def;
};

/* What a scene is made from. */
typedef struct SceneInput {
    const char *origin, *user_folder;
    const char *base; /* as scene_base; NULL is the origin */
    const char *text;
    size_t length;
    Variant variant;
    bool is_edit;      /* the text is not from a file, so errors have no line number */
    const Scene *old;  /* an earlier version whose pictures and layers can be reused, or NULL */
    bool reads_layers; /* read the layers' files again, even if `old` has them */

    FileIdentity file;
    const struct SceneInput *parent; /* the scene that this is a layer of, or NULL */
    size_t *parses;                  /* so far in this load; scene_make sets this */
} SceneInput;

Scene *scene_make(SceneInput input, Error *error);

/* Reads the text from the file that `origin` names. */
Scene *scene_make_from_file(SceneInput input, Error *error);

/* Returns an input that would make the same scene again. Callers change it to make a new
 * version. */
SceneInput scene_input(const Scene *scene);
Scene *scene_share(Scene *scene);

/* Returns the scene with the variant applied. A variant can remove scenery and shrink pools, but
 * cannot restore either. */
Scene *scene_with_variant(Scene *scene, Variant variant, Error *error);

/* Like scene_with, for the scene of one of `parent`'s layers. */
Scene *scene_with_in(const SceneInput *parent, const Scene *scene, const char *assignment,
                     Error *error);

/* Loads the scenes of the [layer] sections, and sets the defaults that depend on them. */
bool layers_open(Scene *scene, const SceneInput *input, Error *error);
void layers_free(Scene *scene);

FileIdentity scene_names_identify(const char *path);

/* Loads the scene that a layer of `parent` names. Sets `path` if that scene is a file. */
Scene *scene_names_find(const SceneInput *parent, const char *name, char **path, Error *error);
