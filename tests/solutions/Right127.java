class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> left = new HashSet<>(wordList);
        Queue<Pair<String, Integer>> queue = new LinkedList<>(List.of(new Pair<>(beginWord, 1)));
        while (!queue.isEmpty()) {
            Pair<String, Integer> at = queue.poll();
            if (at.getKey().equals(endWord)) return at.getValue();
            for (int i = 0; i < beginWord.length(); i++) {
                char[] letters = at.getKey().toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++)
                    if (left.remove(new String(letters)))
                        queue.add(new Pair<>(new String(letters), at.getValue() + 1));
            }
        }
        return 0;
    }
}
