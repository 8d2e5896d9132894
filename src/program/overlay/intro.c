/* The intro of a screensaver: shows the text that was on the screen, then breaks it into
 * particles. */
#include "overlay/intro.h"

#include "base/random.h"
#include "scenefile/builtin.h"

#include <string.h>

/* Returns the scene if it has an action only for the intro, and otherwise NULL. The strstr avoids
 * parsing most scenes. */
static Scene *load_intro(const Builtin *builtin)
{
    Error ignored;
    Scene *scene = strstr(builtin->text, "intro")
                       ? scene_parse(builtin->name, builtin->text, strlen(builtin->text), &ignored)
                       : NULL;

    for (size_t i = 0; scene && i < scene_def(scene)->action_count; i++)
        if (scene_def(scene)->actions[i].mode == PLAY_INTRO)
            return scene;
    scene_free(scene);
    return NULL;
}

/* Picks one of the intro scenes at random, by reservoir sampling. */
static Scene *pick_scene(uint64_t seed)
{
    Random random = {seed};
    Scene *picked = NULL;

    for (size_t i = 0, seen = 0; i < builtin_scene_count; i++) {
        Scene *scene = load_intro(&builtin_scenes[i]);

        if (scene && random_index(&random, ++seen) == 0) {
            scene_free(picked);
            picked = scene;
        } else {
            scene_free(scene);
        }
    }
    return picked;
}

void intro_start(Intro *intro, const Source *text, const Player *behind, uint64_t seed)
{
    View own_colors = *player_view(behind);
    Error ignored;
    Scene *scene = pick_scene(seed);

    own_colors.palette = own_colors.text_colors = (Palette){0};
    own_colors.uses_scene_colors = false;
    own_colors.glyphs = player_glyphs(behind);
    *intro = (Intro){.text = text};
    intro->player = scene ? player_open(scene, &own_colors, seed, &ignored) : NULL;
    if (!intro->player)
        return;
    player_set_mode(intro->player, PLAY_INTRO);
    if (!player_set_sources(intro->player, &intro->text, 1, &ignored))
        intro_end(intro);
}

void intro_end(Intro *intro)
{
    player_close(intro->player);
    intro->player = NULL;
}

void intro_advance(Intro *intro, double seconds)
{
    if (!intro->player)
        return;
    player_advance(intro->player, seconds);
    intro->age += seconds;
    if (player_is_finished(intro->player))
        intro_end(intro);
}

void intro_draw(Intro *intro)
{
    if (intro->player)
        player_draw(intro->player);
}
