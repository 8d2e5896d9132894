/* The recursive-descent parser for formulas, and its error messages. */
#include "formula/formula.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "formula/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Expands to the two arguments that "%.*s" needs to print a token. */
#define QUOTED(token) min_int((token)->spelling_length, 40), (token)->spelling

typedef enum { RANK_COMPARISON, RANK_SUM, RANK_PRODUCT, RANK_POWER } OperatorRank;

typedef struct {
    const char *sign;
    TermKind kind;
    OperatorRank rank;
} FormulaOperator;

static const FormulaOperator operators[] = {
    {"<", TERM_LESS, RANK_COMPARISON},
    {"<=", TERM_AT_MOST, RANK_COMPARISON},
    {">", TERM_GREATER, RANK_COMPARISON},
    {">=", TERM_AT_LEAST, RANK_COMPARISON},
    {"==", TERM_EQUAL, RANK_COMPARISON},
    {"!=", TERM_UNEQUAL, RANK_COMPARISON},
    {"+", TERM_ADD, RANK_SUM},
    {"-", TERM_SUBTRACT, RANK_SUM},
    {"*", TERM_MULTIPLY, RANK_PRODUCT},
    {"/", TERM_DIVIDE, RANK_PRODUCT},
    {"%", TERM_MODULO, RANK_PRODUCT},
    {"^", TERM_POWER, RANK_POWER},
};

/* A text that is being parsed: the formula itself, or the expansion of a name in it. */
typedef struct FormulaText {
    const char *text;
    size_t length;
    FormulaToken token, previous;
    const FormulaName *name;
    struct FormulaText *outer; /* the text that uses the name, which is its `previous` token */
} FormulaText;

/* After an error, every further token is FORMULA_END and no term is added. The recursion therefore
 * unwinds without checking for errors. */
typedef struct {
    const FormulaSource *source;
    FormulaText *in;
    size_t written, depth; /* checked against FORMULA_MAX_TERMS and FORMULA_MAX_DEPTH */
    bool failed;
    size_t error_offset;
    Error *error;
    Error cycle; /* lists the names in a cycle; kept here to keep the recursion's frames small */
    TermList list;
} FormulaParser;

static TermId read_expression(FormulaParser *parser, OperatorRank least);

PRINTF_LIKE(3) static TermId fail(FormulaParser *parser, size_t at, const char *format, ...)
{
    va_list arguments;

    if (parser->failed)
        return 0;
    va_start(arguments, format);
    vsnprintf(parser->error->message, sizeof parser->error->message, format, arguments);
    va_end(arguments);
    if (parser->in->name)
        error_place(parser->error, "in '%s'", parser->in->name->name);
    error_set(parser->error, "%s", parser->error->message);
    parser->failed = true;
    parser->error_offset = at;
    for (FormulaText *text = parser->in; text; text = text->outer) {
        text->token = formula_token("", 0, 0);
        if (text->outer)
            parser->error_offset = text->outer->previous.start;
    }
    return 0;
}

static void advance(FormulaParser *parser)
{
    FormulaText *in = parser->in;

    in->previous = in->token;
    if (!parser->failed)
        in->token = formula_token(in->text, in->length, in->token.start + in->token.length);
}

static bool accept_sign(FormulaParser *parser, const char *sign)
{
    if (!formula_token_is(&parser->in->token, sign))
        return false;
    advance(parser);
    return true;
}

/* Counts the token just read towards FORMULA_MAX_TERMS. This limit also bounds the recursion. */
static void count_term(FormulaParser *parser)
{
    if (++parser->written > FORMULA_MAX_TERMS)
        fail(parser, parser->in->previous.start,
             "a formula can have at most %d numbers, names and operations; shorten it",
             FORMULA_MAX_TERMS);
}

static void descend(FormulaParser *parser)
{
    if (++parser->depth > FORMULA_MAX_DEPTH)
        fail(parser, parser->in->previous.start,
             "brackets, functions and names can nest at most %d deep; simplify the formula",
             FORMULA_MAX_DEPTH);
}

