/* Turns a program's output into lines of plain text, in fixed memory. */
#include "follow/line_reader.h"

#include "base/maths.h"
#include "os/line_end.h"

#include <string.h>

static LinePiece text_of(LineReader *reader, const TextToken *token)
{
    if (token->kind == TEXT_ASCII)
        return (LinePiece){token->ascii, token->length, false};
    if (token->kind == TEXT_UNICODE)
        return (LinePiece){reader->character, glyph_encode(token->code, reader->character), false};
    return (LinePiece){token->kind == TEXT_CONTROL && token->code == '\t' ? "\t" : " ", 1, false};
}

/* Whether the token moves the cursor left, up, to an absolute position or to the saved position. */
static bool moves_back(const TextToken *token)
{
    return (token->kind == TEXT_CONTROL && token->code == '\b') ||
           (token->kind == TEXT_CSI && strchr("ADFGHfu", (int)token->code)) ||
           (token->kind == TEXT_ESCAPE && token->code == '8');
}

/* Returns whether `piece` was set. */
static bool take_token(LineReader *reader, const TextToken *token, LinePiece *piece)
{
    const char control = (char)(token->kind == TEXT_CONTROL ? token->code : ' ');
    const bool ends = is_line_end(reader->before, control);

    if (token->kind == TEXT_CSI || token->kind == TEXT_ESCAPE || !control || control == '\a')
        return false;
    reader->before = control;
    if (control != '\r' && control != '\n') {
        *piece = text_of(reader, token);
        return true;
    }
    reader->rewritten = control == '\r';
    *piece = (LinePiece){"", 0, true};
    return ends;
}

void line_reader_feed(LineReader *reader, const char *bytes, size_t length)
{
    reader->parser.line_ends_string = true;
    text_parser_feed(&reader->parser, bytes, length);
}

bool line_reader_next_piece(LineReader *reader, LinePiece *piece)
{
    for (TextToken token; text_parser_next(&reader->parser, &token);) {
        if (reader->moves_end_lines && moves_back(&token))
            token = (TextToken){.kind = TEXT_CONTROL, .code = '\r'};
        if (take_token(reader, &token, piece))
            return true;
    }
    return false;
}

const char *line_reader_next(LineReader *reader)
{
    for (LinePiece piece; line_reader_next_piece(reader, &piece);) {
        const size_t kept = smaller(piece.length, sizeof reader->text - 1 - reader->length);

        memcpy(reader->text + reader->length, piece.text, kept);
        reader->length += kept;
        if (piece.ends_line) {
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
