/* The bitmaps of the font's characters and accents, and the code that combines them into
 * letters. */
#include "picture/font.h"

#include "base/glyph.h"
#include "base/maths.h"

#include <utf8proc.h>

enum {
    SPACE_WIDTH = 2,
    MAX_PARTS = 4, /* in the decomposition of one character; ½ has three */
    MARGIN = 4,    /* spare pixels to the left of a letter, for a wider accent */
};

enum { PER_STRIP = 12, PITCH = FONT_WIDTH + 2, STRIPS = 8 };
enum { OTHERS_PER_STRIP = 9, OTHER_PITCH = 9 };

/* The printable ASCII characters, in order, starting with the space. */
static const char strips[STRIPS][FONT_HEIGHT][PER_STRIP * PITCH] = {
    {
        "         #     # #    # #     #    ##  #   ##      #       #    #       #         ",
        "         #     # #    # #    ####  ##  #  #  #     #      #      #    # # #    #  ",
        "         #     # #   #####  # #       #   #  #     #     #        #    ###     #  ",
        "         #            # #    ###     #     ##            #        #   # # #  #####",
        "         #           #####    # #   #     # # #          #        #     #      #  ",
        "                      # #   ####   #  ##  #  #           #        #            #  ",
        "         #            # #     #    #  ##   ## #           #      #                ",
        "                                                           #    #                 ",
        "                                                                                  ",
    },
    {
        "                        #    ###     #     ###    ###      #   #####   ###   #####",
        "                        #   #   #   ##    #   #  #   #    ##   #      #   #      #",
        "                       #    #   #  # #        #      #   # #   ####   #         # ",
        "       ####            #    #   #    #      ##     ##   #  #       #  ####      # ",
        "                       #    #   #    #     #         #  #####      #  #   #    #  ",
        "                      #     #   #    #    #      #   #     #   #   #  #   #    #  ",
        "  #             #     #      ###   #####  #####   ###      #    ###    ###     #  ",
        "  #                                                                               ",
        " #                                                                                ",
    },
    {
        " ###    ###                                       ###    ###    ###   ####    ### ",
        "#   #  #   #                   #           #     #   #  #   #  #   #  #   #  #   #",
        "#   #  #   #    #      #      #    ####     #        #  # ###  #   #  #   #  #    ",
        " ###    ####                 #               #     ##   # # #  #####  ####   #    ",
        "#   #      #    #             #    ####     #      #    # # #  #   #  #   #  #    ",
        "#   #  #   #                   #           #            # ##   #   #  #   #  #   #",
        " ###    ###            #                           #    #      #   #  ####    ### ",
        "                       #                                 ####                     ",
        "                      #                                                           ",
    },
    {
        "####   #####  #####   ###   #   #   ###       #  #   #  #      #   #  #   #   ### ",
        "#   #  #      #      #   #  #   #    #        #  #  #   #      ## ##  ##  #  #   #",
        "#   #  #      #      #      #   #    #        #  # #    #      # # #  ##  #  #   #",
        "#   #  ####   ####   #  ##  #####    #        #  ##     #      # # #  # # #  #   #",
        "#   #  #      #      #   #  #   #    #    #   #  # #    #      #   #  #  ##  #   #",
        "#   #  #      #      #   #  #   #    #    #   #  #  #   #      #   #  #  ##  #   #",
        "####   #####  #       ####  #   #   ###    ###   #   #  #####  #   #  #   #   ### ",
        "                                                                                  ",
        "                                                                                  ",
    },
    {
        "####    ###   ####    ###   #####  #   #  #   #  #   #  #   #  #   #  #####   ### ",
        "#   #  #   #  #   #  #   #    #    #   #  #   #  #   #  #   #  #   #      #   #   ",
        "#   #  #   #  #   #  #        #    #   #  #   #  #   #   # #    # #      #    #   ",
        "####   #   #  ####    ###     #    #   #  #   #  # # #    #      #      #     #   ",
        "#      #   #  #  #       #    #    #   #   # #   # # #   # #     #     #      #   ",
        "#      # # #  #   #  #   #    #    #   #   # #   ## ##  #   #    #    #       #   ",
        "#       ###   #   #   ###     #     ###     #    #   #  #   #    #    #####   #   ",
        "          ##                                                                  ### ",
        "                                                                                  ",
    },
    {
        " #      ###     #            #            #                #            ##        ",
        " #        #    # #            #           #                #           #          ",
        "  #       #   #   #                 ##    ###     ###    ###    ##    ####    ### ",
        "  #       #                           #   #  #   #      #  #   #  #    #     #  # ",
        "  #       #                         ###   #  #   #      #  #   ####    #     #  # ",
        "   #      #                        #  #   #  #   #      #  #   #       #     #  # ",
        "   #      #                         ###   ###     ###    ###    ###    #      ### ",
        "        ###          #####                                                      # ",
        "                                                                              ##  ",
    },
    {
        "#        #      #    #       #                                                    ",
        "#                    #       #                                                    ",
        "###      #      #    #  #    #     ####   ###     ##    ###     ###   # ##    ### ",
        "#  #     #      #    # #     #     # # #  #  #   #  #   #  #   #  #   ##     #    ",
        "#  #     #      #    ##      #     # # #  #  #   #  #   #  #   #  #   #       ##  ",
        "#  #     #      #    # #     #     # # #  #  #   #  #   #  #   #  #   #         # ",
        "#  #     #      #    #  #     #    # # #  #  #    ##    ###     ###   #      ###  ",
        "                #                                       #         #               ",
        "              ##                                        #         #               ",
    },
    {
        "                                                    ##    #    ##          ",
        " #                                                 #      #      #         ",
        "####   #  #   #   #  #   #  #   #  #  #   ####     #      #      #     #   ",
        " #     #  #   #   #  #   #   # #   #  #      #   ##       #       ##  # # #",
        " #     #  #    # #   # # #    #    #  #     #      #      #      #       # ",
        " #     #  #    # #   # # #   # #   #  #    #       #      #      #         ",
        "  ##    ###     #     # #   #   #   ###   ####     #      #      #         ",
        "                                      #             ##    #    ##          ",
        "                                    ##                                     ",
    },
};

