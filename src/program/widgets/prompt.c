/* A prompt: a text field above a list of suggestions, which is filtered as the user types. */
#include "widgets/prompt.h"

#include "term/event.h"
#include "widgets/panel.h"
#include "widgets/search.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_ITEMS = 8, COLORS_COL = 16, SWATCH_COLS = 2 };

void prompt_add(Prompt *prompt, const char *label, const char *about, const Palette *colors)
{
    if (prompt->count == PROMPT_MOST_ITEMS)
        return;

    PromptItem *item = &prompt->items[prompt->count++];

    *item = (PromptItem){.about = about, .colors = colors};
    snprintf(item->label, sizeof item->label, "%s", label);
}

/* Among the best matches the shortest is selected, because the user can reach the longer ones by
 * typing more. */
static void find_matches(Prompt *prompt, const char *query)
{
    prompt->match_count = 0;
    prompt->chosen = PROMPT_NO_ITEM;
    for (Match match = MATCH_NAME; match < MATCH_NONE; match++) {
        const bool is_best = *query && prompt->match_count == 0;

        for (int i = 0; i < prompt->count; i++) {
            const PromptItem *item = &prompt->items[i];

            if (search_match(query, item->label, item->about) != match)
                continue;
            if (is_best &&
                (prompt->chosen == PROMPT_NO_ITEM ||
                 (match == MATCH_START && strlen(item->label) < strlen(prompt_answer(prompt)))))
                prompt->chosen = prompt->match_count;
            prompt->matches[prompt->match_count++] = i;
        }
    }
}

void prompt_begin(Prompt *prompt, const char *offered)
{
    text_field_offer(&prompt->field, offered);
    find_matches(prompt, "");
    for (int i = prompt->count; i-- > 0;)
        if (!*offered || search_is_same(offered, prompt->items[i].label))
            prompt->chosen = i;
}

static PromptReply choose(Prompt *prompt, int match)
{
    if (prompt->match_count == 0)
        return PROMPT_GOES_ON;
    prompt->chosen = max_int(0, min_int(match, prompt->match_count - 1));
    if (prompt->field.selected)
        text_field_offer(&prompt->field, prompt_answer(prompt));
    return PROMPT_BROWSED;
}

PromptReply prompt_press(Prompt *prompt, uint32_t key)
{
    const int last = prompt->match_count - 1;

    switch (key) {
    case KEYCODE_ENTER:
        return PROMPT_ENTERED;
    case KEYCODE_ESCAPE:
        return PROMPT_CANCELLED;
    case KEYCODE_DOWN:
    case KEYCODE_TAB:
        return choose(prompt, prompt->chosen == last ? 0 : prompt->chosen + 1);
    case KEYCODE_UP:
        return choose(prompt, prompt->chosen <= 0 ? last : prompt->chosen - 1);
    case KEYCODE_PAGE_DOWN:
        return choose(prompt, prompt->chosen + PAGE_ITEMS);
    case KEYCODE_PAGE_UP:
        return choose(prompt, prompt->chosen - PAGE_ITEMS);
    default:
        if (text_field_press(&prompt->field, key))
            find_matches(prompt, prompt->field.text);
        return PROMPT_GOES_ON;
    }
}

PromptReply prompt_click(Prompt *prompt, int col, int row)
{
    const int match = prompt->scroll + row - prompt->list.row;

    if (!box_contains(prompt->list, col, row) || match >= prompt->match_count)
        return PROMPT_GOES_ON;
    return match == prompt->chosen ? PROMPT_ENTERED : choose(prompt, match);
}

int prompt_item(const Prompt *prompt)
{
    return prompt->chosen == PROMPT_NO_ITEM ? PROMPT_NO_ITEM : prompt->matches[prompt->chosen];
}

const char *prompt_answer(const Prompt *prompt)
{
    const int item = prompt_item(prompt);

    return item == PROMPT_NO_ITEM ? prompt->field.text : prompt->items[item].label;
}

int prompt_rows(const Prompt *prompt, int cols)
{
    return text_field_rows(&prompt->field, cols) + prompt->match_count;
}

static void draw_item(TextWriter *writer, const PromptItem *item, bool chosen)
{
    const TextRole role = chosen ? ROLE_CHOSEN : ROLE_TEXT;

    writer_print(writer, role, chosen ? "> " : "  ");
    writer_print(writer, role, item->label);
    writer_fill(writer, role);
    writer_move(writer, COLORS_COL, writer->row);
    for (size_t i = 0; item->colors && i < item->colors->count; i++)
        writer_swatch(writer, item->colors->colors[i], SWATCH_COLS);
}

void prompt_draw(Prompt *prompt, const TextWriter *writer)
{
    const Box box = writer->box;
    const int field_rows = text_field_rows(&prompt->field, box.cols);
    const TextWriter field = writer_within(writer, (Box){0, 0, box.cols, field_rows});
    TextWriter list = writer_within(writer, (Box){0, field_rows, box.cols, box.rows});

    text_field_draw(&prompt->field, &field);
    prompt->list = list.box;
    prompt->scroll =
        panel_scroll(prompt->scroll, prompt->chosen, prompt->match_count, list.box.rows);
    for (int i = prompt->scroll; i < prompt->match_count; i++) {
        writer_move(&list, 0, i - prompt->scroll);
        draw_item(&list, &prompt->items[prompt->matches[i]], i == prompt->chosen);
    }
    panel_scrollbar(&list, prompt->scroll, prompt->match_count);
}
