/* Which scenes have a use for the user's pictures and texts. */
#pragma once

#include "playlist/playlist.h"

#include <stdbool.h>

/* Whether it would show them as its picture. */
bool source_scenes_feature(const Scene *scene);

/* Whether it would show them, as a picture or a sprite. */
bool source_scenes_include(const Scene *scene);

/* Whether a scene that was named would. True if none was. */
bool source_scenes_are_named(const Playlist *playlist);

/* Like source_scenes_feature and source_scenes_are_named, but leaving out scenes with `when =
 * text`. Those are whole without a text, and so do not ask for standard input. */
bool source_scenes_ask(const Scene *scene);
bool source_scenes_named_ask(const Playlist *playlist);

/* Whether it shows them as its picture, and has no layers and no sheet that they are on. */
bool source_scenes_only_feature(const Scene *scene);

/* Whether that holds for every scene that was named. True if none was. */
bool source_scenes_alone_are_named(const Playlist *playlist);
