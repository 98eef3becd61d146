import type { Language } from "../sandbox/protocol";

/** Each passes the exercise's own examples, but forgets that a listed target can be out of reach. */
export const FAULTY_EXAMPLES: Record<Language, string> = {
  python: `def solution(begin, target, words):
    if target not in words:
        return 0
    level, seen, steps = {begin}, {begin}, 0
    while level and target not in level:
        level = {b for a in level for b in words
                 if sum(x != y for x, y in zip(a, b)) == 1} - seen
        seen |= level
        steps += 1
    return steps
`,
  javascript: `function solution(begin, target, words) {
    if (!words.includes(target)) return 0;
    const near = (a, b) => [...a].filter((x, i) => x !== b[i]).length === 1;
    let level = [begin], steps = 0;
    while (level.length && !level.includes(target)) {
        level = words.filter(b => level.some(a => near(a, b)));
        words = words.filter(word => !level.includes(word));
        steps++;
    }
    return steps;
}
`,
};
