/* Loads the images, texts and pixel art that a scene's [picture] sections describe. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdatomic.h>
#include <stddef.h>

/* The keys of a [picture] section, except for `row`. A text that is not given is empty. */
typedef struct {
    const char *file, *text, *banner, *time, *readout;
    Size area;
    ColorList colors;
} PictureKeys;

/* Reference counted. A scene shares its pictures with its copies and edited versions, so that no
 * file is decoded twice. */
typedef struct {
    atomic_size_t users;
    size_t count;
    PictureDef defs[];
} Pictures;

/* Relative paths start from the folder of `path`. Returns NULL if it fails. */
Pictures *pictures_make(const Document *document, const char *path, Error *error);
Pictures *pictures_share(Pictures *pictures);
void pictures_release(Pictures *pictures);

/* Whether the scene has a `time` picture. Such a scene is a clock, and ignores the user's
 * pictures. */
bool pictures_tell_time(const SceneDef *def);

/* Whether the scene has a picture that changes while it plays: a time or a readout. */
bool pictures_change(const SceneDef *def);
