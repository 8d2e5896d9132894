/* The overrides from --set and from `set` in config.ini. Each applies to every scene that accepts
 * it. */
#pragma once

#include "cli/catalog.h"
#include "cli/options.h"

/* Applies every override that the scene accepts. Takes ownership of the scene, which may be
 * NULL. */
Scene *sets_apply(const Options *options, Scene *scene);

/* Like sets_apply, for a joined scene whose first layer has been playing alone and must keep its
 * look. */
Scene *sets_apply_to_pair(const Options *options, Scene *scene);

/* Fails if a --set applies to none of `count` scenes, starting at `first` and wrapping around. */
ExitStatus sets_check_typed(const Options *options, const Catalog *scenes, size_t first,
                            size_t count, Error *error);

/* Warns about each `set` line in config.ini that applies to no scene. That is not an error, because
 * the scene may have been removed since. */
void sets_check_config(const Options *options, const Catalog *scenes, const Catalog *all);
