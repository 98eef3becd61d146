#include "read/scan.h"

#include "base/platform.h"

/* Lead bytes of U+00C0-02FF and U+0380-047F, ranges without marks or spaces. */
enum { LATIN_FIRST = 0xC3, LATIN_LAST = 0xCB, GREEK_FIRST = 0xCE, CYRILLIC_LAST = 0xD1 };

typedef struct {
    const char *text;
    size_t min_length, max_length;
    scanned_line *out;
    scan_result result;
} scanner;

static inline void keep_line(scanner *self, size_t start, size_t end, size_t lines_before) {
    self->out[self->result.kept++] =
        (scanned_line){(uint16_t)start, (uint16_t)(end - start), (uint16_t)lines_before};
}

static inline bool is_simple_lead(unsigned char byte) {
    return (byte >= LATIN_FIRST && byte <= LATIN_LAST) || (byte >= GREEK_FIRST && byte <= CYRILLIC_LAST);
}

/* Scans the line at `start`, and returns where the next one starts. */
static inline size_t scan_line(scanner *self, size_t start) {
    const char *const text = self->text;
    bool unusual = text[start] == '\'';
    size_t end = start, letters = 0;
    for (;; end++, letters++) {
        if (is_ascii_letter(text[end])) continue;
        if (is_line_break(text[end])) break;
        if (is_simple_lead((unsigned char)text[end]) && is_continuation(text[end + 1]))
            end++;
        else
            unusual |= !is_digit(text[end]) && text[end] != '\'' && text[end] != '-';
    }
    if (unusual || (letters >= self->min_length && letters <= self->max_length))
        keep_line(self, start, end, self->result.lines);
    self->result.lines += !(text[end] == '\r' && text[end + 1] == '\n');
    return end + 1;
}

scan_result scan_portable(span text, size_t min_length, size_t max_length, scanned_line *out) {
    scanner self = {text.data, min_length, max_length, out, {0}};
    for (size_t start = 0; start < text.size;)
        start = scan_line(&self, start);
    return self.result;
}

#if HAVE_AVX2
#include <immintrin.h>

enum { CHUNK = 64 };

/* A bit for each byte of a chunk. */
typedef struct {
    uint64_t ends, returns, leads, continuations, apostrophes, unusual;
} byte_classes;

static inline AVX2_FUNCTION __m256i bytes_equal(__m256i bytes, char value) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(value));
}

static inline AVX2_FUNCTION uint64_t bits_of(__m256i matches, int shift) {
    return (uint64_t)(uint32_t)_mm256_movemask_epi8(matches) << shift;
}

/* Classes of bytes, one bit each. Two tables give the classes that a byte's high and low nibble allow,
 * and the byte is in those that both allow. */
enum {
    BREAK = 0x01,     /* 0A 0D */
    SIGN = 0x02,      /* 27 2D */
    DIGIT = 0x04,     /* 30-39 */
    A_TO_O = 0x08,    /* 41-4F 61-6F */
    P_TO_Z = 0x10,    /* 50-5A 70-7A */
    SECOND = 0x20,    /* 80-BF */
    LATIN = 0x40,     /* C3-CB CE CF */
    CYRILLIC = -0x80, /* D0 D1 */
};

static inline AVX2_FUNCTION __m256i kinds_of(__m256i bytes) {
    enum { BASE = A_TO_O | SECOND, LOW = BASE | DIGIT | P_TO_Z, LEAD = LOW | LATIN };
    const __m128i by_high = _mm_setr_epi8(BREAK, 0, SIGN, DIGIT, A_TO_O, P_TO_Z, A_TO_O, P_TO_Z, SECOND,
                                          SECOND, SECOND, SECOND, LATIN, CYRILLIC, 0, 0);
    const __m128i by_low = _mm_setr_epi8(LOW - A_TO_O + CYRILLIC, LOW + CYRILLIC, LOW, LEAD, LEAD, LEAD, LEAD,
                                         LEAD | SIGN, LEAD, LEAD, LEAD - DIGIT + BREAK, BASE | LATIN, BASE,
                                         BASE | BREAK | SIGN, BASE | LATIN, BASE | LATIN);
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(by_high), _mm256_srli_epi16(bytes, 4) & nibble) &
           _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(by_low), bytes & nibble);
}

