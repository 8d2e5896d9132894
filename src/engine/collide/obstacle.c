/* Collides circles with obstacles. A circle's path is transformed into each obstacle's own
 * coordinates, in which the obstacle is at rest. So a moving or turning obstacle is as solid as a
 * fixed one. */
#include "collide/obstacle.h"

#include <float.h>

/* A circle that touches a surface is left this far from it, so that it can slide. */
static const float skin = OUTLINE_TOUCH / 2;

/* After MOST_TOUCHES touches in one sweep, a circle is in a corner and stays there. */
enum { MOST_TOUCHES = 4, MOST_REFINEMENTS = 8 };
enum { OBSTACLE_BITS = 6 };

/* The first piece that a sweep meets. The vectors are in the obstacle's own coordinates. */
typedef struct {
    const Obstacle *obstacle; /* NULL if there is none */
    float share;              /* the fraction of the remaining path at which it is met */
    Vec2 at, rest_of_way;
    Nearest nearest; /* from the circle's rim */
} Impact;

static Vec2 corner_furthest_out(Bounds bounds)
{
    return (Vec2){at_least(-bounds.low.x, bounds.high.x), at_least(-bounds.low.y, bounds.high.y)};
}

static Bounds bounds_under(Transform transform, Bounds own)
{
    const Piece box = {.axis = transform.heading,
                       .half = vec2_scale(vec2_subtract(own.high, own.low), 0.5F)};

    return bounds_around(transform_point(transform, vec2_lerp(own.low, own.high, 0.5F)),
                         piece_reach(&box));
}

void obstacle_move(Obstacle *obstacle, Transform to, float seconds)
{
    const Transform from = seconds > 0 ? obstacle->after : to;
    const float per_second = seconds > 0 ? 1 / seconds : 0;
    const float turned = vec2_angle(vec2_turn_back(to.heading, from.heading));
    const Vec2 moved = vec2_subtract(to.at, from.at);
    const Bounds own = obstacle->outline.bounds;

    obstacle->before = from;
    obstacle->after = to;
    obstacle->velocity = vec2_scale(moved, per_second);
    obstacle->spin = turned * per_second;
    obstacle->travel = vec2_length(moved) + fabsf(turned) * vec2_length(corner_furthest_out(own));
    obstacle->bounds = bounds_grow(bounds_under(to, own), obstacle->travel + OBSTACLE_LEAST_RADIUS);
}

Transform obstacle_transform(const Obstacle *obstacle, float share)
{
    const float shortest = 1e-6F;

    if (share == 1 || obstacle->travel == 0)
        return obstacle->after;
    if (share == 0)
        return obstacle->before;

    const Vec2 heading = vec2_lerp(obstacle->before.heading, obstacle->after.heading, share);
    const float length = vec2_length(heading);

    return (Transform){
        vec2_lerp(obstacle->before.at, obstacle->after.at, share),
        length > shortest ? vec2_scale(heading, 1 / length) : obstacle->after.heading,
    };
}

static Vec2 surface_velocity(const Obstacle *obstacle, Vec2 arm)
{
    return vec2_moved(obstacle->velocity, vec2_left_of(arm), obstacle->spin);
}

static bool is_let_out(const Outline *outline, Vec2 point)
{
    OutlineSearch search;

    if (!outline->lets_out)
        return false;
    outline_search_around(&search, outline, point, FLT_MIN);
    return outline_next(&search) != NULL;
}

/* Finds where a circle first touches a piece, by Newton's method. The distance to a convex piece is
 * convex along a line, so this never overshoots, and it reaches a flat side in one iteration. */
