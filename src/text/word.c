/* The general path decomposes a word, lowers its case code point by code point (full case folding would turn
 * one letter into two), composes it again and cuts it into grapheme clusters. The fast path serves the
 * scripts in which all that comes down to a look-up for each code point. */
#include "text/word.h"

#include <utf8proc.h>

#include "base/array.h"

enum {
    CAPITAL_DOTTED_I = 0x130,
    SMALL_DOTLESS_I = 0x131,
    DOT_ABOVE = 0x307,
    CAPITAL_SIGMA = 0x3A3,
    FINAL_SIGMA = 0x3C2,
    ZANABAZAR_INITIAL_RA = 0x11A3A,
    MAX_CHARACTER_SIZE = 4,
};

typedef struct {
    int32_t items[WL_WORD_SIZE];
    size_t count;
} code_list;

static bool is_letter_category(int category) {
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static bool is_letter(int32_t code) {
    return is_letter_category((int)utf8proc_category(code));
}

static bool is_mark(int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) || is_joiner(code);
}

/* Going through the capital joins small letters that share one, such as the two sigmas. The Turkish dotless i
 * shares its capital with i, but is another letter. */
static int32_t fold(int32_t lower) {
    return lower == SMALL_DOTLESS_I || !is_letter(lower) ? lower : utf8proc_tolower(utf8proc_toupper(lower));
}

static size_t encode(int32_t code, char *out) {
    return (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)out);
}

static wl_status decompose(span text, code_list *codes) {
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.size, codes->items,
                           WL_WORD_SIZE, UTF8PROC_DECOMPOSE | UTF8PROC_STABLE);
    if (count <= 0) return WL_ERROR_WORD;
    codes->count = (size_t)count;
    return codes->count > WL_WORD_SIZE ? WL_ERROR_WORD_LENGTH : WL_OK;
}

