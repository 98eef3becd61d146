#include "brute_force.h"

#include <stdio.h>

/* In rising order: ASCII; one to four bytes; letters of several code points, one of which starts as another;
 * syllables that differ in each part; and syllables among other letters. */
static const struct {
    const char *text;
    int code;
    const char *parts; /* of a syllable, a character for each */
} scripts[][4] = {
    {{"a", 'a', NULL}, {"b", 'b', NULL}, {"e", 'e', NULL}, {"z", 'z', NULL}},
    {{"k", 'k', NULL}, {"ż", 0x17C, NULL}, {"한", 0xD55C, "han"}, {"𠀀", 0x20000, NULL}},
    {{"q", 'q', NULL}, {"q\u0307", 'q', NULL}, {"é", 0xE9, NULL}, {"कि", 0x915, NULL}},
    {{"가", 0xAC00, "ga-"}, {"갉", 0xAC09, "gaL"}, {"과", 0xACFC, "gW-"}, {"꽈", 0xAF48, "KW-"}},
    {{"a", 'a', NULL}, {"ㅅ", 0x3145, NULL}, {"가", 0xAC00, "ga-"}, {"힣", 0xD7A3, "hih"}},
};

static bool is_shorter_by_one(const char *shorter, const char *longer) {
    for (size_t gone = 0; strlen(longer) == strlen(shorter) + 1 && longer[gone]; gone++)
        if (strncmp(shorter, longer, gone) == 0 && strcmp(shorter + gone, longer + gone + 1) == 0)
            return true;
    return false;
}

static bool has_same_letters(const char *a, const char *b) {
    int surplus[4] = {0};
    for (; *a; a++, b++) {
        surplus[*a - 'a']++;
        surplus[*b - 'a']--;
    }
    return !surplus[0] && !surplus[1] && !surplus[2] && !surplus[3];
}

int world_differing_parts(const world *self, char first, char second) {
    const char *const a = scripts[self->script][first - 'a'].parts;
    const char *const b = scripts[self->script][second - 'a'].parts;
    if (a && b) return (a[0] != b[0]) + (a[1] != b[1]) + (a[2] != b[2]);
    return a || b ? 3 : first != second;
}

static bool is_step(const world *self, const char *a, const char *b) {
    const unsigned moves = self->moves;
    if (strlen(a) != strlen(b))
        return (moves & WL_MOVE_RESIZE) && (is_shorter_by_one(a, b) || is_shorter_by_one(b, a));
    int differences = 0, last = 0;
    for (int i = 0; a[i]; i++) {
        differences += a[i] != b[i];
        last = a[i] != b[i] ? i : last;
    }
    if (differences == 1 && (moves & WL_MOVE_CHANGE)) return true;
    if (differences == 1) return (moves & WL_MOVE_JAMO) && world_differing_parts(self, a[last], b[last]) == 1;
    if (differences > 0 && (moves & WL_MOVE_ANAGRAM) && has_same_letters(a, b)) return true;
    return (moves & WL_MOVE_SWAP) && differences == 2 && a[last] == b[last - 1] && a[last - 1] == b[last];
}

static void add_random_word(world *self, random_source *random, size_t letters, size_t length) {
    world_word word = {.common = random_below(random, 4) > 0, .listed = random_below(random, 6) > 0};
    for (size_t i = 0; i < length; i++) {
        const size_t letter = random_below(random, letters), used = strlen(word.text);
        word.letters[i] = (char)('a' + letter);
        snprintf(word.text + used, sizeof word.text - used, "%s", scripts[self->script][letter].text);
    }
    if (world_index(self, word.text) >= 0) return;
    int at = self->count++;
    for (; at > 0 && strcmp(self->words[at - 1].text, word.text) > 0; at--)
        self->words[at] = self->words[at - 1];
    self->words[at] = word;
}

/* Floyd and Warshall, passing through listed words only. */
static void close_over_listed(const world *self, int cost[WORLD_WORDS][WORLD_WORDS]) {
    for (int via = 0; via < self->count; via++)
        for (int a = 0; a < self->count && self->words[via].listed; a++)
            for (int b = 0; b < self->count; b++)
                if (cost[a][via] + cost[via][b] < cost[a][b]) cost[a][b] = cost[a][via] + cost[via][b];
}

void world_make(world *self, uint64_t seed) {
    random_source random = {seed};
    *self = (world){.moves = seed % 2 ? WL_MOVE_CHANGE : 1 + random_below(&random, 31),
                    .script = (int)random_below(&random, COUNT_OF(scripts))};
    if (seed % 8 == 3) *self = (world){.moves = WL_MOVE_JAMO, .script = 3};
    const size_t letters = 2 + random_below(&random, 3), length = 1 + random_below(&random, 4);
    const bool weighted = random_below(&random, 2),
               mixed = (self->moves & WL_MOVE_RESIZE) || random_below(&random, 4) == 0;
    for (size_t tries = 3 + random_below(&random, WORLD_WORDS - 2); tries > 0; tries--)
        add_random_word(self, &random, letters, length + (mixed ? random_below(&random, 2) : 0));
    for (int a = 0; a < self->count; a++) {
        self->words[a].weight = weighted ? (int)random_below(&random, 20) : 0;
        for (int b = 0; b < self->count; b++) {
            self->adjacent[a][b] = is_step(self, self->words[a].letters, self->words[b].letters);
            self->distance[a][b] = a == b ? 0 : self->adjacent[a][b] ? 1 : FAR;
        }
    }
    close_over_listed(self, self->distance);
}