static inline AVX2_FUNCTION void classify(const char *chunk, int half, byte_classes *is) {
    const __m256i bytes = _mm256_loadu_si256((const void *)(chunk + half)), kinds = kinds_of(bytes);
    /* bits_of() takes each byte's top bit, so the wanted kind is shifted there. */
    is->ends |= bits_of(_mm256_slli_epi16(kinds, 7), half);
    is->continuations |= bits_of(_mm256_slli_epi16(kinds, 2), half);
    is->leads |= bits_of(_mm256_slli_epi16(kinds, 1) | kinds, half);
    is->returns |= bits_of(bytes_equal(bytes, '\r'), half);
    is->apostrophes |= bits_of(bytes_equal(bytes, '\''), half);
    is->unusual |= bits_of(bytes_equal(kinds, 0), half);
}

static inline uint64_t after_letter(uint64_t markers, uint64_t leads) {
    return (markers + (markers & leads)) << 1;
}

/* The ends of the lines to keep, found for all the lines of a chunk at once. */
static inline uint64_t ends_to_keep(const scanner *self, const byte_classes *is, uint64_t ends) {
    const uint64_t starts = ends << 1 | 1, inside = ~ends;
    const uint64_t malformed =
        (is->leads & ~(is->continuations >> 1)) | (is->continuations & ~(is->leads << 1));
    const uint64_t leads = is->leads & ~malformed;
    /* Adding a bit anywhere in a run of ones carries it to the end of that line. */
    uint64_t kept = inside + (is->unusual | malformed | (is->apostrophes & starts));
    /* Each line has one marker bit. A round moves it past one letter, or clears it at the line's end. */
    uint64_t markers = starts;
    for (size_t letters = self->min_length; letters > 0; letters--)
        markers = after_letter(markers & inside, leads);
    for (size_t letters = self->min_length; letters < self->max_length && markers; letters++) {
        kept |= markers;
        markers = after_letter(markers & inside, leads);
    }
    return (kept | markers) & ends;
}

/* Each chunk starts at a line's start and leaves its unfinished line to the next, so no state is carried
 * over. */
static AVX2_FUNCTION scan_result scan_avx2(span text, size_t min_length, size_t max_length,
                                           scanned_line *out) {
    scanner self = {text.data, min_length, max_length, out, {0}};
    size_t base = 0;
    while (base + CHUNK <= text.size) {
        byte_classes is = {0};
        classify(text.data + base, 0, &is);
        classify(text.data + base, CHUNK / 2, &is);
        /* The last byte is left for the next chunk, since what follows a CR matters. */
        const uint64_t ends = is.ends & UINT64_MAX >> 1;
        if (!ends) {
            base = scan_line(&self, base);
            continue;
        }
        const uint64_t counted = ends & ~(is.returns & (is.ends & ~is.returns) >> 1);
        for (uint64_t kept = ends_to_keep(&self, &is, ends); kept; kept &= kept - 1) {
            const uint64_t before = ~kept & (kept - 1);
            const size_t start = (size_t)(CHUNK - 1 - __builtin_clzll((ends & before) << 1 | 1));
            keep_line(&self, base + start, base + (size_t)__builtin_ctzll(kept),
                      self.result.lines + (size_t)__builtin_popcountll(counted & before));
        }
        self.result.lines += (size_t)__builtin_popcountll(counted);
        base += (size_t)(CHUNK - __builtin_clzll(ends));
    }
    while (base < text.size)
        base = scan_line(&self, base);
    return self.result;
}
#endif

scan_fn scan_choose(void) {
#if HAVE_AVX2
    if (platform_has_avx2()) return scan_avx2;
#endif
    return scan_portable;
}
