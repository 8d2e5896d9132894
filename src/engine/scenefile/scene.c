/* Loads and edits scenes. A Scene holds a file's text and the definitions parsed from it. A Scene
 * is immutable: an edit returns a new one.
 *
 * Loading goes through these files in order: lines.c (sections and entries), reuse.c (`$NAME` and
 * `like`), fields.c (values), resolve.c (`auto`), pictures.c, scaling.c and layers.c. */
#include "scenefile/scene_state.h"

#include "scenefile/fields.h"
#include "scenefile/lines.h"
#include "scenefile/resolve.h"
#include "scenefile/scaling.h"
#include "scenefile/variation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Limits the parses in one load. Each `set` line parses its scene again, once for each level of
 * layers that it passes through. */
enum { MAX_PARSES = 4096 };

_Static_assert(offsetof(EmitterDef, name) + offsetof(ForceDef, name) + offsetof(ObstacleDef, name) +
                       offsetof(ActionDef, name) + offsetof(FollowDef, name) +
                       offsetof(LayerDef, name) + offsetof(LinkDef, name) ==
                   0,
               "a named definition starts with its name");

static bool list_variations(SceneDef *def, const FormulaStore *store, Error *error)
{
    def->formula_uses = store->uses;
    def->reads_levels = store->reads_levels;
    def->reads_pointer = store->reads_pointer;
    def->variations = (const void *)store->variations.bytes;
    def->variation_count = store->variations.length / sizeof(Variation);
    return !store->variations.failed || error_out_of_memory(error);
}

static bool read_defs(SceneDef *def, const Document *document, FormulaStore *store, Error *error)
{
    if (document->counts[KIND_SCENE] == 0 && !fields_read(document, &unwritten_scene, def, error))
        return false;
    def->has_camera = document->counts[KIND_CAMERA] > 0;
    if (!def->has_camera && !fields_read(document, &unwritten_camera, &def->camera, error))
        return false;
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        void *fields = fields_def(def, section);

        if (!fields)
            continue;
        if (kind_has_names(section->kind))
            memcpy(fields, section->name, sizeof section->name);
        if (!fields_read_keeping(document, section, fields, store, error))
            return false;
    }
    return list_variations(def, store, error);
}

static const Section *next_picture(const Document *document, const Section *section)
{
    for (; section && section < document->sections + document->section_count; section++)
        if (section->kind == KIND_PICTURE)
            return section;
    return NULL;
}

static bool same_section(const Document *a, const Section *in_a, const Document *b,
                         const Section *in_b)
{
    bool same = strcmp(in_a->name, in_b->name) == 0 && in_a->entry_count == in_b->entry_count;

    for (size_t i = 0; same && i < in_a->entry_count; i++) {
        const Entry *first = &a->entries[in_a->first_entry + i];
        const Entry *second = &b->entries[in_b->first_entry + i];

        same = first->key == second->key && strcmp(first->value, second->value) == 0 &&
               (key_is_text(first->key) ||
                !strchr(first->value, '{')); /* a formula may use a parameter */
    }
    return same;
}

static bool same_pictures(const Document *a, const Document *b)
{
    const Section *in_a = next_picture(a, a->sections);
    const Section *in_b = next_picture(b, b->sections);

    while (in_a && in_b && same_section(a, in_a, b, in_b)) {
        in_a = next_picture(a, in_a + 1);
        in_b = next_picture(b, in_b + 1);
    }
    return !in_a && !in_b;
}

static bool fill(Scene *scene, const SceneInput *input, Error *error)
{
    Document *document = &scene->document;

    scene->self = scene;
    scene->variant = input->variant;
    scene->file = input->file;
    scene->origin = strdup(input->origin);
    scene->base = strdup(input->base ? input->base : input->origin);
    scene->user_folder = input->user_folder ? strdup(input->user_folder) : NULL;
    if (!scene->origin || !scene->base || (input->user_folder && !scene->user_folder))
        return error_out_of_memory(error);
    document->origin = input->is_edit ? NULL : scene->origin;
    document->file = scene->origin;
    if (!lines_read(document, input->text, input->length, error))
        return false;
    scene->def = scene_def_create(&(SceneDef){
        .emitter_count = document->counts[KIND_EMITTER],
        .force_count = document->counts[KIND_FORCE],
        .obstacle_count = document->counts[KIND_OBSTACLE],
        .action_count = document->counts[KIND_ACTION],
        .follow_count = document->counts[KIND_FOLLOW],
        .layer_count = document->counts[KIND_LAYER],
        .link_count = document->counts[KIND_LINK],
    });
    if (!scene->def)
        return error_out_of_memory(error);
    if (!read_defs(scene->def, document, &scene->formulas, error) ||
        !resolve_scene(scene->def, document, error))
        return false;
    scene->pictures = input->old && same_pictures(&input->old->document, document)
                          ? pictures_share(input->old->pictures)
                          : pictures_make(document, scene->base, error);
    if (!scene->pictures)
        return false;
    scene->def->pictures = scene->pictures->defs;
    scene->def->picture_count = scene->pictures->count;
    if (!resolve_check_looks(scene->def, document, error) ||
        !scaling_apply(scene->def, document, &scene->formulas, error) ||
        !list_variations(scene->def, &scene->formulas, error))
        return false;
    if (input->variant.without_scenery)
        scene_def_drop_scenery(scene->def);
    scene->text = strndup(input->length > 0 ? input->text : "", input->length);
    return scene->text ? layers_open(scene, input, error) : error_out_of_memory(error);
}

