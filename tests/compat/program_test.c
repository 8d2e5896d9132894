/* The released command line: options and their values, config.ini, exit codes, and
 * the output that scripts read. Each row is run by the shell, with no terminal. */
#include "compat.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/wait.h>

/* PRINT is a frame that most options change. HOOK passes on those that need a terminal. */
#define PRINT "--print --seed 1 --seconds 0.5 shown.ini"
#define HOOK "--hook tmux plain.ini"

typedef struct {
    int status;
    char out[1 << 16];
} Result;

/* $work is an empty folder, and holds the user's files unless the command says otherwise. */
__attribute__((format(printf, 1, 2))) static Result run(const char *format, ...)
{
    Result result = {0};
    char work[] = BUILD_DIR "/compat-XXXXXX";
    char command[1024];
    char script[2048];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    ck_assert_ptr_nonnull(mkdtemp(work));
    setenv("work", work, 1);
    setenv("XDG_CONFIG_HOME", work, 1);
    snprintf(script, sizeof script,
             "PATH='" BUILD_DIR "':$PATH; (%s) </dev/null 2>/dev/null; status=$?; "
             "rm -r \"$work\"; exit $status",
             command);

    FILE *shell = popen(script, "r");

    ck_assert_ptr_nonnull(shell);
    ck_assert_uint_lt(fread(result.out, 1, sizeof result.out, shell), sizeof result.out);

    const int ending = pclose(shell);

    result.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    return result;
}

static bool alike(const Result *one, const Result *other)
{
    return one->status == other->status && strcmp(one->out, other->out) == 0;
}

/* The option goes between `before` and `after`. */
static const struct {
    const char *name;
    char letter;
    const char *before, *after;
} options[] = {
    {"list", 'l', "", ""},
    {"set", 0, PRINT, " spark.rate=5"},
    {"dump", 0, "plain.ini", ""},
    {"image", 0, PRINT, " red.png"},
    {"text", 0, PRINT, " Hello"},
    {"seed", 0, PRINT, " 2"},
    {"glyphs", 'g', PRINT, " ascii"},
    {"colors", 'c', PRINT, " mono"},
    {"palette", 'p', PRINT, " ice"},
    {"background", 0, PRINT, " navy"},
    {"fps", 'f', "--bench -t 1 empty.ini", " 7 | grep '^frames '"},
    {"speed", 0, PRINT, " 2"},
    {"bandwidth", 'b', HOOK, " 256k"},
    {"seconds", 't', PRINT, " 1"},
    {"screensaver", 's', "--hook screen plain.ini", ""},
    {"cycle", 0, HOOK, " 9"},
    {"exclude", 0, HOOK " fire", " fire"},
    {"clock", 0, PRINT, "=noon"},
    {"message", 0, PRINT, " Hello"},
    {"hook", 0, "plain.ini", " tmux"},
    {"idle", 0, HOOK, " 9"},
    {"blanker", 0, HOOK, ""},
    {"print", 0, "--seed 1 plain.ini", ""},
    {"record", 0, "--seed 1 -t 0.1 plain.ini", " - | tail -n +2"},
    {"bench", 0, "empty.ini", " | grep '^frames '"},
    {"size", 0, PRINT, " 30x9"},
    {"help", 'h', "", ""},
    {"version", 'V', "", ""},
    /* 1.1.0 */
    {"banner", 0, PRINT, " Hello"},
    {"follow", 0, HOOK, " cpu"},
    {"painter", 0, HOOK, " ansi"},
    {"inline", 0, PRINT, ""},
    {"once", 0, "--print --seed 1 ending.ini", ""},
    /* 1.2.0. --kiosk needs a terminal, so it is tested by its exit status. */
    {"scenes", 0, "--print --seed 1 -t 0.1", " plain.ini"},
    {"logo", 0, PRINT, " logo.txt"},
    {"place", 0, PRINT " --message Hello", " message=top-left"},
};

START_TEST(an_option_acts_by_each_of_its_names)
{
    const char *name = options[_i].name;
    const char *before = options[_i].before;
    const char *after = options[_i].after;
    const Result whole = run("cinders %s --%s%s", before, name, after);
    Result other = run("cinders %s %s", before, strchr(after, '|') ? strchr(after, '|') : "");

    ck_assert_msg(whole.status == 0 && *whole.out, "--%s fails", name);
    ck_assert_msg(!alike(&whole, &other), "--%s does nothing", name);
    if (options[_i].letter) {
        other = run("cinders %s -%c%s", before, options[_i].letter, after);
        ck_assert_msg(alike(&whole, &other), "-%c is not --%s", options[_i].letter, name);
    }
}
END_TEST