/* The other characters, in the order in which other_strips has them. */
static const uint32_t others[] = U"ÆæŒœßẞØøŁłĐđðÞþĦħŦŧŊŋıĸμ¡¿«»°·×÷±¬¦§¶©®¤¢£¥€";
static const char other_strips[][FONT_HEIGHT][OTHERS_PER_STRIP * OTHER_PITCH + 1] = {
    {
        " ######            ######            ##       ####      ### #            #       ",
        "#  #              #  #              #  #     #   #     #   #             #       ",
        "#  #      ## ##   #  #      ## ##   #  #     #  #      #  ##    ####     # #     ",
        "######      #  #  #  ###   #  #  #  # #      # ##      # # #   #  ##     ##      ",
        "#  #      ######  #  #     #  ####  #  #     #   #     ##  #   # # #    ##       ",
        "#  #     #  #     #  #     #  #     #  #     #   #     #   #   ##  #     #       ",
        "#  ####   ## ###   ######   ## ###  # #      # ##     # ###    ####      ####    ",
        "                                    #                                            ",
        "                                                                                 ",
    },
    {
        " #        ####       #      # #     #        #         #   #    #       #####    ",
        " #        #   #    ####      #      ####     #        #######  ####       #      ",
        " ##       #   #      #      # #     #   #    ###       #   #    #         #      ",
        " #       ###  #    ###        #     #   #    #  #      #####    ###      ###     ",
        "##        #   #   #  #      ###     #   #    #  #      #   #    #  #      #      ",
        " #        #   #   #  #     #  #     ####     #  #      #   #    #  #      #      ",
        " #        ####     ###      ##      #        ###       #   #    #  #      #      ",
        "                                             #                                   ",
        "                                             #                                   ",
    },
    {
        "         #   #                                                                   ",
        " #       ##  #                                                                   ",
        "####     ##  #    ###      #        #  #     #  #     #          #       #  #    ",
        " #       # # #    #  #     #        # #      #  #                       #  #     ",
        "###      #  ##    #  #     #        ##       #  #     #          #       #  #    ",
        " #       #  ##    #  #     #        # #      #  #     #         ##               ",
        "  ##     #   #    #  #     #        #  #     ####     #        #                 ",
        "             #       #                       #        #        #   #             ",
        "           ##      ##                        #        #         ###              ",
    },
    {
        "          #                                    #               #         ###     ",
        "         # #               #   #      #        #               #        #        ",
        "#  #      #                 # #              #####             #         ##      ",
        " #  #             #          #      #####      #      ####              #  #     ",
        "#  #                        # #                #         #               ##      ",
        "                           #   #      #                  #     #           #     ",
        "                                             #####             #        ###      ",
        "                                                               #                 ",
        "                                                                                 ",
    },
    {
        " ####     #####    #####                       ##     #   #      ###    ",
        "### #    #     #  #     #  #   #      #       #  #     # #      #       ",
        "### #    #  ## #  # ### #   ###      ###      #         #      ####     ",
        " ## #    # #   #  # ##  #   # #     # #      ###      #####     #       ",
        "  # #    #  ## #  # # # #   ###     # #       #         #      ####     ",
        "  # #    #     #  #     #  #   #    # #       #       #####     #       ",
        "  # #     #####    #####             ###     #####      #        ###    ",
        "                                      #                                 ",
        "                                                                        ",
    },
};

