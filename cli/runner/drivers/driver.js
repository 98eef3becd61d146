// Runs solution.js on cases. A reset makes a new context, and so new globals and prototypes.
'use strict';
const fs = require('fs');
const util = require('util');
const vm = require('vm');

const SOURCE = 'solution.js';
const REQUESTS = 3, REPLIES = 4;

// A context's globals are slow to read, so the solution gets the usual ones as local names.
const BUILT_INS = 'Array, Boolean, Infinity, JSON, Map, Math, Number, Object, Set, String, Symbol, undefined';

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

// Errors that show a need for what the sites have and we may not.
const LACKS = [
    [ /^_ is not defined/, 'the library lodash' ],
    [ /^((Min|Max)?(PriorityQueue|Heap)|Deque) is not defined/, 'the library datastructures-js' ],
    [ /^Cannot find module ('[^']+')/, 'the module $1' ],
    [
        /\.(groupBy|union|intersection|difference|toSorted|toReversed|toSpliced) is not a function/,
        'a newer Node'
    ],
];

/**
 * @param {string} name
 * @returns {vm.Script} a script whose value takes a case and gives [what the solution returned], or null
 */
function compile(name) {
    const source = fs.readFileSync(SOURCE, 'utf8')
                       .replace(/^#!.*/, '')
                       .replace(/^export\s+(default\s+)?(?=function|const|let|var|class)/gm, '')
                       .replace(/^export\s+(default\s+\w+|\{[^}]*\});?/gm, '');
    vm.compileFunction(source, [], {filename : SOURCE});
    const prelude = name === 'solution' ? '' : LEETCODE_PRELUDE.replace(/\n/g, '');
    const find = `typeof ${name} === 'function' ? ${name} : module.exports.${name}`;
    return new vm.Script(`${prelude}((${BUILT_INS}) => ((load, solve) => line => {
        const [, begin, target, ...words] = line.split(' ');
        solve ??= load();
        return solve ? [solve(begin, target, words)] : null;
    })(function () {\n${source}\n;return ${find}; }))(${BUILT_INS})`,
                         {filename : SOURCE, lineOffset : -5});
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function describe(error) {
    const lines = String(util.types.isNativeError(error) ? error.stack : error).split('\n');
    const own = lines.filter(line => !/^\s+at /.test(line) || line.includes(SOURCE));
    fs.writeSync(2, own.slice(0, 14).join('\n') + '\n');
}

/**
 * @param {string} name
 * @param {unknown} error
 * @returns {string} the reply
 */
function replyToError(name, error) {
    const message = util.types.isNativeError(error) ? error.message : '';
    describe(error);
    for (const [pattern, what] of name === 'solution' ? LACKS.slice(2) : LACKS) {
        const found = pattern.exec(message);
        if (found) return 'lacks ' + found[0].replace(pattern, what);
    }
    return message.includes('call stack size') ? 'recursion' : 'crash';
}

/**
 * @param {vm.Script} script
 * @returns {function(string): ?Array} runs a case in a context of its own
 */
function load(script) {
    const print = (...values) =>
        process.env.WORDLADDER_PRINTS && fs.writeSync(1, util.format(...values) + '\n');
    const exports = {}, console = new Proxy({}, {get : () => print});
    return script.runInNewContext(
        {console, module : {exports}, exports, require, process, structuredClone, performance});
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function format(value) {
    if (typeof value === 'number') return String(value);
    return Array.isArray(value) ? JSON.stringify(value) : util.inspect(value).replace(/\n/g, ' ');
}

/** @returns {Generator<string>} */
function* requests() {
    const block = Buffer.alloc(1 << 16), decoder = new util.TextDecoder();
    for (let line = '', size; (size = fs.readSync(REQUESTS, block)) > 0;) {
        line += decoder.decode(block.subarray(0, size), {stream : true});
        if (!line.endsWith('\n')) continue;
        yield line.trim();
        line = '';
    }
}

/** @returns {void} */
function main() {
    const name = process.argv[2], reply = text => fs.writeFileSync(REPLIES, text + '\n');
    let script, run;
    try {
        script = compile(name);
    } catch (error) {
        describe(error);
        process.exit(1);
    }
    reply('ready');
    for (const line of requests()) {
        if (line === 'reset') {
            run = undefined;
            reply('ready');
            continue;
        }
        try {
            const returned = (run ??= load(script))(line);
            reply(returned ? '=' + format(returned[0]) : 'missing');
        } catch (error) {
            reply(replyToError(name, error));
        }
    }
}

main();
