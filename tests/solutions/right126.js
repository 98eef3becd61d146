var findLadders = function(beginWord, endWord, wordList) {
    const adjacent = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;
    const depths = new Map([ [ beginWord, 0 ] ]);
    for (const [word, depth] of depths)
        for (const other of wordList)
            if (!depths.has(other) && adjacent(word, other)) depths.set(other, depth + 1);
    const parents = word => [...depths.keys()].filter(other => depths.get(other) === depths.get(word) - 1 &&
                                                               adjacent(word, other));
    const laddersTo = word =>
        word === beginWord ? [ [ word ] ] : parents(word).flatMap(laddersTo).map(ladder => [...ladder, word]);
    return laddersTo(endWord);
};
