/* Determines which scenes can show the user's pictures and texts. */
#include "playlist/source_scenes.h"

#include "scene/defs.h"
#include "scenefile/pictures.h"

/* A pinned sprite with its own picture is scenery, and keeps that picture. */
static bool takes_pictures(const EmitterDef *emitter)
{
    return emitter->emit_from == FROM_PICTURE ||
           (emitter->shape == SHAPE_SPRITE && !(emitter->pinned && emitter->sprite != NO_SECTION));
}

/* Which uses count, besides showing the source as the main picture: as a sprite, and in a scene
 * with `when = text`. */
enum { AS_SPRITE = 1 << 0, IF_GIVEN = 1 << 1 };

static bool has_use(const Scene *scene, unsigned uses)
{
    const SceneDef *def = scene_def(scene);

    for (size_t i = 0; i < def->layer_count; i++)
        if (def->layers[i].picture == NO_SECTION && has_use(scene_layer(scene, i), uses))
            return true;
    if (pictures_tell_time(def) || (scene_def_awaits_text(def) && !(uses & IF_GIVEN)))
        return false;
    for (size_t i = 0; uses & AS_SPRITE && i < def->emitter_count; i++)
        if (takes_pictures(&def->emitters[i]))
            return true;
    return scene_def_shows_picture(def) || scene_def_sheet_pictures(def);
}

bool source_is_main_picture(const Scene *scene)
{
    return has_use(scene, IF_GIVEN);
}

bool source_is_shown(const Scene *scene)
{
    return has_use(scene, IF_GIVEN | AS_SPRITE);
}

bool source_is_expected(const Scene *scene)
{
    return has_use(scene, 0);
}

static bool is_expected_even_as_sprite(const Scene *scene)
{
    return has_use(scene, AS_SPRITE);
}

bool source_is_sole_picture(const Scene *scene)
{
    const SceneDef *def = scene_def(scene);

    return def->layer_count == 0 && !scene_def_sheet_pictures(def) && source_is_main_picture(scene);
}

/* Whether the test returns `wanted` for any named scene. */
static bool is_named(const Playlist *playlist, bool (*test)(const Scene *), bool wanted)
{
    const ScenesNamed named = playlist->named;
    const size_t count = named == NAMED_SEVERAL ? playlist->scenes.count : named == NAMED_ONE;
    Error ignored; /* a scene that is named has been read once already */
    bool found = false;

    for (size_t i = 0; i < count && !found; i++) {
        Scene *scene =
            playlist_load(playlist, named == NAMED_ONE ? playlist->current : i, &ignored);

        found = scene && test(scene) == wanted;
        scene_free(scene);
    }
    return found;
}

bool source_is_shown_by_named(const Playlist *playlist)
{
    return playlist->named == NAMED_NONE || is_named(playlist, source_is_shown, true);
}

bool source_is_expected_by_named(const Playlist *playlist)
{
    return playlist->named == NAMED_NONE || is_named(playlist, is_expected_even_as_sprite, true);
}

bool source_is_sole_picture_of_named(const Playlist *playlist)
{
    return !is_named(playlist, source_is_sole_picture, false);
}
