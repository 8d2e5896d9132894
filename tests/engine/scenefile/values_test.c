/* What each form of value comes to, and what a scene's `auto` keys are worked out as. */
#include "base/buffer.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

static Scene *scene;

static const SceneDef *read_def(const char *text)
{
    scene_free(scene);
    scene = scene_accepted(text);
    return scene_def(scene);
}

static const EmitterDef *read_emitter(const char *keys)
{
    Buffer text = {0};

    buffer_format(&text, "[emitter a]\n%s", keys);

    const EmitterDef *emitter = read_def(text.bytes)->emitters;

    buffer_free(&text);
    return emitter;
}

static void assert_span(Span span, float low, float high)
{
    ck_assert_float_eq(span.low, low);
    ck_assert_float_eq(span.high, high);
}

static int bits_of(Rgb color)
{
    return color.r << 16 | color.g << 8 | color.b;
}

START_TEST(an_empty_file_is_a_scene)
{
    const SceneDef *def = read_def("");

    ck_assert_uint_eq(def->emitter_count, 0);
    ck_assert_int_eq(def->glyphs, GLYPHS_MIXED);
    ck_assert_float_eq(def->roam.width.share, 0.7F);
}
END_TEST

START_TEST(a_bare_emitter_is_a_white_dot_that_lives_for_ever)
{
    const EmitterDef *emitter = read_emitter("");

    ck_assert_str_eq(emitter->name, "a");
    ck_assert_int_eq(emitter->shape, SHAPE_DOT);
    ck_assert_int_eq(emitter->running, RUNNING_YES);
    ck_assert_int_eq(bits_of(gradient_at(&emitter->color, 0.5F, 0.5F)), 0xffffff);
    ck_assert_float_infinite(varied_at(&emitter->life, 0.5F));
    ck_assert_uint_eq(emitter->surface.timing.count, 0);
    ck_assert_uint_eq(emitter->merge, NO_SECTION);
}
END_TEST

static const struct {
    const char *keys;
    float sway;
} numbers[] = {
    {"sway = 1.25", 1.25F},
    {"sway = .5", 0.5F},
    {"sway = 5.", 5},
    {"sway = +007", 7},
    {"sway = \u22120.1", -0.1F},
    {"sway = 25E-3", 0.025F},
    {"sway = 1e-99999999999999999999", 0},
    {"sway = 0.000000000000000000000000000000000000000000000000003e51", 3},
    {"sway = 3.14159265358979323846264338327950288419716939937510", 3.14159265F},
};

START_TEST(numbers_read_as_the_compiler_reads_them)
{
    ck_assert_float_eq(read_emitter(numbers[_i].keys)->sway, numbers[_i].sway);
}
END_TEST

START_TEST(choices_hold_ranges_either_way_round)
{
    const Varied *speed = &read_emitter("speed = 1..2 or 5 or -1..-3.5")->speed;

    ck_assert_uint_eq(speed->count, 3);
    assert_span(speed->choices[0], 1, 2);
    assert_span(speed->choices[1], 5, 5);
    assert_span(speed->choices[2], -1, -3.5F);
}
END_TEST

START_TEST(untimed_stops_spread_between_timed_ones)
{
    const Curve *alpha =
        &read_emitter("alpha = 0, 1 at 20%, 50%, 1..2, 0 at 0.8 ease-out 3")->alpha;
    const float times[] = {0, 0.2F, 0.4F, 0.6F, 0.8F};

    ck_assert_uint_eq(alpha->timing.count, COUNT_OF(times));
    for (size_t i = 0; i < COUNT_OF(times); i++)
        ck_assert_float_eq_tol(alpha->timing.at[i], times[i], 1e-6F);
    assert_span(alpha->stops[2].choices[0], 0.5F, 0.5F);
    ck_assert_int_eq(alpha->timing.easing, EASING_OUT);
    ck_assert_float_eq(alpha->timing.power, 3);
}
END_TEST

