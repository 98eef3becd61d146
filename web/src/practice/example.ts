import type { Language } from "wordladder";

/** Each passes the exercise's own examples, but forgets that a listed target can be out of reach. */
export const FAULTY_EXAMPLES: Partial<Record<Language, string>> = {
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
  java: `import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        if (!Arrays.asList(words).contains(target)) return 0;
        Set<String> seen = new HashSet<>(Arrays.asList(begin));
        Set<String> level = new HashSet<>(seen);
        int steps = 0;
        while (!level.isEmpty() && !level.contains(target)) {
            Set<String> next = new HashSet<>();
            for (String word : level)
                for (String other : words)
                    if (isStep(word, other) && seen.add(other)) next.add(other);
            level = next;
            steps++;
        }
        return steps;
    }

    boolean isStep(String a, String b) {
        int different = 0;
        for (int i = 0; i < a.length(); i++)
            if (a.charAt(i) != b.charAt(i)) different++;
        return different == 1;
    }
}
`,
};