fixture world_fixture(const world *self) {
    wl_builder *builder;
    assert_ok(wl_builder_new(&builder));
    /* Says that there is a list of common words even if none of this world's is one. */
    assert_ok(wl_builder_add_word(builder, WL_COMMON, "xxxxxxxxx", 0));
    assert_ok(wl_builder_add_word(builder, WL_EXCLUDED, "xxxxxxxxx", 0));
    for (int i = 0; i < self->count; i++) {
        const world_word *const word = &self->words[(i * 29 + 5) % self->count]; /* out of order */
        if (word->listed)
            assert_ok(
                wl_builder_add_word(builder, word->common ? WL_COMMON : WL_LISTED, word->text, word->weight));
    }
    return fixture_from_builder(builder, self->moves);
}

void for_each_world(int count, void (*check)(const world *model, const fixture *engine)) {
    for (int seed = 0; seed < count; seed++) {
        world model;
        world_make(&model, (uint64_t)seed);
        fixture engine = world_fixture(&model);
        check(&model, &engine);
        fixture_free(&engine);
    }
}

const char *world_letter(const world *self, char letter) {
    return scripts[self->script][letter - 'a'].text;
}

int world_index(const world *self, const char *text) {
    for (int i = 0; i < self->count; i++)
        if (strcmp(self->words[i].text, text) == 0) return i;
    return -1;
}

int world_steps(const world *self, int from, int to, bool any_target) {
    const bool may_end = from == to || any_target || self->words[to].listed;
    return may_end && self->distance[from][to] < FAR ? self->distance[from][to] : WL_NO_LADDER;
}

static int rarity(const world *self, const world_word *word) {
    int heaviest = 0, lightest = FAR;
    for (const world_word *peer = self->words; peer < self->words + self->count; peer++) {
        if (!peer->listed || peer->weight == 0 || strlen(peer->letters) != strlen(word->letters)) continue;
        heaviest = peer->weight > heaviest ? peer->weight : heaviest;
        lightest = peer->weight < lightest ? peer->weight : lightest;
    }
    if (heaviest == 0) return word->listed && word->common ? 1 : 2;
    int doublings = 0;
    for (int weight = word->listed && word->weight ? word->weight : lightest; 2 * weight <= heaviest;
         weight *= 2)
        doublings++;
    return 1 + doublings;
}

static int step_cost(const world *self, int from, int to, unsigned cost_flag) {
    if (cost_flag != WL_COST_ALPHABET) return cost_flag ? rarity(self, &self->words[to]) : 1;
    const char *a = self->words[from].letters, *b = self->words[to].letters;
    for (; *a == *b; a++)
        b++;
    return abs(scripts[self->script][*a - 'a'].code - scripts[self->script][*b - 'a'].code);
}

typedef struct {
    const world *model;
    int to;
    int step[WORLD_WORDS][WORLD_WORDS], cost[WORLD_WORDS][WORLD_WORDS];
    int path[WORLD_WORDS];
    long best_score;
    world_ladders found;
} explorer;

static void record(explorer *self, int steps) {
    const char *texts[WORLD_WORDS];
    long uncommon = 0, total_rarity = 0;
    for (int i = 0; i <= steps; i++) {
        const world_word *const word = &self->model->words[self->path[i]];
        texts[i] = word->text;
        if (i == 0) continue;
        uncommon += !word->common;
        total_rarity += rarity(self->model, word);
        self->found.takes_step[self->path[i - 1]][self->path[i]] = true;
    }
    append_words(&self->found.all, texts, (size_t)steps + 1);
    append(&self->found.all, "\n");
    const long score = steps * 1000000L + uncommon * 1000 + total_rarity;
    if (self->found.count++ > 0 && score >= self->best_score) return;
    self->best_score = score;
    self->found.best_uncommon = (int)uncommon;
    self->found.best.count = 0;
    append_words(&self->found.best, texts, (size_t)steps + 1);
}

/* NOLINTNEXTLINE(misc-no-recursion): worlds are tiny, and the plainest form is the point */
static void explore(explorer *self, int word, int steps) {
    /* A step may cost nothing, but no best ladder comes back to a word. */
    for (int i = 0; i < steps; i++)
        if (self->path[i] == word || (i + 1 < steps && self->step[self->path[i]][word] == 0)) return;
    self->path[steps] = word;
    if (word == self->to) record(self, steps);
    for (int next = 0; word != self->to && next < self->model->count; next++)
        if (self->model->adjacent[word][next] && (next == self->to || self->model->words[next].listed) &&
            self->step[word][next] + self->cost[next][self->to] == self->cost[word][self->to])
            explore(self, next, steps + 1);
}

world_ladders world_list(const world *self, int from, int to, unsigned cost_flag) {
    explorer walk = {.model = self, .to = to};
    for (int a = 0; a < self->count; a++)
        for (int b = 0; b < self->count; b++)
            walk.cost[a][b] = walk.step[a][b] = a == b                 ? 0
                                                : self->adjacent[a][b] ? step_cost(self, a, b, cost_flag)
                                                                       : 100 * FAR;
    close_over_listed(self, walk.cost);
    explore(&walk, from, 0);
    walk.found.best_cost = walk.cost[from][to];
    return walk.found;
}

void world_ladders_free(world_ladders *self) {
    free(self->all.items);
    free(self->best.items);
}
