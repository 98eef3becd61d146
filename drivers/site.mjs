// What the judges' sites do with a solution in JavaScript. The program's driver and the web app share it.

// Stands in for the queue that LeetCode supplies.
const LEETCODE_PRELUDE = `globalThis.Queue = class Queue {
    constructor(items = []) { this.items = items; this.head = 0; }
    static fromArray(items) { return new Queue(items); }
    enqueue(item) { this.items.push(item); return this; }
    push(item) { return this.enqueue(item); }
    dequeue() { return this.isEmpty() ? null : this.items[this.head++]; }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.items[this.head]; }
    back() { return this.isEmpty() ? null : this.items[this.items.length - 1]; }
    size() { return this.items.length - this.head; }
    isEmpty() { return this.size() === 0; }
    toArray() { return this.items.slice(this.head); }
    clear() { this.items = []; this.head = 0; }
};`;

// Where iterators lack their helpers, the engine's own error would read like a mistake of the solution's.
const ITERATOR_PRELUDE = `{
    const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
    for (const name of 'drop every filter find flatMap forEach map reduce some take toArray'.split(' '))
        iterator[name] ??= () => { throw new TypeError('Iterator helpers are missing'); };
};`;

// Errors that show a need for what the sites have and we may not.
/** @type {[RegExp, string][]} */
const LEETCODE_LACKS = [
    [ /^_ is not defined/, 'the library lodash' ],
    [ /^((Min|Max)?(PriorityQueue|Heap)|Deque) is not defined/, 'the library datastructures-js' ],
];
/** @type {[RegExp, string][]} */
const LACKS = [
    [ /^Cannot find module ('[^']+')/, 'the module $1' ],
    [ /^(global|Buffer|process\.\w+) is not defined/, 'Node\'s $1' ],
];
const NEWER_FEATURES = [
    /\.(groupBy|toSorted|toReversed|toSpliced) is not a function/,
    /\.(union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom) is not a function/,
    /^Iterator (helpers are missing|is not defined)/,
];

/**
 * @param {string} source
 * @returns {string} the same without what only a file or a module may have
 */
export function asScript(source) {
    return source.replace(/^#!.*/, '')
        .replace(/^export\s+(default\s+)?(?=function|const|let|var|class)/gm, '')
        .replace(/^export\s+(default\s+\w+|\{[^}]*\});?/gm, '');
}

/**
 * @param {string} site
 * @returns {string} one line that runs before the solution
 */
export function preludeFor(site) {
    return (ITERATOR_PRELUDE + (site === 'leetcode' ? LEETCODE_PRELUDE : '')).replace(/\n/g, '');
}

/**
 * @param {string} name
 * @returns {string} an expression for the function, after the solution's source
 */
export function findFunction(name) {
    return `typeof ${name} === 'function' ? ${name} : module.exports.${name}`;
}

/**
 * @param {string} site
 * @param {string} message of the error
 * @param {string} engine what runs the solution, and may be too old for it
 * @returns {string} the reply that README.md describes
 */
export function replyToError(site, message, engine = 'Node') {
    message = message.replace(/^Can't find variable: (.*)/, '$1 is not defined'); // Safari's wording
    if (NEWER_FEATURES.some(pattern => pattern.test(message))) return `lacks a newer ${engine}`;
    for (const [pattern, what] of site === 'leetcode' ? [...LEETCODE_LACKS, ...LACKS ] : LACKS) {
        const found = pattern.exec(message);
        if (found) return 'lacks ' + found[0].replace(pattern, what);
    }
    return /call stack size|too much recursion/.test(message) ? 'recursion' : 'crash';
}
