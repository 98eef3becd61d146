#include "read/scan.h"

#include "base/array.h"
#include "base/platform.h"
#include "text/word.h"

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
    const bool ends_line = text[end] != '\r' || text[end + 1] != '\n'; /* a CRLF is counted at its LF */
    self->result.lines += ends_line;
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

/* A chunk is 64 bytes, so that one number has a bit for each, the first byte's lowest. Shifting left by one
 * thus moves every bit to the next byte, and `>> 63` gives the bit that passes into the next chunk.
 *
 * Letters are counted in all lines at once. A marker is put at the start of each line, and all markers are
 * moved on a letter at a time. Those that stand on a line end after n moves show the lines of n letters:
 *
 *     text      cat$at$bird$     ($ is a line end)
 *     start     1...1..1....
 *     3 moves   ...1......1.     "cat" has 3 letters; the marker of "at" was cleared at its end
 */
enum { CHUNK = 64, RUN = 64 };

/* A bit for each byte of a chunk. */
typedef struct {
    uint64_t ends, crlf; /* the second marks the CR */
    uint64_t leads;      /* a continuation byte follows */
    uint64_t unusual;    /* at an end: the next byte cannot start a word */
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
    const __m128i by_high = _mm_setr_epi8(BREAK, 0, SIGN, DIGIT, A_TO_O, P_TO_Z, A_TO_O, P_TO_Z, SECOND,
                                          SECOND, SECOND, SECOND, LATIN, CYRILLIC, 0, 0);
    const __m128i by_low = _mm_setr_epi8(SECOND | DIGIT | P_TO_Z | CYRILLIC,              /* 0 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | CYRILLIC,     /* 1 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z,                /* 2 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 3 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 4 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 5 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 6 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN | SIGN, /* 7 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 8 */
                                         SECOND | DIGIT | A_TO_O | P_TO_Z | LATIN,        /* 9 */
                                         SECOND | A_TO_O | P_TO_Z | LATIN | BREAK,        /* A */
                                         SECOND | A_TO_O | LATIN,                         /* B */
                                         SECOND | A_TO_O,                                 /* C */
                                         SECOND | A_TO_O | BREAK | SIGN,                  /* D */
                                         SECOND | A_TO_O | LATIN,                         /* E */
                                         SECOND | A_TO_O | LATIN);                        /* F */
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(by_high), _mm256_srli_epi16(bytes, 4) & nibble) &
           _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(by_low), bytes & nibble);
}

static inline AVX2_FUNCTION void classify(const char *chunk, int half, byte_classes *is) {
    const __m256i bytes = _mm256_loadu_si256((const void *)(chunk + half)), kinds = kinds_of(bytes);
    const __m256i next = _mm256_loadu_si256((const void *)(chunk + half + 1));
    /* The comparison is signed, so only the continuation bytes, 80-BF, are below C0. */
    const __m256i goes_on = _mm256_cmpgt_epi8(_mm256_set1_epi8((char)0xC0), next);
    /* bits_of() takes each byte's top bit. CYRILLIC is that bit, and BREAK and LATIN are shifted there. */
    const __m256i ends = _mm256_slli_epi16(kinds, 7), leads = _mm256_slli_epi16(kinds, 1) | kinds;
    const __m256i unpaired = leads ^ goes_on; /* a lead without a continuation, or the reverse */
    is->ends |= bits_of(ends, half);
    is->crlf |= bits_of(bytes_equal(bytes, '\r') & bytes_equal(next, '\n'), half);
    is->leads |= bits_of(goes_on, half);
    is->unusual |= bits_of(bytes_equal(kinds, 0) | unpaired | (ends & bytes_equal(next, '\'')), half);
}

/* Chunks in a row, from the start of a line. They count from 1, and chunk 0 is empty, so that each can take
 * bits from the one before. */
typedef struct {
    size_t count;
    uint64_t ends[RUN + 1], counted[RUN + 1];               /* the second has one bit for a CRLF */
    uint64_t short_letters[RUN + 1], long_letters[RUN + 1]; /* where one byte makes a letter, and two */
    uint64_t kept[RUN + 1], markers[2][RUN + 1];
    uint32_t line_start[RUN + 1], lines_before[RUN + 1]; /* at the chunk's first byte */
} chunk_run;

/* Puts a marker at the start of each line, and keeps the unusual ones. Gives where the unfinished line
 * starts. */
static inline AVX2_FUNCTION size_t classify_run(scanner *self, size_t base, chunk_run *run) {
    const char *const text = self->text;
    size_t lines = self->result.lines, line_start = base;
    uint64_t at_start = 1, is_unusual = text[base] == '\'' || is_continuation(text[base]);
    run->short_letters[0] = run->long_letters[0] = run->markers[0][0] = run->markers[1][0] = 0;
    for (size_t i = 1, count = run->count; i <= count; i++, base += CHUNK) {
        byte_classes is = {0};
        classify(text + base, 0, &is);
        classify(text + base, CHUNK / 2, &is);
        const uint64_t before_unusual = is.unusual & is.ends;
        const uint64_t unusual = (is.unusual & ~is.ends) | before_unusual << 1 | is_unusual;
        /* In ~ends a line is a run of ones. Adding a bit anywhere in it carries a one to the line's end,
         * which marks the line as kept. An overflow means that the line goes on in the next chunk. */
        const bool overflows = __builtin_add_overflow(~is.ends, unusual, &run->kept[i]);
        is_unusual = overflows | before_unusual >> 63;
        run->ends[i] = is.ends;
        run->counted[i] = is.ends & ~is.crlf;
        run->short_letters[i] = ~is.ends & ~is.leads;
        run->long_letters[i] = ~is.ends & is.leads;
        run->markers[0][i] = is.ends << 1 | at_start;
        run->line_start[i] = (uint32_t)line_start;
        run->lines_before[i] = (uint32_t)lines;
        at_start = is.ends >> 63;
        lines += (size_t)__builtin_popcountll(run->counted[i]);
        if (is.ends) line_start = base + CHUNK - (size_t)__builtin_clzll(is.ends);
    }
    self->result.lines = lines;
    return line_start;
}

