package practice.bfs; // 단어 변환

import java.util.*;

public class Answer {
    static Map<String, Integer> steps = new HashMap<>();

    static boolean adjacent(String a, String b) {
        int differences = 0;
        for (int i = 0; i < a.length(); i++)
            if (a.charAt(i) != b.charAt(i)) differences++;
        return differences == 1;
    }

    public int solution(String begin, String target, String[] words) {
        Deque<String> queue = new ArrayDeque<>(List.of(begin));
        steps.put(begin, 0);
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.poll();
                for (String other : words)
                    if (adjacent(word, other) && steps.putIfAbsent(other, level) == null) queue.add(other);
            }
        }
        return steps.getOrDefault(target, 0);
    }

    public static void main(String[] arguments) {
        System.out.println(new Answer().solution("hit", "hot", new String[] {"hot"}));
    }
}