/* A later value overrides an earlier one, but each is checked. */
static const struct {
    const char *option, *values;
} values[] = {
    {"glyphs", "auto ascii blocks braille mixed ASCII"},
    {"colors", "auto mono 8 16 256 true"},
    {"palette", "auto ember ice aurora sunset ocean neon forest sakura gold amethyst rainbow "
                "phosphor silver harbor beacon red navy,#f80,#ffffff"},
    {"background", "auto terminal navy #f80 #ff8800"},
    {"fps", "1 29.97 240"},
    {"speed", "0.01 100"},
    {"bandwidth", "auto off 1000 1k 256K 256kbit 1.5M 2Mbit 1G"},
    {"seconds", "0 1.5 90s 5m 5min 1.5h 8760h"},
    {"cycle", "0.1 5m 8760h"},
    {"idle", "1 10m 24h"},
    {"seed", "0 18446744073709551615"},
    {"size", "1x1 80X24 1000x500"},
    {"clock", "yes no on off true false 1 0 %H:%M:%S"},
    {"exclude", "fire fire,smoke"},
    /* 1.1.0 */
    {"glyphs", "sextants octants mixed-sextants"},
    {"palette", "catppuccin dracula gruvbox nord solarized tokyo-night"},
    {"follow", "cpu memory sound lines numbers numbers=0..8 numbers=-1.5..1e3 none"},
    {"painter", "auto ncurses ansi"},
    /* 1.2.0 */
    {"palette", "terminal blue #f80"},
    {"follow", "network disk network=wg0 disk=sda1 cpu,memory,network progress numbers=auto "
               "numbers=0..10MB numbers=0..200ms sound=48000:16:2 sound=44100:f:1 sound=hw:0,1 "
               "sound=/tmp/mpd.fifo sound=/tmp/mpd.fifo:48000:24:2 none"},
    {"place", "logo=center logo=top logo=bottom logo=left logo=right clock=top-left "
              "clock=top-right message=bottom-left message=bottom-right message=drift logo=auto"},
    {"exclude", "@fire,storm @water @calm @weather @retro @space @3d @physics @text @life @time "
                "@music @status"},
};

START_TEST(an_option_takes_its_values)
{
    const int status = run("set --; for value in $(echo '%s'); do set -- \"$@\" --%s=$value; done; "
                           "cinders \"$@\" " HOOK,
                           values[_i].values, values[_i].option)
                           .status;

    ck_assert_msg(status == 0, "--%s refuses one of: %s", values[_i].option, values[_i].values);
}
END_TEST

static const struct {
    int status;
    const char *arguments;
} endings[] = {
    {0, "--hook bash"},
    {0, "--hook zsh"},
    {0, "--print -t0 -cmono --clock every-key.ini"},
    {0, "-sl"},
    {1, "plain.ini"}, /* there is no terminal */
    {1, "--print missing.ini"},
    {1, "--print faulty/cinders/config.ini"},
    {1, "--print shown.ini --image missing.png"},
    {1, "--record missing/out.cast plain.ini"},
    {2, "--no-such-option"},
    {2, "--print no-such-scene"},
    {2, "--print --fps"},
    {2, "--print=yes"},
    {2, "--print --fps 0"},
    {2, "--print --size 80"},
    {2, "--print --glyphs nonsense"},
    {2, "--print --set nonsense"},
    {2, "--print plain.ini --set spark.no_such_key=1"},
    {0, "--print plain.ini --text Hello"},
    {2, "--print --bench"},
    {2, "--dump fire smoke"},
    {2, "--record fire"},
    {2, "--print -- true"},
    {2, "fire --"},
    {0, "fire -- true"},
    {42, "-- sh -c 'exit 42'"},
    {126, "-- ./plain.ini"},
    {127, "-- ./no-such-command"},
    {137, "-- sh -c 'kill -KILL $$'"},
    /* 1.1.0 */
    {0, "--hook fish"},
    {0, "--print -t 0 random"},
    {0, "--print -t 0 every-key-1.1.ini"},
    {0, "--inline --once --banner Hello ignite"},
    {0, "--inline=5 -t 2 confetti"},
    {0, "--print -t 0 shown.ini --image - <red.webp"},
    {1, "--print shown.ini --image - <plain.ini"},
    {1, "--record missing/out.gif plain.ini"},
    {2, "--print --follow nonsense"},
    {2, "--print --painter nonsense"},
    {2, "--print --inline=0"},
    {2, "--once -- true"},
    {2, "--inline --screensaver"},
    {2, "--hook tmux --follow lines"},
    {2, "--print shown.ini --image - --follow numbers"},
    /* 1.2.0 */
    {0, "--print -t 0 every-key-1.2.ini"},
    {0, "--hook tmux @calm campfire+snow ./plain.ini+random @weather+clock"},
    {0, "--print -t 0 plain.ini --logo ''"},
    {0, "--print -t 0 plain.ini --logo - <red.png"},
    {0, "--print -t 0 plain.ini --follow lines --alarm '\\bE\\w+' --alarm '' <logo.txt"},
    {1, "--kiosk plain.ini"}, /* there is no terminal */
    {1, "--print plain.ini --logo missing.png"},
    {1, "--print plain.ini+missing.ini"},
    {2, "--kiosk --print"},
    {2, "--kiosk --inline"},
    {2, "--kiosk --screensaver"},
    {2, "--kiosk -- true"},
    {2, "--print @no-such-tag"},
    {2, "--print fire+no-such-scene"},
    {2, "--print runner.ini --set no_such_parameter=1"},
    {2, "--print --place logo=nowhere"},
    {2, "--print --alarm '('"},
    {2, "--print --alarm '\\d'"},
    {2, "--print --follow cpu,cpu"},
    {2, "--print --logo - --message -"},
};

