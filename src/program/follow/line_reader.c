/* Turns a program's output into lines of plain text, in fixed memory. */
#include "follow/line_reader.h"

#include "base/glyph.h"
#include "base/maths.h"
#include "os/line_end.h"

#include <string.h>

static void add_text(LineReader *reader, const char *text, size_t length)
{
    const size_t kept = smaller(length, sizeof reader->text - 1 - reader->length);

    memcpy(reader->text + reader->length, text, kept);
    reader->length += kept;
}

static void add_token(LineReader *reader, const TextToken *token)
{
    char bytes[GLYPH_MAX_BYTES];

    if (token->kind == TEXT_ASCII)
        add_text(reader, token->ascii, token->length);
    else if (token->kind == TEXT_UNICODE)
        add_text(reader, bytes, glyph_encode(token->code, bytes));
    else
        add_text(reader, token->kind == TEXT_CONTROL && token->code == '\t' ? "\t" : " ", 1);
}

/* To the left, up, to a given place, or to the one that was saved. */
static bool moves_back(const TextToken *token)
{
    return (token->kind == TEXT_CONTROL && token->code == '\b') ||
           (token->kind == TEXT_CSI && strchr("ADFGHfu", (int)token->code)) ||
           (token->kind == TEXT_ESCAPE && token->code == '8');
}

/* Returns whether the token ends a line. */
static bool take_token(LineReader *reader, const TextToken *token)
{
    const char control = (char)(token->kind == TEXT_CONTROL ? token->code : ' ');
    const bool ends = is_line_end(reader->before, control);

    if (token->kind == TEXT_CSI || token->kind == TEXT_ESCAPE || !control || control == '\a')
        return false;
    if (control == '\r' || control == '\n')
        reader->rewritten = control == '\r';
    else
        add_token(reader, token);
    reader->before = control;
    return ends;
}

void line_reader_feed(LineReader *reader, const char *bytes, size_t length)
{
    reader->parser.line_ends_string = true;
    text_parser_feed(&reader->parser, bytes, length);
}

const char *line_reader_next(LineReader *reader)
{
    TextToken token;

    while (text_parser_next(&reader->parser, &token)) {
        if (reader->moves_end_lines && moves_back(&token))
            token = (TextToken){.kind = TEXT_CONTROL, .code = '\r'};
        if (take_token(reader, &token)) {
            reader->text[reader->length] = '\0';
            reader->length = 0;
            return reader->text;
        }
    }
    return NULL;
}

const char *line_reader_unfinished(LineReader *reader)
{
    reader->text[reader->length] = '\0';
    return reader->text;
}
