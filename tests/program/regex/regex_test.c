/* Patterns match what grep -E matches, and wrong ones say why. */
#include "regex/regex.h"

#include "base/buffer.h"
#include "base/maths.h"
#include "base/random.h"
#include "support/suite.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static Regex *compiled(const char *text)
{
    Error error = {""};
    Regex *regex = regex_compile(&text, 1, &error);

    ck_assert_msg(regex, "%s", error.message);
    return regex;
}

static bool matches(const Regex *regex, const char *line)
{
    RegexSearch search = {0};

    return regex_search(regex, &search, line, strlen(line)) || regex_search_end(regex, &search);
}

static const struct {
    const char *pattern, *hit, *miss;
} cases[] = {
    {" 5[0-9][0-9] ", "\"GET /\" 503 12", "\"GET /\" 200 5031"},
    {"ERROR|FATAL", "a FATAL one", "an error"},
    {"one\ntwo", "two", "on"},
    {"^E", "E: x", " E"},
    {"failed$", "it failed", "failed: 0"},
    {"^$", "", " "},
    {"(^|,)x($|,)", "a,x", "ax,"},
    {"\\bfail\\b", "to fail.", "failed"},
    {"\\<ab\\>", "c ab", "c_ab"},
    {"a\\Bb*", "ab", "a b"},
    {"\\w\\s\\S\\W", "_\tx.", "_\txy"},
    {"^(ab){2,3}$", "ababab", "abababab"},
    {"^a{,2}b{2,}$", "bbb", "aaabb"},
    {"^(\\ba+\\b ?){2}$", "aa a", "aaa"},
    {"^ab{0}c", "ac", "abc"},
    {"{\"level\":\"error\"}", "{\"level\":\"error\"}", "{\"level\":\"info\"}"},
    {"a{1,x}", "a{1,x}", "a"},
    {":)", ":)", ":("},
    {"\\[error\\]", "[error]", "e"},
    {"[]x][^]x][a-]", "]y-", "]]-"},
    {"[\\n]", "\\", "x"},
    {"[[:upper:][:digit:]]{3}", "A1B", "A1b"},
    {"[[.-.][=a=]]", "-", "."},
    {"^.{2}$", "µ✗", "µ"},
    {"^[à-ÿ✗]+$", "é✗", "é✓"},
    {"^[^é]$", "\xf0\x9f\x94\xa5", "é"},
};

START_TEST(pattern_tells_two_lines_apart)
{
    Regex *regex = compiled(cases[_i].pattern);

    ck_assert(matches(regex, cases[_i].hit));
    ck_assert(!matches(regex, cases[_i].miss));
    free(regex);
}

static const struct {
    const char *pattern, *cause;
} mistakes[] = {
    {"(a", "'(a': a '(' has no ')'"},
    {"[a", "has no ']'"},
    {"[a-", "has no ']'"},
    {"[]", "has no ']'"},
    {"[[.", "has no ']'"},
    {"[[.ab.]]", "needs one character"},
    {"[[:word:]]", "must start a class"},
    {"[:digit:]", "two pairs of brackets"},
    {"[z-a]", "z-a runs backwards"},
    {"*.c", "a '*' has nothing to repeat"},
    {"a|+", "a '+' has nothing to repeat"},
    {"a{3,2}", "M is more than N"},
    {"a\\", "ends in a backslash"},
    {"5\\d\\d", "write [0-9]"},
    {"\\t", "\\t is not POSIX"},
    {"(?i)error", "[Ee]rror"},
    {"(a*)*\\1", "back-references"},
    {"(a{200}){200}", "longer than 500 characters"},
    {"a{501}", "longer than 500 characters"},
    {"a{99999999999999999999999}", "longer than 500 characters"},
    {"((((((((((((((((((((((((((((((((((((((((((((((((((((", "more than 50 deep"},
    {"\xff", "not UTF-8"},
};