static bool meets(const Piece *piece, Vec2 from, Vec2 way, float radius, Impact *impact)
{
    float share = 0;

    for (int i = 0;; i++) {
        const Vec2 at = vec2_moved(from, way, share);
        const Nearest nearest = piece_nearest(piece, at);
        const float gap = nearest.distance - radius;
        const float closing = -vec2_dot(nearest.normal, way);

        if (gap >= closing * (1 - share))
            return false;
        if (gap < OUTLINE_TOUCH || i == MOST_REFINEMENTS) {
            *impact = (Impact){NULL, share, at, vec2_scale(way, 1 - share), {gap, nearest.normal}};
            return true;
        }
        share += gap / closing;
    }
}

/* How far the circle may still move into a surface without being stopped. */
static float ignored_way(const Sweep *sweep, float done)
{
    return sweep->ignored_speed * sweep->seconds * (1 - done);
}

static bool is_ignored(const Sweep *sweep, const Impact *impact, Vec2 way, float done)
{
    return sweep->ignored_speed > 0 &&
           -vec2_dot(impact->nearest.normal, way) <= ignored_way(sweep, done);
}

/* `done` is the fraction of the sweep that was covered before `from`. */
static void find_impact(const Obstacle *obstacle, Sweep *sweep, Vec2 from, float done,
                        Impact *first)
{
    const float radius = at_least(sweep->radius, OBSTACLE_LEAST_RADIUS);
    const Vec2 start = transform_point_back(
        obstacle_transform(obstacle, lerp(sweep->start, sweep->end, done)), from);
    const Vec2 end = transform_point_back(obstacle_transform(obstacle, sweep->end), sweep->to);
    const Vec2 way = vec2_subtract(end, start);
    OutlineSearch search;
    Impact best = *first;
    Impact impact;

    if (vec2_length(way) < ignored_way(sweep, done))
        return;
    outline_search_along(&search, &obstacle->outline, (Circle){start, radius}, way);
    if (first->obstacle)
        search.limit = first->share;
    for (const Piece *piece; (piece = outline_next(&search));) {
        if (meets(piece, start, way, radius, &impact) &&
            (!best.obstacle || impact.share < best.share) &&
            !is_ignored(sweep, &impact, way, done)) {
            best = impact;
            best.obstacle = obstacle;
            search.limit = impact.share;
        }
    }
    sweep->work += search.work;
    if (best.obstacle == obstacle && !is_let_out(&obstacle->outline, start))
        *first = best;
}

/* The motion along a surface that is left after friction. `pressed` is the push against the
 * surface. */
static float slide(const Sweep *sweep, float along, float pressed)
{
    const float grip = sweep->static_friction * at_least(pressed, 0);

    return (along - clamp(along, -grip, grip)) * (1 - sweep->friction);
}

/* Changes the velocity at an impact, and returns the rest of the path. `left` is the fraction of
 * the sweep after the impact. Forces act during that time too, so an elastic ball keeps bouncing to
 * the same height. */
static Vec2 deflect(Sweep *sweep, const Impact *impact, Vec2 heading, float left)
{
    const Vec2 normal = vec2_turn(impact->nearest.normal, heading);
    const Vec2 surface = surface_velocity(impact->obstacle, vec2_turn(impact->at, heading));

    /* In these two vectors, x points out of the surface and y along it. */
    const Vec2 velocity = vec2_turn_back(vec2_subtract(sweep->velocity, surface), normal);
    const Vec2 way = vec2_turn_back(impact->rest_of_way, impact->nearest.normal);
    const float later_kick = vec2_dot(sweep->kick, normal) * left;
    const float closing = later_kick - velocity.x;
    const bool hits = closing > RESTING_SPEED;
    const float rebound = hits ? sweep->bounce * closing : 0;
    const float parting = at_least(at_least(rebound + later_kick, velocity.x), 0);
    const float flight = parting > 0 && hits ? (rebound + parting) / 2 * sweep->seconds * left : 0;
    const float out = skin - impact->nearest.distance + flight;

    sweep->hit |= hits;
    sweep->velocity =
        vec2_add(surface, vec2_turn((Vec2){parting, slide(sweep, velocity.y, parting - velocity.x)},
                                    normal));
    return vec2_turn((Vec2){out, slide(sweep, way.y, flight - way.x)}, impact->nearest.normal);
}

