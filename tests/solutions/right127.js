var ladderLength = function(beginWord, endWord, wordList) {
    const left = new Set(wordList), queue = [ [ beginWord, 1 ] ];
    for (const [word, length] of queue) {
        if (word === endWord) return length;
        for (let i = 0; i < word.length; i++) {
            for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
                const other = word.slice(0, i) + letter + word.slice(i + 1);
                if (left.delete(other)) queue.push([ other, length + 1 ]);
            }
        }
    }
    return 0;
};
