/* Steering by three sensors. If both side sensors beat the middle one, Jones picks a side at
 * random. Here the stronger side wins, so that steering draws no random numbers. */
#include "scent/sensors.h"

enum { AHEAD, LEFT, RIGHT, SENSOR_COUNT };

/* A lower level counts as no scent. Otherwise a particle would chase the faint fringe of its own
 * trail. */
static const float faintest_scent = 1e-6F;

/* A particle slower than `slowest` has no heading. A turn below `slightest_turn` radians is
 * ignored. */
static const float slowest = 1e-9F;
static const float slightest_turn = 1e-9F;
static const float sharpest_turn = PI / 4;

/* `offset` is where the sensor is for a particle that heads along the x axis. */
VECTORISED static void place_sensors(const Followers *followers, Vec2 offset, float *restrict x,
                                     float *restrict y)
{
    for (size_t i = 0; i < followers->count; i++) {
        const float vx = fabsf(followers->vx[i]) > slowest ? followers->vx[i] : 0;
        const float vy = fabsf(followers->vy[i]) > slowest ? followers->vy[i] : 0;
        const float per_speed = 1 / at_least(vec2_length((Vec2){vx, vy}), slowest);
        const Vec2 way = vec2_turn(offset, (Vec2){vx * per_speed, vy * per_speed});

        x[i] = followers->x[i] + way.x;
        y[i] = followers->y[i] + way.y;
    }
}

/* The rotation is computed from the tangent of half its angle, which keeps the speed exactly. */
VECTORISED static void turn(const Followers *followers, float levels[SENSOR_COUNT][SCENT_BATCH],
                            float seconds, float most)
{
    const float *rates = followers->rates;
    float *restrict vx = followers->vx;
    float *restrict vy = followers->vy;

    for (size_t i = 0, count = followers->count; i < count; i++) {
        const float sign = rates[i] < 0 ? -1 : 1;
        const float ahead = sign * at_least(levels[AHEAD][i], faintest_scent);
        const float left = sign * at_least(levels[LEFT][i], faintest_scent);
        const float right = sign * at_least(levels[RIGHT][i], faintest_scent);
        const float angle = clamp(fabsf(rates[i]) * TAU * seconds, 0, most);
        const float wanted = at_least(left, right) > ahead ? angle : 0;
        const float half = wanted > slightest_turn ? wanted / 2 : 0;
        const float tangent = (left >= right ? half : -half) * (1 + half * half / 3);
        const float sine = 2 * tangent / (1 + tangent * tangent);
        const Vec2 velocity = {vx[i], vy[i]};

        vx[i] -= sine * (velocity.y + tangent * velocity.x);
        vy[i] += sine * (velocity.x - tangent * velocity.y);
    }
}

void sensors_steer(const ScentGrid *grid, Sensors sensors, const Followers *followers)
{
    const Vec2 side = vec2_scale(vec2_heading(sensors.angle), sensors.reach);
    const Vec2 offsets[SENSOR_COUNT] = {
        [AHEAD] = {sensors.reach, 0}, [LEFT] = side, [RIGHT] = {side.x, -side.y}};
    float x[SCENT_BATCH];
    float y[SCENT_BATCH];
    float levels[SENSOR_COUNT][SCENT_BATCH];

    for (size_t i = 0; i < SENSOR_COUNT; i++) {
        place_sensors(followers, offsets[i], x, y);
        scent_grid_read(grid, x, y, followers->count, levels[i]);
    }
    turn(followers, levels, grid->settings.seconds, at_most(sensors.angle, sharpest_turn));
}
