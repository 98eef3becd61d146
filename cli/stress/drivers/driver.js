// Runs solution.js on each case, in a new context so that its globals and prototypes are fresh.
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

/**
 * @param {string} name
 * @returns {vm.Script} a script whose value takes a request and gives [what the solution returned], or null
 */
function compile(name) {
    const source = fs.readFileSync(SOURCE, 'utf8')
                       .replace(/^#!.*/, '')
                       .replace(/^export\s+(default\s+)?(?=function|const|let|var|class)/gm, '')
                       .replace(/^export\s+(default\s+\w+|\{[^}]*\});?/gm, '');
    vm.compileFunction(source, [], {filename : SOURCE});
    const prelude = name === 'solution' ? '' : LEETCODE_PRELUDE.replace(/\n/g, '');
    const find = `typeof ${name} === 'function' ? ${name} : module.exports.${name}`;
    return new vm.Script(`${prelude}((${BUILT_INS}) => (load => line => {
        const [, begin, target, ...words] = line.split(' '), solve = load();
        return solve ? [solve(begin, target, words)] : null;
    })(function () {\n${source}\n;return ${find}; }))(${BUILT_INS})`,
                         {filename : SOURCE, lineOffset : -4});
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
 * @param {vm.Script} script
 * @param {string} line
 * @returns {string} the reply
 */
function runCase(script, line) {
    const silent = new Proxy({}, {get : () => () => {}}), exports = {};
    const scope =
        {console : silent, module : {exports}, exports, require, process, structuredClone, performance};
    try {
        const returned = script.runInNewContext(scope)(line);
        if (!returned) return 'missing';
        return '=' + (typeof returned[0] === 'number' ? returned[0]
                                                      : util.inspect(returned[0]).replace(/\n/g, ' '));
    } catch (error) {
        describe(error);
        return 'crash';
    }
}

/** @returns {void} */
function main() {
    let script;
    try {
        script = compile(process.argv[2]);
    } catch (error) {
        describe(error);
        process.exit(1);
    }
    fs.writeSync(REPLIES, 'ready\n');
    const block = Buffer.alloc(1 << 16);
    for (let line = '', size; (size = fs.readSync(REQUESTS, block)) > 0;) {
        line += block.toString('latin1', 0, size);
        if (!line.endsWith('\n')) continue;
        fs.writeSync(REPLIES, runCase(script, line.trim()).slice(0, 200) + '\n');
        line = '';
    }
}

main();
