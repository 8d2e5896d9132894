/* Draws any character, using the most similar letter and accents that the font has. */
#include "raster/stencil.h"

#include "base/maths.h"
#include "picture/font.h"
#include "raster/cell_font.h"

#include <string.h>
#include <utf8proc.h>

enum { MOST_PARTS = 18 }; /* of a character's Unicode decomposition */
enum { ACCENT_LEFT = 2, HIRAGANA_TO_KATAKANA = U'ア' - U'あ' };

/* The characters of each string are drawn as its first. */
static const uint32_t *const lookalikes[] = {
    /* Greek and Cyrillic */
    U"AΑА", U"BΒВ", U"CС", U"EΕЕЄ", U"HΗН", U"IΙІ", U"JЈ", U"KΚК", U"MΜМ", U"NΝ", U"OΟО", U"PΡР",
    U"SЅ", U"TΤТ", U"XΧХ", U"YΥ¥", U"ZΖ", U"3З", U"ГΓҐ", U"ПΠ", U"ФΦ", U"ЬЪ", U"aаα", U"cс¢©",
    U"eе", U"iі", U"oоο", U"pрρ", U"xх", U"yу", U"ßβẞ", U"ÐĐ",
    /* Punctuation */
    U"'‘’ʼ′´", U"\"“”„″", U",‚、", U".。", U"-‐‒–—―−¬ー⎻⎼\u00ad", U"_⎽", U"/⁄∕╱", U"\\╲", U"|¦",
    U"<‹≤⟨❮〈", U">›≥⟩❯〉", U"[「【", U"]」】", U"=≡", U"~≈∼〜", U"S§", U"P¶", U"R®", U"?\ufffd",
    /* Symbols */
    U"·∙⋅・", U"●⬤◉⚫", U"○◦◯◌◎⚪", U"■◼⬛▮▬", U"□◻⬜▫☐", U"◆♦◇◊⬥", U"▲△", U"▼▽", U"◀◁◂◄\ue0b2",
    U"▶▷▸►\ue0b0", U"✦✧✨", U"★☆⭐🌟", U"*∗✱✳✴✶✸✹✺✻✼✽✿❀❁", U"❄❅❆", U"♥♡❤💖💙💚💛💜", U"✓✔✅√", U"×✕✖✗✘❌╳",
    U"←⇐⬅", U"→⇒➔➜➡", U"↑⇑⬆", U"↓⇓⬇",
    /* Small kana, and the marks of voiced ones */
    U"アァ", U"イィ", U"ウゥ", U"エェ", U"オォ", U"ツッ", U"ヤャ", U"ユュ", U"ヨョ",
    U"\u030b\u3099", U"\u030a\u309a"};

static uint32_t lookalike_of(uint32_t point)
{
    if (point >= U'ぁ' && point <= U'ゖ')
        point += HIRAGANA_TO_KATAKANA;
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        for (const uint32_t *like = lookalikes[i]; *like; like++)
            if (*like == point)
                return lookalikes[i][0];
    return point;
}

static bool draw_known(uint32_t point, Stencil *stencil)
{
    return cell_font_character(point, stencil) || cell_font_character(lookalike_of(point), stencil);
}

static bool draw_small_capital(uint32_t point, Stencil *stencil)
{
    /* The rows of a capital that keep its bars. */
    static const size_t kept[CELL_FONT_TAILS - CELL_FONT_SMALL] = {0, 1, 3, 4, 6, 8, 9};
    Stencil capital = {0};

    if (!draw_known((uint32_t)utf8proc_toupper((utf8proc_int32_t)point), &capital))
        return false;
    for (size_t y = CELL_FONT_SMALL; y < CELL_HEIGHT; y++) {
        const size_t row = y < CELL_FONT_TAILS ? CELL_FONT_CAPITALS + kept[y - CELL_FONT_SMALL] : y;

        memcpy(stencil->cover[y], capital.cover[row], CELL_WIDTH);
    }
    return true;
}

