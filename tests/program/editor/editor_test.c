/* What keys and the mouse do to a scene in the editor, and what becomes of unsaved changes. */
#include "live/session.h"
#include "support/scene_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#define START "[emitter a]\nrate = 10\ncolor = red\n"

static Options options;
static Playlist playlist;
static UserSources user_sources;
static Session session;
static ViewOptions config_view;

/* With `snow` after it. */
static void play(const char *word)
{
    const View view = {80, 24, 0.5F, .depth = DEPTH_256, .glyphs = config_view.glyphs};
    Error error;

    options = (Options){.fps = 30, .speed = 1, .view = config_view, .config_view = config_view};
    session = (Session){.options = &options};
    string_list_add(&options.scenes, "%s", word);
    string_list_add(&options.scenes, "snow");
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);
    ck_assert(show_open(&session.show, &playlist, &user_sources, &session.feeds, &view, &error));
}

static void play_text(const char *text)
{
    tempdir_write("a.ini", text);
    play("a.ini");
}

static void close_all(void)
{
    show_drop_drafts(session.show);
    session_close(&session);
    playlist_close(&playlist);
    options_free(&options);
}

static void send(const char *keys, bool pasted)
{
    for (; *keys; keys++)
        input_handle(&session,
                     &(Event){.kind = EVENT_KEY, .key = (uint32_t)*keys, .pasted = pasted});
}

static void type(const char *keys)
{
    send(keys, false);
}

static const char *text(void)
{
    return scene_text(show_scene(session.show));
}

static const struct {
    const char *keys, *text;
} edits[] = {
    {"250\r", "[emitter a]\nrate = 250\ncolor = red\n"},
    {"\r7\r", "[emitter a]\nrate = 7\ncolor = red\n"},
    {"\r7\033", START},
    {"\rmany\r", START},
    {"\r\x7f\r", "[emitter a]\ncolor = red\n"},
    {"llu", START},
    {"/color\r\rgold, #123\r", "[emitter a]\nrate = 10\ncolor = gold, #123\n"},
    {"/color\rl", "[emitter a]\nrate = 10\ncolor = #ff4000\n"},
    {"/shape\r\rstre\r", START "shape = streak\n"},
    {"/shape\r\r\t\033", START},
    {"d", ""},
    {"du", START},
    {"agrav\r", START "\n[force gravity]\ntype = gravity\nstrength = 0.8\n"},
    {"agrav\r\rwi\r", START "\n[force gravity]\ntype = wind\nstrength = 0.8\n"},
    {"av\r", START "\n[force vortex]\ntype = vortex\nstrength = 0.6\nat = 0, 0\ncore = 0.3\n"},
    {"abox\rd", START},
    {"{20 *  sin(t)^2}\rjl", "[emitter a]\nrate = {20 *  sin(t)^3}\ncolor = red\n"},
    {"{ab\tpointer_\t)}\r", "[emitter a]\nrate = {abs(pointer_x)}\ncolor = red\n"},
    {"acam\rd", START},
    {"Rb\r", "[emitter b]\nrate = 10\ncolor = red\n"},
    {"Rb\033", START},
    {"Rb\ru", START},
    {"D", START "\n[emitter a2]\nrate = 10\ncolor = red\n"},
    {"DRb\rl", START "\n[emitter b]\nrate = 11\ncolor = red\n"},
};

START_TEST(keys_change_the_scenes_text)
{
    play_text(START);
    type("e");
    type(edits[_i].keys);
    ck_assert_str_eq(text(), edits[_i].text);
    close_all();
}
END_TEST

START_TEST(a_refused_value_is_explained_and_can_be_mended)
{
    play_text(START);
    type("e5x\r");
    assert_contains(session.editor.problem.message, "unexpected 'x' in 'rate'");
    type("\x7f\r");
    assert_contains(text(), "rate = 5\n");
    close_all();
}
END_TEST

