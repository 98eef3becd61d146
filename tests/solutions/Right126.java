class Solution {
    final Map<String, Integer> depths = new HashMap<>();
    final List<List<String>> ladders = new ArrayList<>();

    List<String> changes(String word) {
        List<String> all = new ArrayList<>();
        for (int i = 0; i < word.length(); i++)
            for (char letter = 'a'; letter <= 'z'; letter++)
                all.add(word.substring(0, i) + letter + word.substring(i + 1));
        return all;
    }

    void walkBack(String word, LinkedList<String> rest) {
        rest.addFirst(word);
        if (depths.get(word) == 0) ladders.add(new ArrayList<>(rest));
        for (String other : changes(word))
            if (depths.getOrDefault(other, -2) == depths.get(word) - 1) walkBack(other, rest);
        rest.removeFirst();
    }

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> listed = new HashSet<>(wordList);
        depths.put(beginWord, 0);
        for (Deque<String> queue = new ArrayDeque<>(List.of(beginWord)); !queue.isEmpty(); queue.poll())
            for (String other : changes(queue.peek()))
                if (listed.contains(other) && depths.putIfAbsent(other, depths.get(queue.peek()) + 1) == null)
                    queue.add(other);
        if (depths.containsKey(endWord)) walkBack(endWord, new LinkedList<>());
        return ladders;
    }
}
