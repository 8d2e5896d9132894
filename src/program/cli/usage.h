/* The text of --help. */
#pragma once

#include "base/buffer.h"
#include "scenefile/scene.h"

void usage_write(Buffer *out);

/* The help for one scene: its description, its parameters, and the parameters of its layers. */
void usage_write_scene(const char *name, const Scene *scene, Buffer *out);

/* The lines that follow the help for the last scene. */
void usage_write_scene_footer(Buffer *out);
