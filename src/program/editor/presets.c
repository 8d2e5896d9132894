/* The sections that the editor can add. Each has a visible effect without further editing. */
#include "editor/sections.h"

#include "base/maths.h"

/* clang-format off */
const Preset presets[] = {
    {KIND_EMITTER, "sparks", "Points of light that fly out and cool",
     .lines = "at = 0, 0\nrate = 500\nspeed = 0.2..0.9\nlife = 1..2\ndrag = 0.5\n"
     "color = white, gold, orangered\nalpha = 1, 1, 0\n"},
    {KIND_EMITTER, "jet", "Streaks that shoot upward",
     .lines = "at = 0, -0.9\nrate = 300\ndirection = 80..100\nspeed = 1.2..1.7\nlife = 1.5..2.5\n"
     "shape = streak\ncolor = white, deepskyblue, royalblue\nalpha = 1, 1, 0\n"},
    {KIND_EMITTER, "bursts", "A firework every second",
     .lines = "at = 0, 0.2\nburst = 250\nrepeat = 1\npattern = sphere\nspeed = 1.4..1.6\nlife = 1..1.6\n"
     "drag = 2\nshape = streak\ncolor = white, hotpink or cyan or gold at 15%\ncolor_per = burst\n"
     "alpha = 1, 1, 0\n"},
    {KIND_EMITTER, "smoke", "Soft puffs that rise and spread",
     .lines = "at = 0, -0.8\nrate = 25\ndirection = 75..105\nspeed = 0.3..0.5\nlife = 3..4\nshape = puff\n"
     "blend = alpha\nradius = 0.08, 0.35\ncolor = silver, gray\nalpha = 0.5, 0.25, 0\n"},
    {KIND_EMITTER, "flames", "Metaballs whose heat adds up",
     .lines = "at = 0, -0.8\narea = 0.5, 0\nrate = 70\ndirection = 80..100\nspeed = 0.5..1.1\n"
     "life = 0.7..1.3\nshape = metaball\nradius = 0.18, 0.04\nstretch = 2\nalpha = 0.5, 0.4, 0\n"
     "surface = black, #d70000 at 10%, #ff5f00 at 25%, #ffd75f at 60%, #ffffd7\nsurface_at = 3\n"},
    {KIND_EMITTER, "balls", "Discs that bounce off the walls and each other",
     .lines = "at = 0, 0.6\narea = 0.3, 0\nrate = 4\nspeed = 0.3..0.6\nlife = 8\nwalls = bounce\n"
     "bounce = 0.85\ncollide = yes\nshape = disc\nblend = alpha\nradius = 0.07..0.12\n"
     "color = tomato or gold or springgreen or dodgerblue\nshine = 0.6\nshrink = 0.5\n"},
    {KIND_FORCE, "gravity", "Pulls everything down", .lines = "type = gravity\nstrength = 0.8\n"},
    {KIND_FORCE, "wind", "Blows to one side, in gusts", .lines = "type = wind\nstrength = 0.5\ngust = 0.5\n"},
    {KIND_FORCE, "eddies", "Turbulence, which makes particles swirl",
     .lines = "type = turbulence\nstrength = 1\n"},
    {KIND_FORCE, "vortex", "Spins particles around a point",
     .lines = "type = vortex\nstrength = 0.6\nat = 0, 0\ncore = 0.3\n"},
    {KIND_FORCE, "attractor", "Pulls particles toward a point",
     .lines = "type = attractor\nstrength = 0.4\nat = 0, 0.4\ncore = 0.3\n"},
    {KIND_FORCE, "formula", "Pushes each particle with a force that formulas compute",
     .lines = "type = formula\nforce = {1.5 * sin(4 * y + t)}, {1.5 * cos(3 * x - t)}\n"},
    {KIND_FORCE, "scent", "Invisible ants that lay trails and follow them",
     .lines = "type = scent\nonly = @_ants\ntoward = @_ants\nstrength = 7\nreach = 0.08\n"
     "deposit = 0.0003\nspread = 0.015\nhalf_life = 0.6\n"
     "color = black, black at 8%, green at 25%, gold at 70%, white\n",
     .helpers = "[emitter @_ants]\nshape = none\narea = 100%, 100%\nburst = 3000\nrate = 1500\nlife = 1..4\n"
     "speed = 0.25\nwalls = wrap\n\n"},
    {KIND_LINK, "rope", "A chain of particles that swings from one end",
     .lines = "only = @_knots\npin = first\ncolor = gold\n",
     .helpers = "[emitter @_knots]\nat = {1.3 * u - 0.8}, 0.8\nburst = 12\ndrag = 0.3\n"
     "shape = disc\nblend = alpha\nradius = 0.05\ncolor = gold\n\n"
     "[force @_weight]\ntype = gravity\nstrength = 2\nonly = @_knots\n\n"},
    {KIND_LINK, "cloth", "A sheet that hangs in a draught",
     .lines = "only = @_knots\npattern = grid\ncolumns = 24\npin = top\nshape = sheet\ncolor = crimson\n",
     .helpers = "[emitter @_knots]\nat = {0.05 * (i % 24) - 1}, {0.8 - 0.05 * floor(i / 24)}\nburst = 480\n"
     "shape = none\ndrag = 1\n\n"
     "[force @_draught]\ntype = formula\nonly = @_knots\n"
     "force = {0.4 * sin(t)}, -2, {2 * sin(9 * x + 3 * y - 2 * t)}\n\n"},
    {KIND_LINK, "web", "Lines between drifting points that are near each other",
     .lines = "only = @_points\npattern = near\nreach = 0.45\nstiffness = 0\ncolor = deepskyblue\n",
     .helpers = "[emitter @_points]\narea = 100%, 100%\nburst = 60\nspeed = 0.05..0.2\nwalls = bounce\n"
     "bounce = 1\n\n"},
    {KIND_CAMERA, "camera", "Shows the scene in depth; a drag turns it",
     .lines = "yaw = {40 * sin(0.5 * t)}\npitch = 20\ndistance = 4\n"},
    {KIND_OBSTACLE, "box", "A ledge", .lines = "shape = box\nat = 0, -0.5\narea = 0.8, 0.1\nangle = 10\n"},
    {KIND_OBSTACLE, "disc", "A round obstacle", .lines = "shape = disc\nat = 0, -0.5\narea = 0.4\n"},
    {KIND_OBSTACLE, "line", "A line through any points",
     .lines = "shape = line\nat = 0, -0.5\npoints = -0.5, 0.2 then 0, 0 then 0.5, 0.2\n"},
    {KIND_ACTION, "click", "Starts an emitter or a force at a click",
     .lines = "when = click\nstart = nothing\n"},
};
/* clang-format on */

const size_t preset_count = COUNT_OF(presets);