static TermId add_term(FormulaParser *parser, Term term)
{
    return parser->failed ? 0 : terms_add(&parser->list, term);
}

static TermId add_number(FormulaParser *parser, double number)
{
    return add_term(parser, (Term){.kind = TERM_NUMBER, .number = number});
}

static TermId add_operation(FormulaParser *parser, TermKind kind, TermId a, TermId b)
{
    return add_term(parser, (Term){.kind = kind, .operands = {a, b}});
}

static const FormulaOperator *operator_of(const FormulaToken *token)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (formula_token_is(token, operators[i].sign))
            return &operators[i];
    return NULL;
}

/* Whether the next token looks like a decimal comma, as in 0,5. */
static bool at_decimal_comma(const FormulaText *in)
{
    const size_t after = in->token.start + 1;

    return formula_token_is(&in->token, ",") && in->previous.kind == FORMULA_NUMBER &&
           after < in->length && is_digit(in->text[after]);
}

static TermId fail_unknown(FormulaParser *parser, const FormulaToken *token)
{
    const FormulaText *in = parser->in;
    const char *advice = formula_advice(token);
    const size_t end = token->start + token->length;

    if (token->kind == FORMULA_NAME
            ? end < in->length && in->text[end] == '.'
            : formula_token_is(token, ".") && in->previous.kind == FORMULA_NAME)
        return fail(parser, token->start,
                    "a name cannot contain '.': a formula cannot read other particles or sections; "
                    "to share a formula between sections, put it in a [param]");
    if (advice)
        return fail(parser, token->start, "'%.*s' is not supported in formulas; %s", QUOTED(token),
                    advice);
    if (token->kind == FORMULA_SIGN)
        return fail(parser, token->start, "'%.*s' has no meaning in a formula; remove it",
                    QUOTED(token));

    const char *nearest = formula_nearest_name(token, parser->source);

    if (nearest)
        return fail(parser, token->start, "unknown name '%.*s'; did you mean '%s'?", QUOTED(token),
                    nearest);
    return fail(parser, token->start,
                "unknown name '%.*s'; see FORMULAS in man cinders-scene, or add a [param]",
                QUOTED(token));
}

static TermId fail_for_value(FormulaParser *parser)
{
    const FormulaToken *token = &parser->in->token;
    const FormulaToken *previous = &parser->in->previous;

    if (token->kind != FORMULA_END && !operator_of(token) && !formula_token_is(token, ")") &&
        !formula_token_is(token, ","))
        return fail_unknown(parser, token);
    if (token->kind != FORMULA_END)
        return fail(parser, token->start,
                    "a value is missing before '%.*s'; write a number or a name", QUOTED(token));
    if (previous->kind != FORMULA_END)
        return fail(parser, previous->start,
                    "a value is missing after '%.*s'; write a number or a name", QUOTED(previous));
    return fail(parser, 0, "the formula is empty; write one, such as {sin(t)}");
}

/* Reports an unexpected token after a complete value. */
static void fail_for_operator(FormulaParser *parser)
{
    const FormulaToken *token = &parser->in->token;
    const bool has_advice = formula_advice(token) && !formula_name(token, parser->source);

    if (at_decimal_comma(parser->in))
        fail(parser, token->start,
             "a comma cannot be the decimal separator; write decimals with a point, as in 0.5");
    else if (formula_token_is(token, ","))
        fail(parser, token->start,
             "a formula gives only one number; for two numbers, write two formulas: {a}, {b}");
    else if (formula_token_is(token, ")"))
        fail(parser, token->start, "this ')' has no '(' before it; add a '(', or remove the ')'");
    else if (has_advice || (token->kind == FORMULA_SIGN && !formula_token_is(token, "(")))
        fail_unknown(parser, token);
    else
        fail(parser, token->start, "an operator is missing before '%.*s'; write * to multiply",
             QUOTED(token));
}

static void close_bracket(FormulaParser *parser, size_t opened_at)
{
    parser->depth--;
    if (parser->in->token.kind == FORMULA_END)
        fail(parser, opened_at, "this '(' is never closed; add a ')'");
    else if (!accept_sign(parser, ")"))
        fail_for_operator(parser);
}

