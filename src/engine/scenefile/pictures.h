/* Makes the sources that a scene's [picture] sections describe. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdatomic.h>
#include <stddef.h>

/* What a [picture] says, its rows aside. A text is empty unless it is given. */
typedef struct {
    const char *file, *text, *banner, *time, *readout;
    Size area;
    ColorList colors;
} PictureKeys;

/* A scene shares these with its copies and edits, so that those decode no file again. */
typedef struct {
    atomic_size_t users;
    size_t count;
    PictureDef defs[];
} Pictures;

/* Files are looked for beside `path`. NULL if it fails. */
Pictures *pictures_make(const Document *document, const char *path, Error *error);
Pictures *pictures_share(Pictures *pictures);
void pictures_release(Pictures *pictures);

/* Whether one of the scene's is a time. It is then a clock, and takes no picture of the user's. */
bool pictures_tell_time(const SceneDef *def);

/* Whether one of them is a time or a readout. */
bool pictures_change(const SceneDef *def);
