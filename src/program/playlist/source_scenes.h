/* Determines which scenes can show the user's pictures and texts. */
#pragma once

#include "playlist/playlist.h"

#include <stdbool.h>

/* Whether the scene would show them as its main picture. */
bool source_scenes_feature(const Scene *scene);

/* Whether the scene would show them, as its main picture or as a sprite. */
bool source_scenes_include(const Scene *scene);

/* Whether any named scene would show them. True if no scene was named. */
bool source_scenes_are_named(const Playlist *playlist);

/* Like source_scenes_feature and source_scenes_are_named, but false for scenes with `when = text`.
 * Those scenes are complete without a text, so they do not read standard input. */
bool source_scenes_ask(const Scene *scene);
bool source_scenes_named_ask(const Playlist *playlist);

/* Whether the scene shows them as its main picture, and has no layers and no sheet with a
 * picture. */
bool source_scenes_only_feature(const Scene *scene);

/* Whether source_scenes_only_feature is true for every named scene. True if no scene was named. */
bool source_scenes_alone_are_named(const Playlist *playlist);