static TermId read_call(FormulaParser *parser, const FormulaWord *function)
{
    const size_t name_at = parser->in->previous.start;
    const size_t opened_at = parser->in->token.start;
    const size_t most = term_operand_count(function->kind);
    const size_t least =
        function->kind == TERM_NOISE || term_reads_bands(function->kind) ? 1 : most;
    Term term = {.kind = function->kind};
    size_t count = 0;
    bool decimal_comma = false;

    if (!accept_sign(parser, "("))
        return fail(parser, name_at, "'%s' is a function and needs brackets; write %s(%s)",
                    function->name, function->name, function->arguments);
    descend(parser);
    for (bool more = !formula_token_is(&parser->in->token, ")"); more; count++) {
        term.operands[smaller(count, most - 1)] = read_expression(parser, RANK_COMPARISON);
        decimal_comma |= at_decimal_comma(parser->in);
        more = accept_sign(parser, ",");
    }
    close_bracket(parser, opened_at);
    if (count < least || count > most)
        return fail(parser, name_at, "'%s' takes %s%zu argument%s, not %zu; write %s(%s)%s",
                    function->name, least < most ? "1 to " : "", most, most > 1 ? "s" : "", count,
                    function->name, function->arguments,
                    decimal_comma && count > most ? ", and write decimals with a point, as in 0.5"
                                                  : "");
    /* Omitted arguments default to 0, and that 0 counts as one term. */
    if (count < most)
        count_term(parser);
    for (; count < most; count++)
        term.operands[count] = add_number(parser, 0);
    return add_term(parser, term);
}

static TermId read_text(FormulaParser *parser, FormulaText *text)
{
    parser->in = text;
    text->token = formula_token("", 0, 0);
    advance(parser);

    const TermId result = read_expression(parser, RANK_COMPARISON);

    if (text->token.kind != FORMULA_END)
        fail_for_operator(parser);
    parser->in = text->outer;
    return result;
}

/* If the name `first` is being expanded, writes the chain of names from it to the innermost, as "a
 * -> b -> ". Otherwise returns false. */
static bool list_names(const FormulaText *text, const FormulaName *first, Error *chain)
{
    if (!text->name || (text->name != first && !list_names(text->outer, first, chain)))
        return false;
    error_set(chain, "%s%s -> ", chain->message, text->name->name);
    return true;
}

/* Expands a name. Its text is written as in a scene file: 0.3, 30% or {...}. */
static TermId read_named_text(FormulaParser *parser, const FormulaName *name)
{
    FormulaText text = {.text = name->text + strspn(name->text, " \t"), .name = name};

    if (list_names(parser->in, name, &parser->cycle))
        return fail(parser, parser->in->previous.start,
                    "'%s' depends on itself: %s%s; break the cycle", name->name,
                    parser->cycle.message, name->name);
    text.outer = parser->in;
    text.length = strlen(text.text);
    while (text.length && strchr(" \t", text.text[text.length - 1]))
        text.length--;

    const bool is_percentage = text.length > 1 && text.text[text.length - 1] == '%';

    text.length -= is_percentage;
    if (text.length > 1 && text.text[0] == '{' && text.text[text.length - 1] == '}') {
        text.text++;
        text.length -= 2;
    }
    descend(parser);

    const TermId value = read_text(parser, &text);

    parser->depth--;
    if (!is_percentage)
        return value;
    count_term(parser);
    return add_operation(parser, TERM_DIVIDE, value, add_number(parser, 100));
}

/* Not inlined, because its locals would then use stack at each level of a recursion such as
 * ----x. */
