var minMutation = function(startGene, endGene, bank) {
    const left = new Set(bank), queue = new Queue([ [ startGene, 0 ] ]);
    while (!queue.isEmpty()) {
        const [gene, steps] = queue.dequeue();
        if (gene === endGene) return steps;
        for (const other of left)
            if ([...gene ].filter((base, i) => base !== other[i]).length === 1 && left.delete(other))
                queue.enqueue([ other, steps + 1 ]);
    }
    return -1;
};