START_TEST(the_exit_status_tells_what_happened)
{
    const int status = run("cinders %s; exit $?", endings[_i].arguments).status;

    ck_assert_msg(status == endings[_i].status, "cinders %s: %d", endings[_i].arguments, status);
}
END_TEST

#define WITH(folder) "XDG_CONFIG_HOME=$PWD/" folder " "
#define CONFIG(line) "mkdir \"$work/cinders\"; echo '" line "' >\"$work/cinders/config.ini\"; "
#define EVERY_OPTION                                                                         \
    "--set spark.rate=400 --image red.png --text Hello --seed 7 -g blocks -c 16 -f 20 -t 2 " \
    "-p 'navy,#f80,white' --background '#102030' --speed 0.5 '--clock=at #1' --size 60x20 "  \
    "--message 'Back soon'"

#define RECORD(ending) \
    "cinders --record \"$work/a." ending "\" -t 0.2 --size 30x9 plain.ini; cd \"$work\"; "
#define BYTES(skipped, count) " | od -An -tu1 -j" #skipped " -N" #count " | xargs"
#define LAST_TIME " | awk -F '[[,]' 'END { printf \"%.0f\", $2 }'"
#define GAUGE "--print -c mono -t 1 --size 21x5 gauge.ini"
#define GAUGE_ROW " | grep -n Q | cut -d: -f1"
#define LEVEL(input, options) "printf '" input "\\n' | cinders " options " " GAUGE GAUGE_ROW
#define PLAIN_TEXT "--print -c mono -t 0.5 --size 30x3 empty.ini"
#define PROGRESS(input)                                                                 \
    "printf '" input "\\n' | cinders --follow progress --message '{value}' " PLAIN_TEXT \
    " | grep -o '[0-9]*%'"
#define NO_SPACES " | tr -d ' \\n'"