START_TEST(wrong_pattern_is_refused_with_its_cause)
{
    Error error;

    ck_assert_ptr_null(regex_compile(&mistakes[_i].pattern, 1, &error));
    ck_assert_msg(strstr(error.message, mistakes[_i].cause), "%s", error.message);
}

START_TEST(several_patterns_share_the_limits)
{
    char wide[REGEX_MAX_BYTES] = "[";
    Error error;
    Regex *regex = regex_compile((const char *[]){"^a{250}$", "^b{246}$"}, 2, &error);

    ck_assert_ptr_nonnull(regex);
    free(regex);
    ck_assert_ptr_null(regex_compile((const char *[]){"a{250}", "b{251}"}, 2, &error));
    memset(wide + 1, 'a', sizeof wide - 3);
    wide[sizeof wide - 2] = ']';
    free(compiled(wide));
    ck_assert_ptr_null(regex_compile((const char *[]){wide, "bc"}, 2, &error));
    ck_assert_str_eq(error.message, "more than 1000 bytes of patterns");
}

/* A matcher that backtracks would not come to an end. */
START_TEST(hostile_patterns_get_through_a_long_line)
{
    static const char *const patterns[] = {"(.*)*b", "(a|aa)+b", "(a?){240}a{240}b",
                                           "((((){500}){500}){500}){500}b"};
    static char line[20000];

    memset(line, 'a', sizeof line - 1);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        Regex *regex = compiled(patterns[i]);

        line[sizeof line - 2] = 'a';
        ck_assert(!matches(regex, line));
        line[sizeof line - 2] = 'b';
        ck_assert(matches(regex, line));
        free(regex);
    }
}

static const char *one_of(Random *random, const char *const *choices, size_t count)
{
    return choices[random_index(random, count)];
}

static void add_random_pattern(Buffer *text, Random *random, int depth)
{
    static const char *const atoms[] = {"a", "b", "c", ".", "[ab]", "[^a]", "(", "("};
    static const char *const repeats[] = {"", "", "", "*", "+", "?", "{2}", "{1,2}", "{2,}"};

    do {
        const char *atom = one_of(random, atoms, COUNT_OF(atoms) - (depth > 0 ? 0 : 2));

        buffer_add_string(text, atom);
        if (*atom == '(') {
            add_random_pattern(text, random, depth - 1);
            buffer_add_string(text, "|");
            add_random_pattern(text, random, depth - 1);
            buffer_add_string(text, ")");
        }
        buffer_add_string(text, one_of(random, repeats, COUNT_OF(repeats)));
    } while (random_share(random) < 0.5F && text->length < 40);
}

START_TEST(random_patterns_agree_with_the_c_library)
{
    Random random = {1};
    size_t hits = 0, misses = 0;

    for (int i = 0; i < 1000; i++) {
        Buffer text = {0};
        regex_t theirs;

        buffer_add_string(&text, i % 3 ? "^" : "");
        add_random_pattern(&text, &random, 2);
        buffer_add_string(&text, i % 2 ? "$" : "");
        ck_assert_int_eq(regcomp(&theirs, text.bytes, REG_EXTENDED | REG_NOSUB), 0);

        Regex *ours = compiled(text.bytes);

        for (size_t length = 0; length < 8; length++) {
            char line[8] = "";

            for (size_t at = 0; at < length; at++)
                line[at] = "abc"[random_index(&random, 3)];

            const bool expected = regexec(&theirs, line, 0, NULL, 0) == 0;

            ck_assert_msg(matches(ours, line) == expected, "%s on '%s'", text.bytes, line);
            ++*(expected ? &hits : &misses);
        }
        regfree(&theirs);
        free(ours);
        buffer_free(&text);
    }
    ck_assert_uint_gt(smaller(hits, misses), 2000);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pattern_tells_two_lines_apart, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, wrong_pattern_is_refused_with_its_cause, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, several_patterns_share_the_limits);
    tcase_add_test(tests, hostile_patterns_get_through_a_long_line);
    tcase_add_test(tests, random_patterns_agree_with_the_c_library);
}