/* Moves each marker past one letter, or clears it at its line's end. Gives 0 if none is left. The compiler
 * does this for several chunks at once. */
static inline AVX2_FUNCTION uint64_t pass_letter(const chunk_run *run, const uint64_t *restrict markers,
                                                 uint64_t *restrict moved) {
    uint64_t any = 0;
    for (size_t i = 1, count = run->count; i <= count; i++) {
        moved[i] =
            (markers[i] & run->short_letters[i]) << 1 | (markers[i - 1] & run->short_letters[i - 1]) >> 63 |
            (markers[i] & run->long_letters[i]) << 2 | (markers[i - 1] & run->long_letters[i - 1]) >> 62;
        any |= moved[i];
    }
    return any;
}

/* A marker that stands at a line's end has counted its letters. Gives up at a line too long for a word. */
static inline AVX2_FUNCTION bool keep_wanted_lengths(const scanner *self, chunk_run *run) {
    for (size_t letters = 1; letters <= self->max_length; letters++) {
        uint64_t *const moved = run->markers[letters % 2];
        if (!pass_letter(run, run->markers[1 - letters % 2], moved)) break;
        if (letters > WL_MAX_LETTERS) return false;
        for (size_t i = 1, count = letters < self->min_length ? 0 : run->count; i <= count; i++)
            run->kept[i] |= moved[i];
    }
    return true;
}

/* The bits below the lowest one that is set: 101000 gives 000111. */
static inline uint64_t below_lowest(uint64_t bits) {
    return ~bits & (bits - 1);
}

/* The same with that bit: 101000 gives 001111. */
static inline uint64_t up_to_lowest(uint64_t bits) {
    return bits ^ (bits - 1);
}

/* `condition ? value : 0`, without a branch. */
static inline uint64_t value_if(bool condition, uint64_t value) {
    return value & -(uint64_t)condition;
}

static inline AVX2_FUNCTION void write_kept(scanner *self, size_t base, chunk_run *run) {
    uint64_t have_lines = 0; /* a bit for each chunk with lines still to write */
    for (size_t i = run->count; i > 0; i--) {
        run->kept[i] &= run->ends[i];
        have_lines = 2 * have_lines + (run->kept[i] != 0);
    }
    /* Each turn writes the first line that is left. It is one loop without branches for all the chunks,
     * because how many lines each has cannot be predicted. `done` has the bits of this chunk already seen. */
    for (uint64_t done = 0; have_lines;) {
        const size_t i = (size_t)__builtin_ctzll(have_lines) + 1, chunk_end = base + i * CHUNK;
        const uint64_t kept = run->kept[i] & ~done, before = below_lowest(kept);
        /* The line starts after the previous line end, if this chunk has one. */
        const uint64_t earlier_ends = run->ends[i] & before;
        const size_t after_earlier = value_if(earlier_ends != 0, chunk_end - _lzcnt_u64(earlier_ends));
        const size_t start = larger(run->line_start[i], after_earlier);
        const size_t end = chunk_end - CHUNK + (size_t)__builtin_ctzll(kept);
        keep_line(self, start, end,
                  run->lines_before[i] + (size_t)__builtin_popcountll(run->counted[i] & before));
        /* x & (x - 1) clears the lowest bit of x, so a chunk leaves `have_lines` with its last line. */
        const bool is_last = (kept & (kept - 1)) == 0;
        done = value_if(!is_last, up_to_lowest(kept));
        have_lines &= have_lines - is_last;
    }
}

static AVX2_FUNCTION scan_result scan_avx2(span text, size_t min_length, size_t max_length,
                                           scanned_line *out) {
    scanner self = {text.data, min_length, max_length, out, {0}};
    for (size_t base = 0; base < text.size;) {
        chunk_run run;
        run.count = smaller(RUN, (text.size - base) / CHUNK);
        const size_t lines_before = self.result.lines, next = classify_run(&self, base, &run);
        if (next > base && keep_wanted_lengths(&self, &run)) {
            write_kept(&self, base, &run);
            base = next;
            continue;
        }
        /* No line ends in these chunks, or one is too long for a word: go a line at a time. */
        self.result.lines = lines_before;
        do
            base = scan_line(&self, base);
        while (base < next);
    }
    return self.result;
}
#endif

/* The scan drops most lines unread, so the case of a block is judged from lines spread evenly over it. */
static int64_t estimate_case_balance(span lines, size_t count) {
    enum { SAMPLES = 32 };
    int64_t balance = 0, samples = 0;
    word parsed;
    for (span rest = lines; rest.size > 0; samples++) {
        if (word_parse(span_trim(span_take_line(&rest)), &parsed) == WL_OK)
            balance += parsed.has_capital ? -1 : 1;
        if (count <= 2 * (size_t)SAMPLES) continue;
        rest = span_after(rest, smaller(rest.size, lines.size / SAMPLES));
        span_take_line(&rest);
    }
    return balance * (int64_t)count / (int64_t)larger(1, (size_t)samples);
}

scanned_block scan_block(span text, size_t min_length, size_t max_length, scanned_line *out) {
    scan_result (*scan)(span, size_t, size_t, scanned_line *) = scan_portable;
#if HAVE_AVX2
    if (platform_has_avx2()) scan = scan_avx2;
#endif
    const scan_result found = scan(text, min_length, max_length, out);
    return (scanned_block){text.data, out, found, estimate_case_balance(text, found.lines)};
}