__attribute__((noinline)) static TermId read_name(FormulaParser *parser)
{
    const FormulaToken *token = &parser->in->previous;
    const FormulaName *name = formula_name(token, parser->source);
    const FormulaWord *word = name && !formula_is_reserved(token) ? NULL : formula_word(token);

    if (word && word->arguments)
        return read_call(parser, word);
    if (word && word->kind == TERM_VARIABLE)
        return add_term(parser, (Term){.kind = word->kind, .index = (size_t)word->value});
    if (word)
        return add_term(parser, (Term){.kind = word->kind, .number = word->value});
    if (!name)
        return fail_unknown(parser, token);
    if (name->text)
        return read_named_text(parser, name);
    return add_term(parser, (Term){.kind = TERM_INPUT, .index = name->input});
}

static TermId read_value(FormulaParser *parser)
{
    const FormulaToken *taken = &parser->in->previous;
    const FormulaTokenKind kind = parser->in->token.kind;

    if (accept_sign(parser, "(")) {
        const size_t opened_at = taken->start;

        descend(parser);

        const TermId value = read_expression(parser, RANK_COMPARISON);

        close_bracket(parser, opened_at);
        return value;
    }
    if (accept_sign(parser, "-") || accept_sign(parser, "+")) {
        const bool is_minus = formula_token_is(taken, "-");

        count_term(parser);

        const TermId value = read_expression(parser, RANK_POWER);

        return is_minus ? add_operation(parser, TERM_NEGATE, value, 0) : value;
    }
    if (kind != FORMULA_NAME && kind != FORMULA_NUMBER)
        return fail_for_value(parser);
    advance(parser);
    count_term(parser);
    if (kind == FORMULA_NAME)
        return read_name(parser);
    if (isinf(taken->number))
        return fail(parser, taken->start, "the number '%.*s' is too large", QUOTED(taken));
    return add_number(parser, taken->number);
}

/* Whether the operator just read is a '%' that was meant as a percent sign, as in `30% * x`. `30% -
 * x` could be parsed as a remainder, but is almost certainly not meant as one. */
static bool is_percent_sign(const FormulaText *in, bool left_is_number)
{
    const FormulaToken *next = &in->token;
    const bool is_sign = formula_token_is(next, "-") || formula_token_is(next, "+");
    const size_t at = in->previous.start;

    if (!formula_token_is(&in->previous, "%"))
        return false;
    if (is_sign)
        return in->text[at - 1] != ' ' && (next->start > at + 1 || left_is_number);
    return next->kind == FORMULA_END || operator_of(next) || formula_token_is(next, ")") ||
           formula_token_is(next, ",");
}

/* Parses an expression whose operators have the rank `least` or higher (precedence climbing). Only
 * ^ is right-associative. */
static TermId read_expression(FormulaParser *parser, OperatorRank least)
{
    TermId left = read_value(parser);

    for (bool compared = false;;) {
        const FormulaOperator *next = operator_of(&parser->in->token);

        if (!next || next->rank < least)
            return left;
        if (compared)
            return fail(parser, parser->in->token.start,
                        "comparisons do not chain; for a < b < c, write (a < b) * (b < c)");
        compared = next->rank == RANK_COMPARISON;

        const bool left_is_number = parser->in->previous.kind == FORMULA_NUMBER;

        advance(parser);
        if (is_percent_sign(parser->in, left_is_number))
            return fail(parser, parser->in->previous.start,
                        "in a formula, '%%' is the remainder operator and not a percent sign; "
                        "write 0.3 for 30%%, and if the percentage comes from a parameter, "
                        "write the parameter's name without its $");
        count_term(parser);

        const TermId right = read_expression(parser, next->rank + (next->rank != RANK_POWER));

        left = add_operation(parser, next->kind, left, right);
    }
}

Formula *formula_compile(const FormulaSource *source, size_t *error_offset, Error *error)
{
    FormulaParser *parser = calloc(1, sizeof *parser);
    FormulaText text = {.text = source->text, .length = source->length};

    *error_offset = 0;
    if (!parser) {
        error_out_of_memory(error);
        return NULL;
    }
    parser->source = source;
    parser->error = error;

    const TermId result = read_text(parser, &text);
    Formula *formula = parser->failed ? NULL : terms_finish(&parser->list, result);

    if (!formula && !parser->failed)
        error_out_of_memory(error);
    *error_offset = parser->error_offset;
    free(parser);
    return formula;
}
