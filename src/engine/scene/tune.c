/* Generates the spectrum of an imaginary tune. Each voice is a peak in the bands that decays after
 * each note. */
#include "scene/tune.h"

#include "base/maths.h"
#include "base/random.h"

/* Sixteenth notes at about 130 beats a minute. */
enum { STEPS_PER_NOTE = 7, NOTES_PER_BAR = 16 };

typedef struct {
    const char *bar; /* an x for each note that is played */
    float band;      /* the lowest band that it plays on */
    float compass;   /* each note is up to this many bands higher */
    float width;     /* bands from the peak to half its height */
    float loudness;
    float steps; /* until the loudness has halved */
    float pan;   /* from -1 at the left to 1 at the right */
} Voice;

typedef struct {
    float both[BANDS];
    float lean[BANDS]; /* added for the right channel, and subtracted for the left */
} Powers;

static const Voice voices[] = {
    {"x...x...x...x..x", 0.5F, 0, 2.2F, 1, 9, 0},       /* kick */
    {"..x...xx..x..x..", 3.5F, 4, 1.4F, 0.85F, 14, 0},  /* bass */
    {"x.......x.......", 9, 4, 3, 0.5F, 45, 0.5F},      /* chords */
    {"x..x..x...x.x...", 12, 6, 1, 0.9F, 18, -0.5F},    /* melody */
    {".xx.xx.xxx.x.xxx", 17, 8, 0.9F, 0.7F, 10, 0.7F},  /* arpeggio */
    {"....x.......x...", 20, 2, 9, 0.6F, 8, -0.2F},     /* snare */
    {"x.xxx.x.x.xxx.x.", 27, 3, 2.2F, 0.65F, 7, -0.6F}, /* hi-hat */
};

/* 1 at 0, and a half at 1. */
static float hump(float x)
{
    return 1 / (1 + x * x);
}

static void add_voice(size_t number, uint64_t steps, Powers *powers)
{
    const Voice *voice = &voices[number];
    uint64_t note = steps / STEPS_PER_NOTE;

    while (voice->bar[note % NOTES_PER_BAR] != 'x')
        note--;

    const float level =
        voice->loudness * hump((float)(steps - note * STEPS_PER_NOTE) / voice->steps);
    const float pitch =
        voice->band +
        voice->compass * random_share_for((uint32_t)(note * COUNT_OF(voices) + number));

    /* Powers add, so voices that overlap stay in range. */
    for (size_t band = 0; band < BANDS; band++) {
        const float part = level * hump(((float)band - pitch) / voice->width);

        powers->both[band] += part * part;
        powers->lean[band] += part * part * voice->pan;
    }
}

static float level_of(float power)
{
    return at_most(sqrtf(power), 1);
}

void tune_bands(uint64_t steps, Levels *levels)
{
    const uint64_t first_bar = (uint64_t)STEPS_PER_NOTE * NOTES_PER_BAR;
    Powers powers = {0};

    for (size_t i = 0; i < COUNT_OF(voices); i++)
        add_voice(i, first_bar + steps, &powers);
    for (size_t band = 0; band < BANDS; band++) {
        levels->bands[band] = level_of(powers.both[band]);
        levels->left_bands[band] = level_of(powers.both[band] - powers.lean[band]);
        levels->right_bands[band] = level_of(powers.both[band] + powers.lean[band]);
    }
}