static const struct {
    uint32_t mark;
    AccentPlace place;
    char rows[ACCENT_HEIGHT][FONT_WIDTH + 1];
} accents[] = {
    {0x300, ACCENT_ABOVE, {" #   ", "  #  "}}, /* grave */
    {0x301, ACCENT_ABOVE, {"   # ", "  #  "}}, /* acute */
    {0x302, ACCENT_ABOVE, {"  #  ", " # # "}}, /* circumflex */
    {0x303, ACCENT_ABOVE, {" ## #", "#  # "}}, /* tilde */
    {0x304, ACCENT_ABOVE, {"     ", " ### "}}, /* macron */
    {0x306, ACCENT_ABOVE, {"#   #", " ### "}}, /* breve */
    {0x307, ACCENT_ABOVE, {"     ", "  #  "}}, /* dot */
    {0x308, ACCENT_ABOVE, {"     ", " # # "}}, /* diaeresis */
    {0x309, ACCENT_ABOVE, {" ### ", "   # "}}, /* hook */
    {0x30a, ACCENT_ABOVE, {" ### ", " ### "}}, /* ring */
    {0x30b, ACCENT_ABOVE, {" #  #", "#  # "}}, /* double acute */
    {0x30c, ACCENT_ABOVE, {" # # ", "  #  "}}, /* caron */
    {0x323, ACCENT_BELOW, {"     ", "  #  "}}, /* dot */
    {0x326, ACCENT_BELOW, {"  #  ", " #   "}}, /* comma */
    {0x327, ACCENT_BELOW, {"  #  ", " ##  "}}, /* cedilla */
    {0x328, ACCENT_BELOW, {"   # ", "   ##"}}, /* ogonek */
};

/* Pairs of characters: the first of each pair is drawn as the second. */
static const uint32_t substitutes[] = U"ÐĐ‘'’'ʼ'“\"”\"„\"‐-–-—-−-\u00ad-⁄/•·";

static uint64_t bits_of(const char *pixels, size_t width)
{
    uint64_t bits = 0;

    for (size_t x = 0; x < width; x++)
        bits |= (uint64_t)(pixels[x] == '#') << x;
    return bits;
}

/* Gets the pixels of a character. Returns false if the font lacks the character. */
static bool font_character(uint32_t point, uint64_t rows[FONT_HEIGHT])
{
    for (size_t i = 0; substitutes[i]; i += 2)
        if (substitutes[i] == point)
            point = substitutes[i + 1];
    if (point >= ' ' && point <= '~') {
        const size_t i = point - ' ';

        for (size_t y = 0; y < FONT_HEIGHT; y++)
            rows[y] = bits_of(&strips[i / PER_STRIP][y][i % PER_STRIP * PITCH], FONT_WIDTH);
        return true;
    }

    size_t i = 0;

    while (others[i] && others[i] != point)
        i++;
    for (size_t y = 0; others[i] && y < FONT_HEIGHT; y++)
        rows[y] =
            bits_of(&other_strips[i / OTHERS_PER_STRIP][y][i % OTHERS_PER_STRIP * OTHER_PITCH],
                    OTHER_PITCH);
    return others[i] != 0;
}

AccentPlace font_accent(uint32_t mark, uint64_t rows[ACCENT_HEIGHT])
{
    for (size_t i = 0; i < COUNT_OF(accents); i++) {
        if (accents[i].mark != mark)
            continue;
        for (size_t y = 0; y < ACCENT_HEIGHT; y++)
            rows[y] = bits_of(accents[i].rows[y], FONT_WIDTH);
        return accents[i].place;
    }
    return ACCENT_MISSING;
}

/* Returns a mask of the columns in which any row has a pixel. */
static uint64_t inked_columns(const uint64_t *rows, size_t count)
{
    uint64_t columns = 0;

    for (size_t y = 0; y < count; y++)
        columns |= rows[y];
    return columns;
}

static size_t first_bit(uint64_t bits)
{
    return bits ? (size_t)__builtin_ctzll(bits) : 0;
}

static size_t bit_length(uint64_t bits)
{
    return bits ? 64 - (size_t)__builtin_clzll(bits) : 0;
}

static void find_top_and_bottom(LargeLetter *letter)
{
    letter->top = LETTER_BASELINE;
    letter->bottom = 0;
    for (size_t y = 0; y < LETTER_ROWS; y++) {
        if (letter->rows[y]) {
            letter->top = smaller(letter->top, y);
            letter->bottom = y + 1;
        }
    }
}