void obstacles_sweep(ObstacleSet set, Sweep *sweep)
{
    Vec2 from = sweep->from;
    float done = 0;

    for (int touches = 1; touches <= MOST_TOUCHES; touches++) {
        const Bounds path = bounds_grow(bounds_between(from, sweep->to), sweep->radius);
        Impact impact = {0};

        for (uint64_t bits = obstacles_within(set, path).bits; bits; bits &= bits - 1)
            find_impact(&set.all[__builtin_ctzll(bits)], sweep, from, done, &impact);
        if (!impact.obstacle)
            return;
        done = lerp(done, 1, impact.share);

        const Transform now =
            obstacle_transform(impact.obstacle, lerp(sweep->start, sweep->end, done));
        Vec2 rest_of_way = {0};

        if (!sweep->sticks)
            rest_of_way = deflect(sweep, &impact, now.heading, 1 - done);
        from = transform_point(now, impact.at);
        sweep->touched = true;
        sweep->to =
            transform_point(obstacle_transform(impact.obstacle, sweep->end),
                            vec2_moved(impact.at, rest_of_way, touches < MOST_TOUCHES ? 1 : 0));
        if (sweep->sticks)
            return;
        if (touches == MOST_TOUCHES)
            sweep->velocity = surface_velocity(impact.obstacle, vec2_turn(impact.at, now.heading));
    }
}

static Touch *furthest_of(const Touches *touches)
{
    Touch *furthest = touches->list;

    for (Touch *other = touches->list; other < touches->list + touches->count; other++)
        if (other->nearest.distance > furthest->nearest.distance)
            furthest = other;
    return furthest;
}

/* If the list is full, the new touch replaces the farthest one. */
static void keep_nearest(Touches *touches, Touch touch)
{
    if (touches->count < touches->most)
        touches->list[touches->count++] = touch;
    else if (touch.nearest.distance < furthest_of(touches)->nearest.distance)
        *furthest_of(touches) = touch;
}

static void add_touches(Touches *touches, const Obstacle *obstacle, uint32_t number, Circle circle,
                        float reach)
{
    const Outline *outline = &obstacle->outline;
    const Vec2 own = transform_point_back(obstacle->after, circle.centre);
    OutlineSearch search;

    outline_search_around(&search, outline, own, reach);

    const Piece *piece = outline_next(&search);
    const bool falls_free = piece && is_let_out(outline, own);

    if (falls_free || obstacle->travel > 0)
        touches->clearance = 0;
    if (falls_free)
        return;
    for (; piece; piece = outline_next(&search)) {
        const Nearest nearest = piece_nearest(piece, own);
        const Touch touch = {
            {nearest.distance - circle.radius, vec2_turn(nearest.normal, obstacle->after.heading)},
            surface_velocity(obstacle, vec2_subtract(circle.centre, obstacle->after.at)),
            (uint32_t)(piece - outline->pieces + 1) << OBSTACLE_BITS | number,
        };

        touches->clearance = at_most(touches->clearance, nearest.distance);
        keep_nearest(touches, touch);
        if (touches->count == touches->most)
            outline_search_within(&search, furthest_of(touches)->nearest.distance + circle.radius);
    }
}

void obstacles_touching(ObstacleSet set, Circle circle, float margin, Touches *touches)
{
    const float reach = circle.radius + margin;

    touches->clearance = touches->most > 0 ? reach : 0;
    set = obstacles_within(set, bounds_around(circle.centre, (Vec2){reach, reach}));
    for (uint64_t bits = set.bits; bits && touches->most > 0; bits &= bits - 1) {
        const uint32_t number = (uint32_t)__builtin_ctzll(bits);

        add_touches(touches, &set.all[number], number, circle, reach);
    }
}
