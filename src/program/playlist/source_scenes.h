/* Determines which scenes can show the user's pictures and texts. */
#pragma once

#include "playlist/playlist.h"

#include <stdbool.h>

/* Whether the scene would show them as its main picture. */
bool source_is_main_picture(const Scene *scene);

/* Whether the scene would show them, as its main picture or as a sprite. */
bool source_is_shown(const Scene *scene);

/* Whether any named scene would show them. True if no scene was named. */
bool source_is_shown_by_named(const Playlist *playlist);

/* Like source_is_main_picture and source_is_shown_by_named, but false for scenes with `when =
 * text`. Those scenes are complete without a text, so they do not read standard input. */
bool source_is_expected(const Scene *scene);
bool source_is_expected_by_named(const Playlist *playlist);

/* Whether the scene shows them as its main picture, and has no layers and no sheet with a
 * picture. */
bool source_is_sole_picture(const Scene *scene);

/* Whether source_is_sole_picture is true for every named scene. True if no scene was named. */
bool source_is_sole_picture_of_named(const Playlist *playlist);