START_TEST(the_cursor_goes_to_the_fault_in_a_formula)
{
    play_text(START);
    type("e{2 * sine(t)}\r");
    assert_contains(session.editor.problem.message, "did you mean 'sin'?");
    ck_assert_str_eq(session.editor.prompt.field.text + session.editor.prompt.field.cursor,
                     "sine(t)}");
    close_all();
}
END_TEST

START_TEST(keys_that_override_a_formula_keep_it_and_so_does_a_save)
{
    play_text("[scene]\nwind = {sin( t )}\n[emitter a]\nrate = {10*  bass}\n");
    type("wes\r");
    ck_assert_str_eq(tempdir_read(show_entry(session.show)->path),
                     "[scene]\nwind = {(sin( t )) + 0.25}\n[emitter a]\nrate = {10*  bass}\n");
    close_all();
}
END_TEST

START_TEST(a_paste_is_only_ever_text)
{
    play_text(START);
    type("e");
    send("dq", true);
    type("\r");
    send("42\r", true);
    ck_assert_str_eq(text(), START);
    type("\r");
    assert_contains(text(), "rate = 42\n");
    ck_assert(!session.over);
    close_all();
}
END_TEST

START_TEST(a_click_places_the_section_a_drag_moves_it_and_one_undo_takes_both_back)
{
    play_text(START);
    type("e");
    input_handle(&session, &(Event){EVENT_MOUSE, .mouse = MOUSE_LEFT, .col = 15, .row = 5});
    ck_assert_str_eq(text(), START "at = -1.02, 0.54\n");
    input_handle(&session, &(Event){EVENT_MOUSE, .dragging = true, .col = 15, .row = 18});
    input_handle(&session, &(Event){EVENT_MOUSE, .col = 1, .row = 1});
    ck_assert_str_eq(text(), START "at = -1.02, -0.54\n");
    type("u");
    ck_assert_str_eq(text(), START);
    close_all();
}
END_TEST

START_TEST(unsaved_changes_stay_with_their_scene)
{
    play_text(START);
    type("e7\r\033");
    type(_i ? "n" : "p");
    ck_assert_str_eq(playlist_entry(&playlist)->name, "snow");
    type("n");
    assert_contains(text(), "rate = 7\n");
    close_all();
}
END_TEST

static const struct {
    const char *keys;
    bool quits;
} quits[] = {
    {"q", false}, {"nq", false}, {"q\033", false}, {"qq", true},
    {"qy", true}, {"euq", true}, {"nqs\rq", true}, {"\003", true},
};

START_TEST(unsaved_changes_need_a_yes_to_quit)
{
    play_text(START);
    type("e7\r\033");
    type(quits[_i].keys);
    ck_assert_int_eq(session.over, quits[_i].quits);
    close_all();
}
END_TEST

static uint64_t hash_after_two_seconds(void)
{
    uint64_t hash = 0;

    show_advance(session.show, 2);
    show_draw(session.show);

    const Grid *grid = show_cells(session.show);

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++)
        hash = ((hash * 31 + cell->glyph) * 31 + cell->foreground) * 31 + cell->background;
    close_all();
    return hash;
}

START_TEST(a_saved_scene_looks_as_the_keys_have_made_it)
{
    play("fire");
    type("gcc++wes\r");
    close_all();
    for (const char *const *key = WORDS("glyphs", "palette", "amount", "wind"); *key; key++)
        tempdir_output("grep '^%s *=' cinders/scenes/my-fire.ini", *key);
    play("my-fire");

    const uint64_t saved = hash_after_two_seconds();

    play("fire");
    ck_assert_uint_ne(hash_after_two_seconds(), saved);
    play("fire");
    type("gcc++wr");
    ck_assert_uint_eq(hash_after_two_seconds(), saved);
}
END_TEST

START_TEST(a_change_to_a_look_shows_though_config_ini_has_chosen_another)
{
    config_view.glyphs = GLYPHS_ASCII;
    play_text(START);
    config_view.glyphs = GLYPHS_AUTO;
    type("e");
    while (editor_setting(&session.editor)->owner->section->kind != KIND_SCENE)
        type("k");
    type("/glyphs\r\rbraille\r");
    assert_contains(text(), "glyphs = braille");
    ck_assert_int_eq(show_view(session.show)->glyphs, GLYPHS_AUTO);
    close_all();
}
END_TEST