START_TEST(colours_take_ranges_choices_and_stops)
{
    const Gradient *color = &read_emitter("color = #f80..red or #102030, navy smooth")->color;

    ck_assert_int_eq(bits_of(color->stops[0].choices[0].low), 0xff8800);
    ck_assert_int_eq(bits_of(color->stops[0].choices[0].high), 0xff0000);
    ck_assert_int_eq(bits_of(color->stops[0].choices[1].high), 0x102030);
    ck_assert_int_eq(bits_of(color->stops[1].choices[0].low), 0x000080);
    ck_assert_int_eq(color->timing.easing, EASING_SMOOTH);
}
END_TEST

START_TEST(a_palette_stands_for_its_colours_but_the_dimmest_and_gold_is_a_colour)
{
    const Gradient *ice = &read_emitter("color = ice")->color;

    ck_assert_int_eq(bits_of(gradient_at(ice, 0, 0)), 0x0040c8);
    ck_assert_uint_eq(ice->timing.count, 1);
    ck_assert_uint_eq(ice->stops[0].count, 4);
    ck_assert_int_eq(bits_of(gradient_at(&read_emitter("color = gold")->color, 0, 0)), 0xffd700);
    ck_assert_uint_eq(read_def("[scene]\npalette = red..white or blue")->palette.count, 3);
}
END_TEST

START_TEST(a_time_takes_the_units_of_the_options)
{
    const EmitterDef *emitter = read_emitter("delay = 30s..1.5m or 2 min\nduration = 1h");

    assert_span(emitter->delay.choices[0], 30, 90);
    assert_span(emitter->delay.choices[1], 120, 120);
    ck_assert_float_eq(emitter->duration, 3600);
}
END_TEST

START_TEST(places_and_sizes_mix_units_with_shares)
{
    const EmitterDef *emitter = read_emitter("at = -20%..50% - 0.1, pointer\narea = 100% + 0.5");

    ck_assert_float_eq(emitter->at.x.low.share, -0.2F);
    ck_assert_float_eq_tol(length_in_units(emitter->at.x.high, 4), 1.9F, 1e-6F);
    ck_assert(!emitter->at.x.follows_pointer && emitter->at.y.follows_pointer);
    ck_assert_float_eq(length_in_units(emitter->area.height, 2), 2.5F);
}
END_TEST

START_TEST(glyphs_skip_blanks_and_keep_their_marks)
{
    const GlyphList *list = &read_emitter("glyph = \"; # e\u0301\u2744\" ; flakes")->glyph;

    ck_assert_uint_eq(list->count, 4);
    ck_assert_uint_eq(list->glyphs[0], ';');
    ck_assert_uint_eq(list->glyphs[1], '#');
    ck_assert_uint_eq(glyph_point(list->glyphs[2], 1), 0x301);
    ck_assert_uint_eq(list->glyphs[3], 0x2744);
}
END_TEST

START_TEST(names_become_indexes_among_their_kind)
{
    const SceneDef *def = read_def("[action go]\nstart = c, f then nothing then go\n"
                                   "[emitter a]\non_death = b, b or c 30%\n"
                                   "[force f]\nonly = a, c\n[emitter b]\n[emitter c]\n[force g]");
    const Triggers *death = &def->emitters[0].on_death;
    const Turns *start = &def->actions[0].start;

    ck_assert(death->count == 2 && death->items[0].emitters == 2 && death->items[1].emitters == 6);
    ck_assert(death->items[0].chance == 1 && death->items[1].chance == 0.3F);
    ck_assert(def->forces[0].only == 5 && def->forces[1].only == 7);
    ck_assert(start->count == 3 && start->turns[0].of[KIND_EMITTER] == 4 &&
              start->turns[0].of[KIND_FORCE] == 1);
    ck_assert(start->turns[1].of[KIND_EMITTER] == 0 && start->turns[2].of[KIND_ACTION] == 1);
    ck_assert_uint_eq(def->actions[0].stop.count, 0);
}
END_TEST

static const struct {
    const char *text;
    const char *running;
} starts[] = {
    {"[emitter a]\non_hit = b\n[emitter b]", "yn"},
    {"[emitter a]\nalong = b\n[emitter b]\nrunning = yes", "yy"},
    {"[emitter a]\n[emitter b]\n[action c]\nstart = b\nstop = a", "yn"},
    {"[emitter a]\non_death = a", "y"},
    {"[emitter a]\non_death = b\n[emitter b]\non_death = a", "yn"},
    {"[emitter a]\non_death = a\n[emitter b]\non_death = a", "ny"},
    {"[emitter a]\non_death = b\n[emitter b]\non_death = a\n[action c]\nstart = b", "nn"},
    {"[emitter a]\nrunning = no\non_death = b\n[emitter b]", "nn"},
};

