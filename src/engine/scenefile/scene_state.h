/* What is behind the opaque type of scene.h, for the files that implement that. */
#pragma once

#include "scenefile/braces.h"
#include "scenefile/capacity.h"
#include "scenefile/pictures.h"
#include "scenefile/scene.h"

#include <stdatomic.h>
#include <sys/types.h>

/* How a scene differs from its text, as a layer of another. Zeroed, it does not. */
typedef struct {
    bool without_scenery;
    size_t most_particles; /* that its pools hold in all; 0 is MAX_PARTICLES */
} Variant;

/* To find cycles, whatever the paths. Zeroed for a scene that is no file. */
typedef struct {
    dev_t device;
    ino_t inode;
} FileIdentity;

/* The scene of a [layer] at each stage, so that an edit repeats only the stages that it touches. */
typedef struct {
    char *path;    /* NULL unless it is a file */
    Scene *found;  /* as its `scene` names it */
    Scene *set;    /* with its `set` lines, and with or without scenery */
    Scene *fitted; /* with pools that leave room for the other layers */
} LayerScene;

struct Scene {
    atomic_size_t users; /* a layer's scene is shared by versions of its parent, and by a player */
    Scene *self;         /* lets scene_copy share a const scene */
    Scene *lender;       /* or NULL; it owns all but `def` and `layers` */
    char *origin, *base, *text;
    char *user_folder; /* or NULL */
    FileIdentity file;
    Variant variant;
    Document document;
    FormulaStore formulas;
    Pictures *pictures;
    LayerScene *layers;          /* a zeroed one ends them */
    size_t depth, layers_in_all; /* of the layers below it */
    size_t layers_formulas;      /* that those have in all */
    SceneDef *def;
};

/* What a scene is made from. */
typedef struct SceneInput {
    const char *origin, *user_folder;
    const char *base; /* as scene_base; NULL is the origin */
    const char *text;
    size_t length;
    Variant variant;
    bool is_edit;      /* its lines are in no file, so errors name none */
    const Scene *old;  /* or NULL; an earlier version, whose pictures and layers may serve */
    bool reads_layers; /* their files, all the same */

    FileIdentity file;
    const struct SceneInput *parent; /* that it is a layer of, or NULL */
    size_t *readings;                /* so far, for the outermost; scene_make sets this */
} SceneInput;

Scene *scene_make(SceneInput input, Error *error);

/* Reads the text from the file that `origin` names. */
Scene *scene_make_from_file(SceneInput input, Error *error);

/* For another version of the scene, which is the same until the caller changes this. */
SceneInput scene_input(const Scene *scene);
Scene *scene_share(Scene *scene);

/* The variant may take away scenery and room for particles, but gives neither back. */
Scene *scene_vary(Scene *scene, Variant variant, Error *error);

/* As scene_with, for the scene of one of `parent`'s layers. */
Scene *scene_with_in(const SceneInput *parent, const Scene *scene, const char *assignment,
                     Error *error);

/* Opens the scenes of its [layer] sections, and works out what it leaves to them. */
bool layers_open(Scene *scene, const SceneInput *input, Error *error);
void layers_free(Scene *scene);

FileIdentity scene_names_identify(const char *path);

/* The scene that a layer of `parent` names. `path` is set if that is a file. */
Scene *scene_names_find(const SceneInput *parent, const char *name, char **path, Error *error);