/* Moves down to the setting that an assignment would name in that way. */
static void choose(const char *target)
{
    for (size_t left = session.editor.settings.count; left > 0; left--, type("j")) {
        const Setting *setting = editor_setting(&session.editor);

        if (strcmp(setting_target(setting->owner, setting->key).text, target) == 0)
            return;
    }
    ck_abort_msg("%s is not listed", target);
}

static void click(size_t col, size_t row)
{
    input_handle(&session, &(Event){EVENT_MOUSE, .mouse = MOUSE_LEFT, .col = col, .row = row});
}

#define PARAM(value) "[param p]\nvalue = " value "\n"
#define USE(line) "[emitter a]\n" line "\n"
#define HEIR START "[emitter b]\nlike = a\n"
#define LAYER "[layer w]\nscene = in.ini\n"
#define NESTED "[layer m]\nscene = mid.ini\n"
#define INNER PARAM("2") "[param alpha]\nvalue = 1\n" START "life = $p\n[obstacle o]\n"

static void edit(const char *scene, const char *target, const char *keys)
{
    tempdir_write("in.ini", INNER);
    tempdir_write("mid.ini", "[param q]\nvalue = 3\n" LAYER "set = p=$q\n");
    play_text(scene);
    type("e");
    choose(target);
    type(keys);
    ck_assert_str_eq(tempdir_read("in.ini"), INNER);
}

static const struct {
    const char *before, *target, *keys, *after;
} changes[] = {
    {PARAM("10") USE("rate = $p"), "p", "l", PARAM("11") USE("rate = $p")},
    {PARAM("red") USE("color = white, $p"), "p", "l", PARAM("#ff4000") USE("color = white, $p")},
    {PARAM("dot") USE("shape = $p"), "p", "\rstre\r", PARAM("streak") USE("shape = $p")},
    {PARAM("01") USE("glyph = $p"), "p", "\rab\r", PARAM("ab") USE("glyph = $p")},
    {PARAM("10") USE("rate = $p"), "a.rate", "\r\r", PARAM("10") USE("rate = $p")},
    {PARAM("10") USE("rate = $p"), "a.rate", "7\r", PARAM("10") USE("rate = 7")},
    {PARAM("10") USE("rate = 7"), "a.rate", "\r$p\r", PARAM("10") USE("rate = $p")},
    {HEIR, "b.rate", "l", HEIR "rate = 11\n"},
    {HEIR "rate = 11\n", "b.rate", "\r\x7f\r", HEIR},
    {HEIR, "b.rate", "\r\x7f\r", HEIR},
    {START "[emitter b]\n", "b.at", "/like\r\ra\r", HEIR},
    {"[camera]\nyaw = {5 * t}\n", "camera.yaw", "l", "[camera]\nyaw = {5.5 * t}\n"},
    {"[camera]\n[follow f]\nscale = camera.zoom\n", "camera.yaw", "d",
     "[follow f]\nscale = nothing\n"},
    {START "[link l]\n", "l.pattern", "l", START "[link l]\npattern = grid\n"},
    {START "[link l]\npin = top", "l.pin", "D",
     START "[link l]\npin = top\n\n[link l2]\npin = top\n"},
    {LAYER, "w.a.rate", "\r{9 + t}\rl", LAYER "set = a.rate={9.5 + t}\n"},
    {LAYER, "w.alpha", "h", LAYER "alpha = 0.95\n"},
    {LAYER, "w.scene", "\rsno\r", "[layer w]\nscene = snow\n"},
    {LAYER, "w.a.rate", "ll", LAYER "set = a.rate=12\n"},
    {LAYER, "w.a.rate", "llu", LAYER},
    {LAYER, "w.a.color", "\rred, #123\rjl", LAYER "set = a.color=red, #111933\n"},
    {LAYER, "w.p", "l", LAYER "set = p=2.2\n"},
    {LAYER, "w.alpha.value", "l", LAYER "set = alpha.value=1.1\n"},
    {LAYER, "w.scene.amount", "2\r", LAYER "set = scene.amount=2\n"},
    {LAYER, "w.o.shape", "\rline\r",
     LAYER "set = o.points=-0.3, 0 then 0.3, 0\nset = o.shape=line\n"},
    {LAYER "set = a.rate=5 ; few\nset = p=3\n", "w.a.rate", "7\r",
     LAYER "set = a.rate=7 ; few\nset = p=3\n"},
    {LAYER "set = a.rate=5\nset = p=3\nset = a.rate=6\n", "w.a.rate", "\r\x7f\r",
     LAYER "set = p=3\n"},
    {LAYER "set = p=3\n", "w.p", "\r\x7f\r", LAYER},
    {LAYER, "w.a.rate", "\r\x7f\r", LAYER},
    {LAYER "set = p=3\n[layer v]\nlike = w\n", "v.p", "7\r",
     LAYER "set = p=3\n[layer v]\nlike = w\nset = p=7\n"},
    {NESTED, "m.w.a.rate", "l", NESTED "set = w.a.rate=11\n"},
    {NESTED, "m.w.alpha", "h", NESTED "set = w.alpha=0.95\n"},
    {NESTED "set = w.p=4\n", "m.w.p", "l", NESTED "set = w.p=4.5\n"},
    {NESTED "set = w.a.rate=11\n", "m.w.a.rate", "\r\x7f\r", NESTED},
    {START, "a.rate", "alayer snow\r", START "\n[layer snow]\nscene = snow\n"},
    {START, "a.rate", "alayer snow\rd", START},
    {LAYER "[action go]\nwhen = click\nstart = w\n", "w.at", "d",
     "[action go]\nwhen = click\nstart = nothing\n"},
};

