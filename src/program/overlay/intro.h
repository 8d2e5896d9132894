/* The intro of a screensaver: shows the text that was on the screen, then breaks it into
 * particles. */
#pragma once

#include "player/player.h"

#include <stdint.h>

/* Starts zeroed, which means that no intro is playing. */
typedef struct {
    Player *player;
    const Source *text;
    double age;
} Intro;

/* The text must outlive the intro. If this fails, there is no intro. */
void intro_start(Intro *intro, const Source *text, const Player *behind, uint64_t seed);
void intro_end(Intro *intro);

/* The intro ends by itself when the text has disappeared. */
void intro_advance(Intro *intro, double seconds);
void intro_draw(Intro *intro);