/* Both commands succeed and write the same, which is not nothing. */
static const struct {
    const char *command, *equal;
} outputs[] = {
    {"cinders --version | grep -Ec '^cinders [0-9]+[.][0-9]+[.][0-9]+'", "echo 1"},
    {"cinders --list | awk '{ print $1 }' | grep -Fxf scenes.txt | sort", "sort scenes.txt"},
    {WITH("every-option") "cinders --list | grep -c '^mine  *.*Sparks, plainly written'", "echo 1"},
    {"cinders --print plain.ini | awk 'END { print NR }'", "echo 24"},
    {"cinders --print --size 9x3 -c mono empty.ini | tr -d ' '", "printf '\\n\\n\\n'"},
    {"cinders " PRINT " | tr '\\033' '\\n' | grep -c '^\\[[0-9;]*[^0-9;m]'; :", "echo 0"},
    {"cinders --print --seed 1 plain.ini", "cinders --print --seed 1 -t 3 -c 256 plain.ini"},
    {"cinders " PRINT " -t 0.01m", "cinders " PRINT " -t 0.6s"},
    {"NO_COLOR=1 cinders " PRINT, "cinders " PRINT " -c mono"},
    {"LC_ALL=C cinders " PRINT, "cinders " PRINT " -g ascii"},
    {"echo Hello | cinders " PRINT " --set spark.rate=0 | tr -d ' ' | grep -c Hello", "echo 1"},
    {"cinders --dump plain.ini", "cat plain.ini"},
    {"cinders --dump fire --set flame.rate=90 >\"$work/a.ini\"; "
     "cinders --print -t 0.2 --seed 1 \"$work/a.ini\"",
     "cinders --print -t 0.2 --seed 1 fire --set flame.rate=90"},
    {"cinders --bench empty.ini | grep '^frames '", "echo frames 150"},
    {"cinders --bench -t 0.1 plain.ini | grep -Ec '^(frames|particles|(simulate|draw|cells|frame|"
     "slowest_frame|prewarm)_ms) [0-9.]+$'",
     "echo 8"},
    {"cinders --record \"$work/a.cast\" -t 0.1 --size 30x9 plain.ini; head -n 1 \"$work/a.cast\" | "
     "tr -d ' ' | tr '{,}' '\\n\\n\\n' | grep -Exc '\"version\":2|\"width\":30|\"height\":9'",
     "echo 3"},
    {"cinders --record - -t 0.2 plain.ini | grep -Evc '^\\[[0-9.]+, *\"o\", *\".*\"]$'", "echo 1"},
    {"cinders --record - -f 2 plain.ini | awk -F '[[,]' 'END { printf \"%.0f\", $2 }'",
     "printf 10"},
    {"cinders --hook tmux | grep -c 'lock-after-time 300$'", "echo 1"},
    {"cinders --hook screen --idle 2m | grep -c '^idle 120 '", "echo 1"},
    {"echo in | cinders fire -- sh -c 'cat; echo error >&2' 2>&1", "echo in; echo error"},

    {WITH("every-option") "cinders --print shown.ini", "cinders --print shown.ini " EVERY_OPTION},
    {WITH("every-option") "cinders --print mine --seed 1 --size 30x9",
     "cinders --print plain.ini --set spark.rate=400 --seed 1 -g blocks -c 16 -t 2 --speed 0.5 "
     "-p 'navy,#f80,white' --background '#102030' '--clock=at #1' --message 'Back soon' -f 20 "
     "--size 30x9"},
    {WITH("every-option") "cinders --bench plain.ini | grep '^frames '", "echo frames 40"},
    {WITH("every-option") "cinders --hook tmux | grep -c 'lock-after-time 77$'", "echo 1"},
    {WITH("untidy") "cinders --print plain.ini",
     "cinders --print plain.ini --seed 7 -c mono --size 60x20 --message 'a ; b' -t 2"},
    {WITH("faulty") "cinders --print plain.ini; echo $?", "echo 1"},
    {CONFIG("text = Hello") "cinders " PRINT, "cinders " PRINT " --text Hello"},
    {CONFIG("exclude = fire") "cinders --print -t 0 --seed 1 fire snow",
     "cinders --print -t 0 --seed 1 snow"},
    {CONFIG("cycle = 0.2") "cinders " PRINT " plain.ini -t 2",
     "cinders " PRINT " plain.ini -t 2 --cycle 0.2"},
    {CONFIG("screensaver\nblanker\nclock") "cinders --dump plain.ini", "cat plain.ini"},
    {"mkdir \"$work/.config\"; cp -R untidy/cinders \"$work/.config\"; chmod -R u+w \"$work\"; "
     "XDG_CONFIG_HOME= HOME=$work cinders --print empty.ini | awk 'END { print NR }'",
     "echo 20"},

    /* 1.1.0 */
    {WITH("every-option-1.1") "cinders --list | grep -c '^grouped  *mine  *In a group$'", "echo 1"},
    {RECORD("gif") "head -c 6 a.gif; cat a.gif" BYTES(6, 4), "echo GIF89a240 0 144 0"},
    {RECORD("png") "cat a.png" BYTES(0, 24),
     "echo 137 80 78 71 13 10 26 10 0 0 0 13 73 72 68 82 0 0 0 240 0 0 0 144"},
    {RECORD("webp") "head -c 16 a.webp | tail -c 8; cat a.webp" BYTES(24, 6),
     "echo WEBPVP8X239 0 0 143 0 0"},
    {RECORD("other") "head -n 1 a.other | grep -c '\"version\": *2'", "echo 1"},
    {"cinders " PRINT " --image - <red.png", "cinders " PRINT " --image red.png"},
    {"cinders --print --inline plain.ini | awk 'END { print NR }'", "echo 12"},
    {"cinders --print --inline=5 plain.ini | awk 'END { print NR }'", "echo 5"},
    {"printf 'one\\n  two\\n' | cinders --print --inline --once -c mono assemble",
     "printf 'one\\n  two\\n'"},
    {"printf '\\033[1mone\\rtwo' | cinders --inline --once decrypt", "printf '\\033[1mone\\rtwo'"},
    {"echo unread | { cinders --once --banner B ignite; cinders --inline fire; echo then; cat; }",
     "echo then; echo unread"},
    {"cinders --record - --once ending.ini" LAST_TIME, "printf 2"},
    {"cinders --record - --once ending.ini --set end.mode=intro --set spark.duration=4" LAST_TIME,
     "printf 5"},
    {"cinders --record - --once plain.ini" LAST_TIME, "printf 3"},
    {"echo 100 | cinders --follow numbers " GAUGE GAUGE_ROW, "echo 1"},
    {"echo 'load: 4' | cinders --follow numbers=0..8 " GAUGE GAUGE_ROW, "echo 3"},
    {"seq 50 | cinders --follow lines " GAUGE " | grep -c B", "echo 1"},
    {"head -c 300000 /dev/zero | cinders --follow sound " GAUGE GAUGE_ROW, "echo 5"},
    {"cinders --print --seed 1 -c mono now.ini | tr -d ' \\n'", "printf 10:09:39"},
    {WITH("every-option-1.1") "cinders " PRINT,
     "cinders " PRINT " --banner 'Añil ; #1' --image red.webp -g octants -p tokyo-night "
     "--background darkslategray"},
    {WITH("every-option-1.1") "cinders --hook tmux | grep -c 'lock-after-time 88$'", "echo 1"},
    {CONFIG("banner = Hello") "cinders " PRINT, "cinders " PRINT " --banner Hello"},
    {CONFIG("follow = numbers=0..8") "echo 4 | cinders " GAUGE GAUGE_ROW, "echo 3"},
    {CONFIG("image = ~/red.png") "HOME=$PWD cinders " PRINT, "cinders " PRINT " --image red.png"},
    {"printf '[picture p]\\nfile = ~/red.png\\n[emitter a]\\nemit_from = picture' "
     ">\"$work/a.ini\"; "
     "HOME=$PWD cinders --print \"$work/a.ini\"",
     "cinders --print shown.ini --set spark.rate=0 --image red.png"},

    /* 1.2.0 */
    {"cinders --list | awk '{ print $1 }' | grep -Fxf scenes-1.2.txt | sort",
     "sort scenes-1.2.txt"},
    {"cinders runner.ini --help | grep -c 'How fast the dot moves'", "echo 1"},
    {"cinders --print --seed 1 -t 1 runner.ini --set pace=1",
     "cinders --print --seed 1 -t 1 nested.ini"},
    {"cinders --dump runner.ini+hill.ini | grep -c '^\\[layer '", "echo 2"},
    {"cinders --dump ./plain.ini+./runner.ini --set runner.pace=1 >\"$work/a.ini\"; "
     "cinders --print --seed 1 -t 1 \"$work/a.ini\"",
     "cinders --print --seed 1 -t 1 plain.ini+runner.ini --set pace=1"},
    {"cinders " PLAIN_TEXT " --logo logo.txt" NO_SPACES, "printf LOGO"},
    {"cinders " PLAIN_TEXT " --logo - <logo.txt" NO_SPACES, "printf LOGO"},
    {"cinders " PLAIN_TEXT " --text Hello" NO_SPACES, "printf Hello"},
    {"cinders " PLAIN_TEXT
     " --size 30x9 --logo logo.txt --place logo=top-left | head -n 3 | cut -c 1-10" NO_SPACES,
     "printf LOGO"},
    {"cinders " PLAIN_TEXT
     " --size 30x9 --logo logo.txt --place logo=bottom-right | tail -n 3 | cut -c 21-" NO_SPACES,
     "printf LOGO"},
    {"cinders " PLAIN_TEXT " --message 'one\\ntwo' | grep -c '[a-z]'", "echo 2"},
    {"echo Hello | cinders " PLAIN_TEXT " --message -" NO_SPACES, "printf Hello"},
    {"echo 42ms | cinders " PLAIN_TEXT
     " --follow numbers --message '{value},{numbers},{x}'" NO_SPACES,
     "printf '42ms,42ms,{x}'"},
    {"cinders " PLAIN_TEXT " --message '{memory}' | grep -c '[0-9]%'", "echo 1"},
    {"printf 'ERROR\\nok\\nFATAL\\n' | cinders " PLAIN_TEXT
     " -t 3 --alarm 'ERROR|FATAL' --message 'n={alarms}'" NO_SPACES,
     "printf n=2"},
    /* Row 1 of the gauge is level 1, row 3 is level 0.5, and row 5 is level 0. */
    {LEVEL("0 of 50%%", "--follow numbers"), "echo 3"},
    {LEVEL("0 50 100", "--pick 2"), "echo 3"},
    {LEVEL("seq=0 time=50", "--pick TIME"), "echo 3"},
    {LEVEL("0 ms, 50 B/s", "--pick B/s"), "echo 3"},
    {LEVEL("free,used\\n0,50", "--pick used"), "echo 3"},
    {LEVEL("     free used\\nMem:    0    0\\nSwap:   0   50", "--pick Swap.used"), "echo 3"},
    {LEVEL("{\"disk\": {\"used\": 0}, \"cpu\": {\"used\": 50}}", "--pick cpu.used"), "echo 3"},
    {LEVEL("5000 kB", "--follow numbers=0..10MB"), "echo 3"},
    {LEVEL("0.1 s", "--follow numbers=0..200ms"), "echo 3"},
    {LEVEL("400\\n200", "--follow numbers") " | grep -c '[2-5]'", "echo 1"},
    {LEVEL("1000\\n1010\\n1005", "--follow numbers=auto"), "echo 3"},
    {LEVEL("50", "--follow numbers,memory"), "echo 3"},
    {"head -c 300000 /dev/zero >\"$work/a.raw\"; cinders --follow "
     "\"sound=$work/a.raw:8000:16:1\" " GAUGE GAUGE_ROW,
     "echo 5"},
    {PROGRESS("[ 42%%]"), "echo 42%"},
    {PROGRESS("[21/50] cc"), "echo 42%"},
    {PROGRESS("Step 21/50"), "echo 42%"},
    {PROGRESS("21 of 50"), "echo 42%"},
    {PROGRESS("42"), "echo 42%"},
    {PROGRESS("\\033]9;4;1;42\\007"), "echo 42%"},
    {WITH("every-option-1.2") "cinders --print --seed 1",
     "cinders --print --seed 1 every-option-1.2/cinders/scenes/tagged.ini --set pace=0.25 -p blue "
     "--logo logo.txt --message 'Back\\nsoon' --place logo=top-left --place message=bottom-right"},
    {WITH("every-option-1.2") "cinders --hook tmux | grep -c 'lock-after-time 99$'", "echo 1"},
    {"cinders --print -c mono -t 1 --size 30x3 memory.ini | grep -c '[0-9]%'", "echo 1"},
    {"cinders --print -c mono -t 1 --size 30x3 memory.ini --follow none | grep -c %; :", "echo 0"},
    {CONFIG("alarm = ERROR") "echo ERROR | cinders " PLAIN_TEXT
                             " -t 3 --follow lines --message 'n={alarms}'" NO_SPACES,
     "printf n=1"},
};

START_TEST(output_keeps_its_form)
{
    const Result seen = run("%s", outputs[_i].command);
    const Result wanted = run("%s", outputs[_i].equal);

    ck_assert_msg(wanted.status == 0 && *wanted.out, "%s: fails", outputs[_i].equal);
    ck_assert_msg(alike(&seen, &wanted), "%s: %d, %.200s", outputs[_i].command, seen.status,
                  seen.out);
}
END_TEST

int main(void)
{
    static const char *const unwanted[] = {"NO_COLOR", "COLORTERM", "TMUX", "STY",
                                           "SSH_CONNECTION"};
    TCase *tests = tcase_create("all");

    for (int i = 0; i < LENGTH(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    tcase_add_loop_test(tests, an_option_acts_by_each_of_its_names, 0, LENGTH(options));
    tcase_add_loop_test(tests, an_option_takes_its_values, 0, LENGTH(values));
    tcase_add_loop_test(tests, the_exit_status_tells_what_happened, 0, LENGTH(endings));
    tcase_add_loop_test(tests, output_keeps_its_form, 0, LENGTH(outputs));
    return run_tests("program", tests);
}