START_TEST(a_change_goes_to_the_parameter_the_heir_or_the_layer_alone)
{
    edit(changes[_i].before, changes[_i].target, changes[_i].keys);
    ck_assert_str_eq(session.editor.problem.message, "");
    ck_assert_str_eq(text(), changes[_i].after);
    close_all();
}
END_TEST

static const struct {
    const char *text, *target, *keys, *reason;
} refusals[] = {
    {PARAM("01") USE("glyph = $p"), "p", "l", "Enter"},
    {PARAM("10") USE("rate = $p"), "p", "\rx\r", "rate"},
    {PARAM("10") USE("rate = $p"), "p", "d", "rate = $p"},
    {PARAM("10") USE("rate = $p"), "a.rate", "l", "parameter"},
    {PARAM("dot") USE("shape = $p"), "a.shape", "l", "parameter"},
    {PARAM("auto") USE("shape = $p"), "a.shape", "l", "parameter"},
    {LAYER, "w.scene", "\rnone.ini\r", "none.ini"},
    {LAYER, "w.a.rate", "5x\r", "unexpected 'x'"},
    {LAYER "set = a.rate=5\n", "w.scene", "\rsnow\r", "must also be valid in the new scene"},
    {LAYER, "w.a.rate", "d", "[layer w]"},
    {LAYER, "w.a.rate", "D", "[layer w]"},
    {LAYER, "w.a.rate", "R", "[layer w]"},
    {"[camera]\n", "camera.yaw", "D", "only one [camera]"},
    {"[camera]\n", "camera.yaw", "acam\r", "only one [camera]"},
    {"[camera]\n", "camera.yaw", "Rb\r", "has no name"},
    {LAYER, "w.a.life", "l", "parameter"},
    {PARAM("5") LAYER "set = a.rate=$p\n", "w.a.rate", "l", "parameter"},
    {NESTED, "m.w.p", "l", "parameter"},
};

START_TEST(a_change_that_would_break_a_parameter_or_a_layer_is_refused_with_its_reason)
{
    edit(refusals[_i].text, refusals[_i].target, refusals[_i].keys);
    assert_contains(session.editor.problem.message, refusals[_i].reason);
    ck_assert_str_eq(text(), refusals[_i].text);
    close_all();
}
END_TEST