START_TEST(an_emitter_runs_unless_something_else_starts_it)
{
    const SceneDef *def = read_def(starts[_i].text);

    for (size_t i = 0; i < def->emitter_count; i++)
        ck_assert_int_eq(def->emitters[i].running,
                         starts[_i].running[i] == 'y' ? RUNNING_YES : RUNNING_NO);
}
END_TEST

START_TEST(keys_left_out_follow_those_given)
{
    const EmitterDef *emitter =
        read_emitter("walls = wrap\nfloor = kill\non_death = a\ninherit = velocity\nglyph = o");

    ck_assert(emitter->floor == WALL_KILL && emitter->ceiling == WALL_WRAP);
    ck_assert_uint_eq(emitter->on_kill.count, 1);
    ck_assert_float_eq(emitter->inherit_velocity, 1);
    ck_assert_int_eq(emitter->shape, SHAPE_GLYPH);
    ck_assert_uint_eq(read_emitter("on_death = a\non_kill = nothing")->on_kill.count, 0);
    ck_assert_int_eq(read_emitter("emit_from = picture")->shape, SHAPE_TILE);
    ck_assert_int_eq(read_emitter("sprite = p\n[picture p]\nrow = 1")->shape, SHAPE_SPRITE);
    ck_assert_float_eq(read_def("[force f]")->forces[0].direction, 270);
    ck_assert_float_eq(read_def("[force f]\ndirection = 0")->forces[0].direction, 0);
    ck_assert_float_eq(read_def("[force f]\ntype = wind")->forces[0].direction, 0);
}
END_TEST

static const struct {
    const char *keys;
    size_t max;
} pools[] = {
    {"rate = 100000", 16384},
    {"burst = 5..10000", 40000},
    {"rate = 5000\nlife = 2 or forever", 40000},
    {"burst = 1000000", 4000000},
    {"rate = 1500000\nlife = 2", 4000000},
    {"burst = 2000000\n[emitter b]", 4000000 - 16384},
    {"burst = 1000000\n[emitter b]\nmax = 2500000", 1500000},
    {"max = 7\nburst = 100", 7},
    {"emit_from = picture", 65536},
    {"inherit = glyph\n[emitter b]\ninherit = glyph\non_death = a\n"
     "[emitter c]\nemit_from = picture\non_death = b",
     65536},
};

START_TEST(a_pool_has_headroom_while_the_limit_allows)
{
    ck_assert_uint_eq(read_emitter(pools[_i].keys)->max, pools[_i].max);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_empty_file_is_a_scene);
    tcase_add_test(tests, a_bare_emitter_is_a_white_dot_that_lives_for_ever);
    tcase_add_loop_test(tests, numbers_read_as_the_compiler_reads_them, 0, COUNT_OF(numbers));
    tcase_add_test(tests, choices_hold_ranges_either_way_round);
    tcase_add_test(tests, untimed_stops_spread_between_timed_ones);
    tcase_add_test(tests, colours_take_ranges_choices_and_stops);
    tcase_add_test(tests, a_palette_stands_for_its_colours_but_the_dimmest_and_gold_is_a_colour);
    tcase_add_test(tests, a_time_takes_the_units_of_the_options);
    tcase_add_test(tests, places_and_sizes_mix_units_with_shares);
    tcase_add_test(tests, glyphs_skip_blanks_and_keep_their_marks);
    tcase_add_test(tests, names_become_indexes_among_their_kind);
    tcase_add_loop_test(tests, an_emitter_runs_unless_something_else_starts_it, 0,
                        COUNT_OF(starts));
    tcase_add_test(tests, keys_left_out_follow_those_given);
    tcase_add_loop_test(tests, a_pool_has_headroom_while_the_limit_allows, 0, COUNT_OF(pools));
}
