/* Huffman codes as a lossless WebP has them, and the stream of their bits. */
#include "record/prefix_code.h"

#include "base/maths.h"

#include <stdlib.h>

enum { LONGEST_WORD = 15 };

/* A code is declared by its lengths, in a code of their own that also has runs of zeros. */
enum { FEW_ZEROS = 17, MANY_ZEROS = 18, LENGTH_SYMBOLS = 19, LONGEST_LENGTH_WORD = 7 };
enum { LEAST_FEW = 3, LEAST_MANY = 11, MOST_MANY = 138 };

static void write_bytes(BitWriter *writer)
{
    char bytes[sizeof writer->pending];
    size_t count = 0;

    for (; writer->pending_bits >= 8; writer->pending_bits -= 8, writer->pending >>= 8)
        bytes[count++] = (char)writer->pending;
    buffer_add(writer->out, bytes, count);
}

void bit_writer_put(BitWriter *writer, uint32_t value, unsigned count)
{
    writer->pending |= (uint64_t)value << writer->pending_bits;
    writer->pending_bits += count;
    if (writer->pending_bits >= 32)
        write_bytes(writer);
}

void bit_writer_finish(BitWriter *writer)
{
    writer->pending_bits += 7;
    write_bytes(writer);
}

typedef struct {
    uint32_t weight;
    uint16_t symbol; /* of a leaf */
    uint16_t parent;
} Node;

static int compare_nodes(const void *first, const void *second)
{
    const Node *a = first, *b = second;

    return a->weight != b->weight ? (a->weight > b->weight ? 1 : -1) : a->symbol - b->symbol;
}

/* The lightest come first. A tree needs two, so unused symbols make up the number. */
static size_t list_leaves(const PrefixCode *code, uint32_t least_weight, Node *leaves)
{
    size_t count = 0;

    for (size_t symbol = 0; symbol < code->size; symbol++)
        if (code->uses[symbol] > 0 || count + (code->size - symbol) <= 2)
            leaves[count++] = (Node){.weight = (uint32_t)larger(code->uses[symbol], least_weight),
                                     .symbol = (uint16_t)symbol};
    qsort(leaves, count, sizeof *leaves, compare_nodes);
    return count;
}

/* Returns the longest. Branches are made in order of weight, so the lightest node that has no
 * parent is the next leaf or the next branch. */
static size_t find_lengths(PrefixCode *code, uint32_t least_weight)
{
    Node nodes[2 * PREFIX_CODE_MOST_SYMBOLS] = {0};
    const size_t leaves = list_leaves(code, least_weight, nodes);
    const size_t root = 2 * leaves - 2;
    size_t longest = 0;

    for (size_t made = leaves, leaf = 0, branch = leaves; made <= root; made++) {
        for (int side = 0; side < 2; side++) {
            const bool is_leaf =
                leaf < leaves && (branch == made || nodes[leaf].weight <= nodes[branch].weight);
            Node *child = &nodes[is_leaf ? leaf++ : branch++];

            child->parent = (uint16_t)made;
            nodes[made].weight += child->weight;
        }
    }
    for (size_t leaf = 0; leaf < leaves; leaf++) {
        uint8_t length = 0;

        for (size_t at = leaf; at != root; at = nodes[at].parent)
            length++;
        code->lengths[nodes[leaf].symbol] = length;
        longest = larger(longest, length);
    }
    return longest;
}

static uint16_t reversed(unsigned word, size_t length)
{
    unsigned result = 0;

    for (size_t i = 0; i < length; i++)
        result = result << 1 | (word >> i & 1);
    return (uint16_t)result;
}

/* A tree that is too deep is flattened by giving its rarest symbols more weight. The words count
 * up by length and then by symbol, and are sent from their highest bit. */
static void build(PrefixCode *code, size_t longest)
{
    uint32_t least_weight = 1;

    while (find_lengths(code, least_weight) > longest)
        least_weight *= 2;
    for (unsigned length = 1, word = 0; length <= longest; length++, word *= 2)
        for (size_t symbol = 0; symbol < code->size; symbol++)
            if (code->lengths[symbol] == length)
                code->words[symbol] = reversed(word++, length);
}

/* One symbol of a declaration. */
typedef struct {
    size_t symbol, covered;
    unsigned extra, extra_bits;
} LengthRun;

static LengthRun run_at(const PrefixCode *code, size_t at)
{
    unsigned zeros = 0;

    while (at + zeros < code->size && code->lengths[at + zeros] == 0 && zeros < MOST_MANY)
        zeros++;
    if (zeros >= LEAST_MANY)
        return (LengthRun){MANY_ZEROS, zeros, zeros - LEAST_MANY, .extra_bits = 7};
    if (zeros >= LEAST_FEW)
        return (LengthRun){FEW_ZEROS, zeros, zeros - LEAST_FEW, .extra_bits = 3};
    return (LengthRun){code->lengths[at], .covered = 1};
}

void prefix_code_declare(PrefixCode *code, BitWriter *writer)
{
    static const uint8_t order[LENGTH_SYMBOLS] = {17, 18, 0, 1,  2,  3,  4,  5,  16, 6,
                                                  7,  8,  9, 10, 11, 12, 13, 14, 15};
    PrefixCode of_lengths = {.size = LENGTH_SYMBOLS};
    LengthRun run;

    build(code, LONGEST_WORD);
    for (size_t at = 0; at < code->size; at += run.covered) {
        run = run_at(code, at);
        of_lengths.uses[run.symbol]++;
    }
    build(&of_lengths, LONGEST_LENGTH_WORD);

    bit_writer_put(writer, false, 1); /* not the simple form */
    bit_writer_put(writer, LENGTH_SYMBOLS - 4, 4);
    for (size_t i = 0; i < LENGTH_SYMBOLS; i++)
        bit_writer_put(writer, of_lengths.lengths[order[i]], 3);
    bit_writer_put(writer, false, 1); /* the lengths do not end early */
    for (size_t at = 0; at < code->size; at += run.covered) {
        run = run_at(code, at);
        prefix_code_put(&of_lengths, run.symbol, writer);
        bit_writer_put(writer, run.extra, run.extra_bits);
    }
}