/* The click is at -1.02, 0.54 on the screen. Seen from behind, left and right change places, and
 * halfway to the camera all is twice as large. */
static const struct {
    const char *before, *after;
} placings[] = {
    {USE("at = 0, 0, 0.5..1"), USE("at = -1.02, 0.54, 0.5..1")},
    {USE("at = {max(u, 0)}, 0, {u}"), USE("at = {max(u, 0)}, 0.54, {u}")},
    {USE("at = pointer, 50% - {t}"), USE("at = -1.02, 50% - {t}")},
    {USE("at = {u}, {u}"), USE("at = {u}, {u}")},
    {USE("at = 0, 0") "[camera]\nyaw = 90\n", USE("at = 0, 0.54, 1.02") "[camera]\nyaw = 90\n"},
    {USE("at = 0, 0") "[camera]\nyaw = 180\n", USE("at = 1.02, 0.54") "[camera]\nyaw = 180\n"},
    {USE("at = 0, 0, 2") "[camera]\ndistance = 4\n",
     USE("at = -0.51, 0.27, 2") "[camera]\ndistance = 4\n"},
};

START_TEST(a_click_keeps_the_depth_and_the_formulas_of_a_place)
{
    edit(placings[_i].before, "a.at", "");
    click(15, 5);
    ck_assert_str_eq(text(), placings[_i].after);
    close_all();
}
END_TEST

START_TEST(it_opens_on_the_parameters_wherever_the_file_has_them)
{
    play_text(USE("at = $p, 0") PARAM("0.5"));
    type("e");
    ck_assert_uint_eq(session.editor.chosen, 0);
    ck_assert_str_eq(setting_label(editor_setting(&session.editor)), "p");
    choose("a.at");
    ck_assert_str_eq(editor_setting(&session.editor)->value, "$p, 0");
    click(15, 5);
    assert_contains(text(), "at = $p, 0");
    close_all();
}
END_TEST

START_TEST(a_key_that_overrides_a_parameter_shows_there_and_gives_way_to_it)
{
    play_text(PARAM("auto") "[scene]\npalette = $p\n" START);
    type("ce");
    ck_assert_str_eq(editor_setting(&session.editor)->value, named_palettes[0].name);
    type("\rred, blue\r");
    ck_assert_str_eq(text(), PARAM("red, blue") "[scene]\npalette = $p\n" START);
    ck_assert_uint_eq(show_view(session.show)->palette.count, 0);
    close_all();
}
END_TEST

START_TEST(braces_go_from_scene_to_scene)
{
    static const char *const stops[][2] = {
        {"}", "m.scene"}, {"}", "m.w.scene"}, {"}", "v.scene"}, {"}", "scene"}, {"{", "v.scene"}};

    tempdir_write("in.ini", START);
    tempdir_write("mid.ini", LAYER);
    play_text(NESTED "[layer v]\nscene = in.ini\n");
    type("e");
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        type(stops[i][0]);
        ck_assert_str_eq(editor_setting(&session.editor)->owner->path, stops[i][1]);
    }
    choose("v.alpha");
    type("}");
    ck_assert_str_eq(editor_setting(&session.editor)->owner->path, "v.scene");
    close_all();
}
END_TEST

/* The area is the top left quarter: 40 by 12 cells, with 6 rows or 12 columns to the unit. */
START_TEST(a_click_places_a_section_in_the_area_of_its_layer)
{
    tempdir_write("in.ini", START);
    play_text(LAYER "area = 50%, 50%\nat = -0.8333, 0.5\n");
    type("e");
    choose("w.a.rate");
    click(25, 2);
    assert_contains(text(), "set = a.at=0.46, 0.58\n");
    click(25, 20);
    assert_contains(text(), "set = a.at=0.46, -0.92\n");
    choose("w.alpha");
    click(15, 5);
    assert_contains(text(), "\nat = -1.02, 0.54\n");
    close_all();
}
END_TEST

START_TEST(it_opens_on_the_layer_that_the_menu_has_added)
{
    play(_i ? "matrix" : "fire+rain");
    type("mj+e");
    ck_assert_str_eq(editor_setting(&session.editor)->owner->section->name, "snow");
    type("u");
    ck_assert(!draft_is_unsaved(show_draft(session.show)));
    close_all();
}
END_TEST