static void compose(code_list *codes) {
    codes->count = (size_t)utf8proc_normalize_utf32(codes->items, (utf8proc_ssize_t)codes->count,
                                                    UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

static wl_status lower_case(code_list *codes, word *out) {
    out->has_capital = false;
    out->is_digits = utf8proc_category(codes->items[0]) == UTF8PROC_CATEGORY_ND;
    for (size_t i = 0; i < codes->count; i++) {
        const int32_t code = codes->items[i], lower = utf8proc_tolower(code);
        const bool fits = out->is_digits ? utf8proc_category(code) == UTF8PROC_CATEGORY_ND
                                         : is_letter(code) || (i > 0 && is_mark(code));
        if (!fits) return WL_ERROR_WORD;
        out->has_capital |= lower != code;
        const bool is_final_sigma = code == CAPITAL_SIGMA && i > 0 && i + 1 == codes->count;
        codes->items[i] = is_final_sigma ? FINAL_SIGMA : lower;
    }
    return WL_OK;
}

/* Turkish İ decomposes into I and a dot, which a small i has already. */
static void drop_dots_above_i(code_list *codes) {
    size_t kept = 1;
    for (size_t i = 1; i < codes->count; i++)
        if (codes->items[i] != DOT_ABOVE || codes->items[kept - 1] != 'i')
            codes->items[kept++] = codes->items[i];
    codes->count = kept;
}

static wl_status write_spelling(const code_list *codes, word *out) {
    size_t size = 0;
    for (size_t i = 0; i < codes->count; i++) {
        if (size + MAX_CHARACTER_SIZE >= WL_WORD_SIZE) return WL_ERROR_WORD_LENGTH;
        size += encode(codes->items[i], out->spelling + size);
    }
    out->spelling[size] = '\0';
    out->spelling_size = size;
    return WL_OK;
}

/* Letters follow Unicode 15.0, whichever version utf8proc has, so that answers never change. Two later
 * changes are undone. Rule GB9c of 15.1 joins Indic conjuncts; it is the only rule that needs the state to
 * join a letter of category Lo, so for those the stateless test decides. And one prefix no longer joins what
 * follows it. */
bool letter_starts_at(int32_t previous, int32_t next, int32_t *state) {
    const bool breaks =
        utf8proc_grapheme_break_stateful(previous, next, state) ||
        (utf8proc_category(next) == UTF8PROC_CATEGORY_LO && utf8proc_grapheme_break(previous, next));
    return breaks && previous != ZANABAZAR_INITIAL_RA;
}

static wl_status write_key(const code_list *codes, word *out) {
    size_t size = 0, unbracketed = 0;
    int32_t state = 0;
    out->length = 0;
    for (size_t start = 0, end; start < codes->count; start = end) {
        for (end = start + 1; end < codes->count; end++)
            if (letter_starts_at(codes->items[end - 1], codes->items[end], &state)) break;
        out->length++;
        if (out->length > WL_MAX_LETTERS) return WL_ERROR_WORD_LENGTH;
        if (end - start > 1) out->key[size++] = (char)CLUSTER_OPEN;
        for (size_t i = start; i < end; i++) {
            if (unbracketed + MAX_CHARACTER_SIZE >= WL_WORD_SIZE) return WL_ERROR_WORD_LENGTH;
            const size_t written = encode(codes->items[i], out->key + size);
            size += written;
            unbracketed += written;
        }
        if (end - start > 1) out->key[size++] = (char)CLUSTER_CLOSE;
    }
    out->key[size] = '\0';
    out->key_size = size;
    return WL_OK;
}

wl_status word_parse_general(span text, word *out) {
    code_list lowered, folded;
    TRY(decompose(text, &lowered));
    TRY(lower_case(&lowered, out));
    drop_dots_above_i(&lowered);
    folded.count = lowered.count;
    for (size_t i = 0; i < lowered.count; i++)
        folded.items[i] = fold(lowered.items[i]);
    compose(&lowered);
    compose(&folded);
    TRY(write_key(&folded, out));
    TRY(write_spelling(&lowered, out));
    if (strcmp(out->key, out->spelling) == 0) out->spelling_size = 0;
    return WL_OK;
}

/* Here every letter is in NFC, is a grapheme cluster by itself and composes with no neighbour. */
static bool in_simple_script(int32_t code) {
    if (code < 0x300) return code != CAPITAL_DOTTED_I; /* Latin */
    return (code >= 0x386 && code <= 0x3CE) ||         /* Greek */
           (code >= 0x400 && code <= 0x64A) ||         /* Cyrillic, Armenian, Hebrew, Arabic */
           (code >= 0x3041 && code <= 0x30FF) ||       /* kana */
           (code >= 0x4E00 && code <= 0x9FFF) ||       /* Han */
           (code >= 0xAC00 && code <= 0xD7A3);         /* Hangul syllables */
}

/* The lower case of a letter that the fast path can take, or 0. */
static int32_t simple_lower(int32_t code) {
    if (!in_simple_script(code) || code == CAPITAL_SIGMA) return 0;
    const utf8proc_property_t *const property = utf8proc_get_property(code);
    if (!is_letter_category(property->category)) return 0;
    if (property->casefold_seqindex == UINT16_MAX) return code; /* folding leaves it as it is */
    const int32_t lower = utf8proc_tolower(code);
    return fold(lower) == lower ? lower : 0;
}

#define TOP_BITS (0x80 * EACH_BYTE)

/* Up to eight bytes as a little-endian number, from loads that overlap rather than read past the text: six
 * bytes are loaded as 0-3 and 2-5, and fewer than four as the first, the middle and the last. */
static inline uint64_t load_unpadded(const char *data, size_t size) {
    const unsigned char *const bytes = (const unsigned char *)data;
    if (size < 4)
        return bytes[0] | (uint64_t)bytes[size / 2] << 8 * (size / 2) |
               (uint64_t)bytes[size - 1] << 8 * (size - 1);
    uint32_t first, last;
    memcpy(&first, data, sizeof first);
    memcpy(&last, data + size - sizeof last, sizeof last);
    return first | (uint64_t)last << 8 * (size - sizeof last);
}

/* Of eight bytes below 0x80, sets the top bit of those from 'a' to 'z'; the other bits mean nothing. Adding
 * 0x80 - n to a byte sets its top bit if it is at least n, and never carries into the next byte. */
static inline uint64_t small_letters_in(uint64_t bytes) {
    const uint64_t from_a = bytes + (0x80 - 'a') * EACH_BYTE;
    const uint64_t past_z = bytes + (0x80 - ('z' + 1)) * EACH_BYTE;
    return from_a & ~past_z;
}

/* Copies the text with its ASCII in lower case, unless some of that is not a letter. Takes eight bytes at a
 * time, and stores them so, which lets the hash that follows load them at once. */
static inline bool copy_lowered(span text, word *out, uint64_t *beyond_ascii) {
    uint64_t capitals = 0;
    for (size_t at = 0; at < text.size; at += 8) {
        const size_t size = smaller(8, text.size - at);
        const uint64_t bytes = load_unpadded(text.data + at, size);
        /* These three mark bytes by their top bits. */
        const uint64_t in_text = TOP_BITS >> (8 * (8 - size));
        const uint64_t high = bytes & TOP_BITS;
        const uint64_t ascii = in_text ^ high;
        const uint64_t lower = bytes | ascii >> 2; /* 0x80 >> 2 is 0x20, the bit that makes a letter small */
        if (ascii & ~small_letters_in(lower ^ high)) return false;
        capitals |= lower ^ bytes;
        *beyond_ascii |= high;
        memcpy(out->key + at, &lower, sizeof lower);
    }
    if (text.size % 8 == 0) out->key[text.size] = '\0'; /* otherwise the last store ended with zeros */
    out->length = out->key_size = text.size;
    out->has_capital = capitals != 0;
    return true;
}

/* Checks the rest of the copy, and lowers it where that keeps its size. */
static bool lower_beyond_ascii(span text, word *out) {
    for (size_t at = 0; at < text.size;) {
        const uint64_t high = load_unpadded(text.data + at, smaller(8, text.size - at)) & TOP_BITS;
        if (!high) {
            at += 8;
            continue;
        }
        at += (size_t)__builtin_ctzll(high) / 8; /* the ASCII before the first other byte */
        while (at < text.size && (unsigned char)text.data[at] >= 0x80) {
            int32_t code;
            const size_t size = utf8_decode(span_after(text, at), &code);
            const int32_t lower = size ? simple_lower(code) : 0;
            if (!lower) return false;
            if (lower != code) {
                const size_t written = encode(lower, out->key + at);
                if (written != size) return false;
                out->has_capital = true;
            }
            out->length -= size - 1;
            at += size;
        }
    }
    return true;
}

wl_status word_parse(span text, word *out) {
    out->spelling_size = 0;
    out->is_digits = false;
    uint64_t beyond_ascii = 0;
    if (IS_LITTLE_ENDIAN && text.size > 0 && text.size <= WL_MAX_LETTERS &&
        copy_lowered(text, out, &beyond_ascii) && (!beyond_ascii || lower_beyond_ascii(text, out)))
        return WL_OK;
    /* This settles most of what is not a word, such as "AA's", without normalising it. */
    return span_has_ascii_punctuation(text) ? WL_ERROR_WORD : word_parse_general(text, out);
}
