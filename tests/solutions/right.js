const words = 'a top-level name';
globalThis.steps ??= new Map();

function solution(begin, target, list) {
    console.log(words);
    steps.set(begin, 0);
    for (const [word, count] of steps)
        for (const other of list)
            if (!steps.has(other) && [...word ].filter((letter, i) => letter !== other[i]).length === 1)
                steps.set(other, count + 1);
    return steps.get(target) ?? 0;
}