START_TEST(a_built_in_scene_keeps_the_trail_that_was_set_when_it_becomes_a_layer)
{
    play("rain");
    string_list_add(&options.sets, "scene.trail=7");
    type("mj+");
    ck_assert_float_eq(scene_def(scene_layer(show_scene(session.show), 0))->trail, 7);
    close_all();
}
END_TEST

START_TEST(the_draft_of_joined_files_is_offered_only_for_those_files)
{
    tempdir_write("x/a.ini", START);
    tempdir_write("y/a.ini", START);
    play("x/a.ini+rain");
    type("eagrav\r");
    session_close(&session);
    playlist_close(&playlist);
    options_free(&options);
    play(_i ? "./x/a.ini+rain" : "y/a.ini+rain");
    type("e");
    ck_assert_int_eq(draft_offer_is_open(&session.editor.offer), _i);
    close_all();
}
END_TEST

START_TEST(of_very_many_layers_the_chosen_one_is_listed_in_full)
{
    Buffer many = {0};

    for (int i = 0; i < MAX_LAYERS; i++)
        buffer_format(&many, "[layer l%d]\nscene = in.ini\n", i);
    tempdir_write("in.ini", START);
    play_text(many.bytes);
    type("e{{");
    choose("l63.a.rate");
    ck_assert_uint_eq(settings_find_section(&session.editor.settings, "l6.a"),
                      session.editor.settings.count);
    type("l");
    buffer_add_string(&many, "set = a.rate=11\n");
    ck_assert_str_eq(text(), many.bytes);
    type("alayer snow\r");
    assert_contains(session.editor.problem.message, "too many [layer] sections");
    buffer_free(&many);
    close_all();
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, keys_change_the_scenes_text, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, it_opens_on_the_layer_that_the_menu_has_added, 0, 2);
    tcase_add_test(tests, a_built_in_scene_keeps_the_trail_that_was_set_when_it_becomes_a_layer);
    tcase_add_loop_test(tests, the_draft_of_joined_files_is_offered_only_for_those_files, 0, 2);
    tcase_add_test(tests, a_refused_value_is_explained_and_can_be_mended);
    tcase_add_loop_test(tests, a_change_goes_to_the_parameter_the_heir_or_the_layer_alone, 0,
                        COUNT_OF(changes));
    tcase_add_loop_test(tests,
                        a_change_that_would_break_a_parameter_or_a_layer_is_refused_with_its_reason,
                        0, COUNT_OF(refusals));
    tcase_add_test(tests, it_opens_on_the_parameters_wherever_the_file_has_them);
    tcase_add_test(tests, a_key_that_overrides_a_parameter_shows_there_and_gives_way_to_it);
    tcase_add_test(tests, braces_go_from_scene_to_scene);
    tcase_add_test(tests, a_click_places_a_section_in_the_area_of_its_layer);
    tcase_add_test(tests, of_very_many_layers_the_chosen_one_is_listed_in_full);
    tcase_add_test(tests, the_cursor_goes_to_the_fault_in_a_formula);
    tcase_add_test(tests, keys_that_override_a_formula_keep_it_and_so_does_a_save);
    tcase_add_loop_test(tests, a_click_keeps_the_depth_and_the_formulas_of_a_place, 0,
                        COUNT_OF(placings));
    tcase_add_test(tests, a_paste_is_only_ever_text);
    tcase_add_test(tests, a_click_places_the_section_a_drag_moves_it_and_one_undo_takes_both_back);
    tcase_add_loop_test(tests, unsaved_changes_stay_with_their_scene, 0, 2);
    tcase_add_loop_test(tests, unsaved_changes_need_a_yes_to_quit, 0, COUNT_OF(quits));
    tcase_add_test(tests, a_saved_scene_looks_as_the_keys_have_made_it);
    tcase_add_test(tests, a_change_to_a_look_shows_though_config_ini_has_chosen_another);
}