/* The Unicode category: L for a letter, P for punctuation, S for a symbol, Z for a space, etc. */
static char category_of(uint32_t point)
{
    return utf8proc_category_string((utf8proc_int32_t)point)[0];
}

/* A placeholder for a character that the font lacks, chosen by its category. */
static uint32_t placeholder_for(uint32_t point)
{
    const bool is_wide = glyph_width(point) == 2;

    switch (category_of(point)) {
    case 'L':
        return is_wide ? U'田' : U'□';
    case 'P':
        return U'·';
    case 'S':
        return is_wide ? U'●' : U'◆';
    case 'Z':
        return ' ';
    default:
        return U'□';
    }
}

static bool row_is_empty(const Stencil *stencil, size_t y)
{
    static const uint8_t empty[CELL_WIDTH];

    return memcmp(stencil->cover[y], empty, CELL_WIDTH) == 0;
}

/* The accent's top row. It leaves one empty row above the letter if there is room. */
static size_t row_for_accent(const Stencil *stencil)
{
    size_t top = ACCENT_HEIGHT + 1;

    while (top < CELL_FONT_SMALL && row_is_empty(stencil, top))
        top++;
    return top - ACCENT_HEIGHT - 1;
}

/* Accents come from the banner font. An accent that it lacks is left out. */
static void add_accent(uint32_t mark, Stencil *stencil)
{
    uint64_t rows[ACCENT_HEIGHT];
    const AccentPlace place = font_accent(lookalike_of(mark), rows);
    const size_t top = place == ACCENT_ABOVE ? row_for_accent(stencil) : CELL_FONT_TAILS;

    for (size_t y = 0; place != ACCENT_MISSING && y < ACCENT_HEIGHT; y++)
        for (size_t x = 0; x < FONT_WIDTH; x++)
            if (rows[y] >> x & 1)
                stencil->cover[top + y][ACCENT_LEFT + x] = COVER_FULL;
}

/* Draws é as e with an accent, and ｱ, ² or 𝐀 as the plain character. */
static bool draw_from_parts(uint32_t point, Stencil *stencil)
{
    utf8proc_int32_t parts[MOST_PARTS] = {0};
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        (utf8proc_int32_t)point, parts, MOST_PARTS, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    const uint32_t base = count > 1 && parts[0] == 'i' ? U'ı' : (uint32_t)parts[0];
    const bool is_only_marks = base == ' ' && category_of(point) == 'L';

    if (is_only_marks || (!draw_known(base, stencil) && !draw_small_capital(base, stencil))) {
        cell_font_character(placeholder_for(point), stencil);
        return category_of(point) == 'Z';
    }
    for (utf8proc_ssize_t i = 1; i < count && i < MOST_PARTS; i++)
        add_accent((uint32_t)parts[i], stencil);
    return true;
}

/* Strokes grow to the left, but leave a gap of one pixel open. */
static void embolden(Stencil *stencil)
{
    for (size_t y = 0; y < CELL_HEIGHT; y++) {
        uint8_t *row = stencil->cover[y];

        for (size_t x = 0; x + 1 < CELL_WIDTH; x++)
            if (x == 0 || row[x] || !row[x - 1])
                row[x] = (uint8_t)max_int(row[x], row[x + 1]);
    }
}

bool letter_stencil(Glyph glyph, bool bold, Stencil *stencil)
{
    const uint32_t base = glyph_point(glyph, 0);
    const bool is_in_font = draw_known(base == 'i' && glyph != base ? U'ı' : base, stencil) ||
                            draw_from_parts(base, stencil);

    for (size_t i = 1; i < GLYPH_POINTS && glyph_point(glyph, i); i++)
        add_accent(glyph_point(glyph, i), stencil);
    if (bold && (base < 0x80 || category_of(base) != 'S')) /* a disc would turn oval */
        embolden(stencil);
    return is_in_font;
}
