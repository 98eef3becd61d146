#include "puzzle/slips.h"

#include <stdlib.h>

#include "text/key.h"

/* A word has only one swap, drop or doubling at each place, but a few close letters and dozens of others. So
 * any one wrong letter is far less likely than any one swap. */
enum {
    SWAP_COST = 0,
    DOUBLING_COST = 0, /* a letter typed twice, or a double letter typed once */
    DROP_COST = 1,
    CLOSE_LETTER_COST = 3,
    ANY_LETTER_COST = 6,
    ADDITION_COST = 1,    /* on top of the letter's */
    FIRST_LETTER_COST = 1 /* people seldom get that one wrong */
};

typedef struct {
    int row, column; /* columns count half keys, since each row starts further right */
} key_place;

/* QWERTY, and the Korean two-set layout without and with Shift. */
static const struct {
    int row;
    const uint_least16_t *keys;
} keyboard[] = {
    {0, u"qwertyuiop"},           {1, u"asdfghjkl"},          {2, u"zxcvbnm"},
    {0, u"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ"}, {1, u"ㅁㄴㅇㄹㅎㅗㅓㅏㅣ"}, {2, u"ㅋㅌㅊㅍㅠㅜㅡ"},
    {0, u"ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ"},
};

static bool find_on_keyboard(int32_t code, key_place *place) {
    for (size_t i = 0; i < COUNT_OF(keyboard); i++) {
        for (int key = 0; keyboard[i].keys[key]; key++) {
            *place = (key_place){keyboard[i].row, 2 * key + keyboard[i].row};
            if (keyboard[i].keys[key] == code) return true;
        }
    }
    return false;
}

static bool are_neighboring_keys(int32_t first, int32_t second) {
    key_place a, b;
    if (!find_on_keyboard(first, &a) || !find_on_keyboard(second, &b)) return false;
    return abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 2;
}

static bool is_vowel(int32_t code) {
    return code < 0x80 && is_one_of(code, "aeiou");
}

static unsigned wrong_letter_cost(int32_t meant, int32_t typed) {
    const bool is_close = are_neighboring_keys(meant, typed) || (is_vowel(meant) && is_vowel(typed));
    return is_close ? CLOSE_LETTER_COST : ANY_LETTER_COST;
}

static span letter_at(const char *key, size_t position) {
    for (; position > 0; position--)
        key = key_after_letter(key);
    return key_letter(key);
}

/* Two keys first differ at the last letter of a run, so only the letter before can be the same. */
static bool repeats_letter(const char *key, size_t position) {
    return position > 0 && span_equal(letter_at(key, position - 1), letter_at(key, position));
}

static unsigned added_letter_cost(const char *typed, size_t position) {
    if (repeats_letter(typed, position)) return DOUBLING_COST;
    const int32_t added = key_code_point(typed, position);
    const bool is_last = *span_end(letter_at(typed, position)) == '\0';
    const bool is_close =
        (position > 0 && are_neighboring_keys(added, key_code_point(typed, position - 1))) ||
        (!is_last && are_neighboring_keys(added, key_code_point(typed, position + 1)));
    return ADDITION_COST + (is_close ? CLOSE_LETTER_COST : ANY_LETTER_COST);
}

unsigned slip_cost(const char *meant, const char *typed) {
    size_t position;
    const unsigned move = key_step(meant, typed, &position);
    const unsigned place_cost = position == 0 ? FIRST_LETTER_COST : 0;
    if (move == WL_MOVE_SWAP) return place_cost + SWAP_COST;
    if (move == WL_MOVE_CHANGE)
        return place_cost +
               wrong_letter_cost(key_code_point(meant, position), key_code_point(typed, position));
    if (strlen(typed) > strlen(meant)) return place_cost + added_letter_cost(typed, position);
    return place_cost + (repeats_letter(meant, position) ? DOUBLING_COST : DROP_COST);
}