static void add_character(LargeLetter *letter, uint32_t point)
{
    uint64_t rows[FONT_HEIGHT] = {0};

    letter->is_missing |= !font_character(point, rows);

    const uint64_t columns = inked_columns(rows, FONT_HEIGHT);
    const bool is_digit = point >= '0' && point <= '9';
    const size_t left = is_digit ? 0 : first_bit(columns);
    const size_t start = letter->width + (letter->width > 0);

    for (size_t y = 0; y < FONT_HEIGHT; y++)
        letter->rows[LETTER_CAPITALS + y] |= rows[y] >> left << (MARGIN + start);
    letter->width = start + (is_digit  ? FONT_WIDTH
                             : columns ? bit_length(columns) - left
                                       : SPACE_WIDTH);
    find_top_and_bottom(letter);
}

/* Doubles the middle column of an accent, so that it can be centred on a letter of even width. */
static uint64_t widen(uint64_t row)
{
    enum { MIDDLE = FONT_WIDTH / 2 };

    return (row & ((2U << MIDDLE) - 1)) | row >> MIDDLE << (MIDDLE + 1);
}

static void add_accent(LargeLetter *letter, uint32_t base, uint32_t mark)
{
    enum { SMALL_LETTERS = LETTER_BASELINE - FONT_SMALL_HEIGHT };
    uint64_t rows[ACCENT_HEIGHT];
    const AccentPlace place = font_accent(mark, rows);

    if (place == ACCENT_ABOVE && (base == 'i' || base == 'j')) {
        letter->rows[LETTER_CAPITALS] = 0; /* remove the dot */
        find_top_and_bottom(letter);
    }

    const size_t above = smaller(letter->top, SMALL_LETTERS);
    const size_t below = larger(letter->bottom, LETTER_BASELINE);

    if (place == ACCENT_MISSING ||
        (place == ACCENT_ABOVE ? above <= ACCENT_HEIGHT : below + ACCENT_HEIGHT > LETTER_ROWS)) {
        letter->is_missing = true;
        return;
    }

    const size_t top = place == ACCENT_ABOVE ? above - ACCENT_HEIGHT - 1 : below;
    const size_t left = MARGIN + (letter->width - 1) / 2 - FONT_WIDTH / 2;

    for (size_t y = 0; y < ACCENT_HEIGHT; y++)
        letter->rows[top + y] |= (letter->width % 2 ? rows[y] : widen(rows[y])) << left;
    find_top_and_bottom(letter);
}

/* Removes the left margin, except for any part that an accent occupies. */
static void trim(LargeLetter *letter)
{
    const uint64_t columns = inked_columns(letter->rows, LETTER_ROWS);
    const size_t left = columns ? smaller(first_bit(columns), MARGIN) : MARGIN;

    letter->width = larger(bit_length(columns), MARGIN + letter->width) - left;
    for (size_t y = 0; y < LETTER_ROWS; y++)
        letter->rows[y] >>= left;
}

/* Invalid UTF-8 is read as U+FFFD. */
static uint32_t read_point(const char **text)
{
    int32_t point = 0;

    *text += glyph_decode(*text, &point);
    return point < 0 ? GLYPH_REPLACEMENT : (uint32_t)point;
}

static bool starts_with_mark(const char *text)
{
    return *text && glyph_role(read_point(&text)) == GLYPH_MARK;
}

/* Splits a character into base characters and marks. Returns the number of parts, which may exceed
 * MAX_PARTS. ASCII skips utf8proc, so that its tables need not be paged in. */
static utf8proc_ssize_t decompose(uint32_t point, utf8proc_int32_t parts[static MAX_PARTS])
{
    parts[0] = (utf8proc_int32_t)point;
    if (point < 0x80)
        return 1;
    return utf8proc_decompose_char(parts[0], parts, MAX_PARTS, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
                                   NULL);
}

LargeLetter font_next_letter(const char **text)
{
    LargeLetter letter = {0};
    uint32_t base = 0;

    do {
        utf8proc_int32_t parts[MAX_PARTS];
        const utf8proc_ssize_t count = decompose(read_point(text), parts);

        if (count < 1 || count > MAX_PARTS)
            add_character(&letter, GLYPH_REPLACEMENT);
        for (utf8proc_ssize_t i = 0; count <= MAX_PARTS && i < count; i++) {
            const uint32_t part = (uint32_t)parts[i];

            if (letter.width > 0 && glyph_role(part) == GLYPH_MARK) {
                add_accent(&letter, base, part);
            } else {
                base = part;
                add_character(&letter, base);
            }
        }
    } while (!letter.is_missing && starts_with_mark(*text));
    trim(&letter);
    return letter;
}
