#include "read/scan.h"

#include "base/cpu.h"

/* Lead bytes of U+00C0-02FF and U+0380-047F, ranges without marks or spaces. */
enum { LATIN_FIRST = 0xC3, LATIN_LAST = 0xCB, GREEK_FIRST = 0xCE, CYRILLIC_LAST = 0xD1 };

typedef struct {
    const char *text;
    size_t min_length, length_range;
    scanned_line *out;
    size_t start; /* of the current line */
    scan_result result;
} scanner;

/* Has no branch, because which lines are kept cannot be predicted. */
static inline void end_line(scanner *self, size_t end, size_t letters, bool unusual, bool is_new_line) {
    const unsigned first = (unsigned char)self->text[self->start];
    const bool keep = unusual | (letters - self->min_length <= self->length_range) | (first == '\'');
    const int64_t vote = (first - 'a' < 26) - (first - 'A' < 26);
    self->out[self->result.kept] =
        (scanned_line){(uint16_t)self->start, (uint16_t)(end - self->start), (uint16_t)self->result.lines};
    self->result.kept += keep;
    self->result.case_balance += vote * !keep;
    self->result.lines += is_new_line;
    self->start = end + 1;
}

scan_result scan_portable(span text, size_t min_length, size_t max_length, scanned_line *out) {
    scanner self = {
        .text = text.data, .min_length = min_length, .length_range = max_length - min_length, .out = out};
    size_t letters = 0;
    bool unusual = false;
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        if (is_ascii_letter(byte) || is_digit(byte) || byte == '\'' || byte == '-') {
            letters++;
        } else if (is_line_break(byte)) {
            end_line(&self, i, letters, unusual, !(byte == '\n' && i > 0 && text.data[i - 1] == '\r'));
            letters = 0;
            unusual = false;
        } else if (((byte >= LATIN_FIRST && byte <= LATIN_LAST) ||
                    (byte >= GREEK_FIRST && byte <= CYRILLIC_LAST)) &&
                   is_continuation(text.data[i + 1])) {
            letters++;
            i++;
        } else {
            unusual = true;
        }
    }
    return self.result;
}

#if HAVE_AVX2
#include <immintrin.h>

enum { CHUNK = 64 };

/* A bit for each byte of a chunk. */
typedef struct {
    uint64_t feeds, returns, leads, continuations, plain;
} byte_classes;

static inline AVX2_FUNCTION __m256i bytes_equal(__m256i bytes, char value) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(value));
}

static inline AVX2_FUNCTION __m256i bytes_within(__m256i bytes, int first, int last) {
    const __m256i shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8((char)(0x80 - first)));
    return _mm256_cmpgt_epi8(_mm256_set1_epi8((char)(0x80 + last - first + 1)), shifted);
}

static inline AVX2_FUNCTION uint64_t bits_of(__m256i matches, int shift) {
    return (uint64_t)(uint32_t)_mm256_movemask_epi8(matches) << shift;
}

static inline AVX2_FUNCTION byte_classes classify(const char *chunk) {
    byte_classes classes = {0};
    for (int half = 0; half < CHUNK; half += 32) {
        const __m256i bytes = _mm256_loadu_si256((const void *)(chunk + half));
        const __m256i letters = bytes_within(bytes | _mm256_set1_epi8(0x20), 'a', 'z');
        const __m256i others =
            bytes_within(bytes, '0', '9') | bytes_equal(bytes, '\'') | bytes_equal(bytes, '-');
        classes.feeds |= bits_of(bytes_equal(bytes, '\n'), half);
        classes.returns |= bits_of(bytes_equal(bytes, '\r'), half);
        classes.leads |= bits_of(bytes_within(bytes, LATIN_FIRST, LATIN_LAST) |
                                     bytes_within(bytes, GREEK_FIRST, CYRILLIC_LAST),
                                 half);
        classes.continuations |= bits_of(bytes_within(bytes, 0x80, 0xBF), half);
        classes.plain |= bits_of(letters | others, half);
    }
    return classes;
}

static AVX2_FUNCTION scan_result scan_avx2(span text, size_t min_length, size_t max_length,
                                           scanned_line *out) {
    scanner self = {
        .text = text.data, .min_length = min_length, .length_range = max_length - min_length, .out = out};
    /* What the previous chunk hands on: its last byte's classes, and its unfinished line. */
    uint64_t lead_before = 0, return_before = 0, unusual_before = 0;
    size_t letters_before = 0;
    for (size_t base = 0; base < text.size; base += CHUNK) {
        const byte_classes is = classify(text.data + base);
        const uint64_t halves_of_crlf = is.feeds & (is.returns << 1 | return_before);
        const uint64_t malformed = is.continuations ^ (is.leads << 1 | lead_before);
        uint64_t ends = is.feeds | is.returns, letters = is.plain | is.leads;
        uint64_t unusual = ~(ends | letters | is.continuations) | malformed;
        if (text.size - base < CHUNK) ends &= (UINT64_C(1) << (text.size - base)) - 1;

        for (; ends; ends = _blsr_u64(ends)) {
            const uint64_t line = _blsmsk_u64(ends), end = _tzcnt_u64(ends);
            end_line(&self, base + end, letters_before + (size_t)_mm_popcnt_u64(letters & line),
                     (unusual_before | (unusual & line)) != 0, !(halves_of_crlf >> end & 1));
            letters &= ~line;
            unusual &= ~line;
            letters_before = unusual_before = 0;
        }
        letters_before += (size_t)_mm_popcnt_u64(letters);
        unusual_before |= unusual;
        lead_before = is.leads >> (CHUNK - 1);
        return_before = is.returns >> (CHUNK - 1);
    }
    return self.result;
}
#endif

scan_fn scan_choose(void) {
#if HAVE_AVX2
    if (cpu_allows_avx2()) return scan_avx2;
#endif
    return scan_portable;
}