Scene *scene_make(SceneInput input, Error *error)
{
    size_t parses = 0;

    input.parses = input.parent ? input.parent->parses : &parses;
    if (++*input.parses > MAX_PARSES) {
        error_set(error, "the layers have too many 'set' lines; save the changed scenes as files, "
                         "and name those files in the layers");
        return NULL;
    }

    Scene *scene = calloc(1, sizeof *scene);

    if (scene)
        atomic_init(&scene->users, 1);
    if (scene ? fill(scene, &input, error) : error_out_of_memory(error))
        return scene;
    scene_free(scene);
    return NULL;
}

static void refuse_file(const char *path, int cause, Error *error)
{
    const char *fix = cause == EISDIR ? "name a scene file in it" : "check the path";

    error_set(error, "%.300s: %s; %s", path, strerror(cause),
              cause == EACCES ? "check its permissions" : fix);
}

Scene *scene_make_from_file(SceneInput input, Error *error)
{
    Buffer text = {0};
    const int failure = text_file_read(input.origin, &text);

    input.text = text.bytes;
    input.length = text.length;

    Scene *scene = failure ? NULL : scene_make(input, error);

    if (failure)
        refuse_file(input.origin, failure, error);
    buffer_free(&text);
    return scene;
}

Scene *scene_parse_in(const char *user_folder, const char *origin, const char *text, size_t length,
                      Error *error)
{
    return scene_make((SceneInput){.origin = origin,
                                   .user_folder = user_folder,
                                   .text = text,
                                   .length = length,
                                   .file = scene_names_identify(origin)},
                      error);
}

Scene *scene_parse(const char *origin, const char *text, size_t length, Error *error)
{
    return scene_parse_in(NULL, origin, text, length, error);
}

Scene *scene_read_in(const char *user_folder, const char *path, Error *error)
{
    return scene_make_from_file((SceneInput){.origin = path,
                                             .user_folder = user_folder,
                                             .file = scene_names_identify(path)},
                                error);
}

Scene *scene_read(const char *path, Error *error)
{
    return scene_read_in(NULL, path, error);
}

SceneInput scene_input(const Scene *scene)
{
    return (SceneInput){.origin = scene->origin,
                        .base = scene->base,
                        .user_folder = scene->user_folder,
                        .text = scene->text,
                        .length = strlen(scene->text),
                        .variant = scene->variant,
                        .old = scene,
                        .file = scene->file};
}

/* An edited scene is parsed again, so that its errors and warnings have line numbers. */
Scene *scene_copy(const Scene *scene, Error *error)
{
    return scene->document.origin ? scene_share(scene->self)
                                  : scene_make(scene_input(scene), error);
}

Scene *scene_with_fresh_layers(const Scene *scene, const char *file, Error *error)
{
    SceneInput input = scene_input(scene);

    input.reads_layers = true;
    if (file)
        input.file = scene_names_identify(file);
    return scene_make(input, error);
}

/* Returns a scene with its own copy of the definitions. It borrows the text, the document, the
 * formulas and the pictures from `owner`, which it keeps alive. NULL if memory runs out. */
static Scene *copy_definitions(Scene *owner, Variant variant)
{
    Scene *copy = malloc(sizeof *copy);
    SceneDef *def = copy ? scene_def_copy(owner->def) : NULL;

    if (!def) {
        free(copy);
        return NULL;
    }
    *copy = (Scene){.users = 1,
                    .self = copy,
                    .owner = scene_share(owner),
                    .origin = owner->origin,
                    .base = owner->base,
                    .text = owner->text,
                    .user_folder = owner->user_folder,
                    .file = owner->file,
                    .variant = variant,
                    .document = owner->document,
                    .formulas = owner->formulas,
                    .pictures = owner->pictures,
                    .def = def};
    return copy;
}

Scene *scene_with_variant(Scene *scene, Variant variant, Error *error)
{
    const bool drops_scenery = variant.without_scenery != scene->variant.without_scenery;
    SceneInput input = scene_input(scene);

    if (!drops_scenery && variant.most_particles == 0)
        return scene_share(scene);
    input.variant = variant;

    /* A variant affects how layers are loaded, so a scene with layers is parsed again. In any other
     * scene it changes only the definitions, and copying those is much faster. */
    if (scene->def->layer_count > 0)
        return scene_make(input, error);

    Scene *copy = copy_definitions(scene, variant);

    if (!copy) {
        error_out_of_memory(error);
        return NULL;
    }
    if (drops_scenery)
        scene_def_drop_scenery(copy->def);
    if (layers_open(copy, &input, error)) /* with no layers, this only shrinks the pools */
        return copy;
    scene_free(copy);
    return NULL;
}

Scene *scene_share(Scene *scene)
{
    atomic_fetch_add(&scene->users, 1);
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene || atomic_fetch_sub(&scene->users, 1) > 1)
        return;
    layers_free(scene);
    if (scene->owner) {
        scene_free(scene->owner);
    } else {
        free(scene->origin);
        free(scene->base);
        free(scene->text);
        free(scene->user_folder);
        document_free(&scene->document);
        formula_store_free(&scene->formulas);
        pictures_release(scene->pictures);
    }
    scene_def_free(scene->def);
    free(scene);
}

const SceneDef *scene_def(const Scene *scene)
{
    return scene->def;
}

const char *scene_origin(const Scene *scene)
{
    return scene->origin;
}

const char *scene_base(const Scene *scene)
{
    return scene->base;
}

const char *scene_text(const Scene *scene)
{
    return scene->text;
}

const Document *scene_document(const Scene *scene)
{
    return &scene->document;
}
