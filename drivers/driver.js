// Runs solution.js on cases. A reset makes a new context, and so new globals and prototypes.
'use strict';
const fs = require('fs');
const util = require('util');
const vm = require('vm');

const SOURCE = 'solution.js';
const [FUNCTION_NAME, SITE_NAME] = process.argv.slice(2);
const REQUESTS = 3, REPLIES = 4;

// A context's globals are slow to read, so the solution gets the usual ones as local names.
const BUILT_INS = 'Array, Boolean, Infinity, JSON, Map, Math, Number, Object, Set, String, Symbol, undefined';

/** @type {import('./site.mjs')} */
let site;

/**
 * @returns {vm.Script} a script whose value takes a case and gives [what the solution returned], or null
 */
function compile() {
    const source = site.asScript(fs.readFileSync(SOURCE, 'utf8'));
    vm.compileFunction(source, [], {filename : SOURCE});
    return new vm.Script(`${site.preludeFor(SITE_NAME)}((${BUILT_INS}) => ((load, solve) => line => {
        const [, begin, target, ...words] = line.split(' ');
        solve ??= load();
        return solve ? [solve(begin, target, words)] : null;
    })(function () {\n${source}\n;return ${site.findFunction(FUNCTION_NAME)}; }))(${BUILT_INS})`,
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

/** @returns {Promise<void>} */
async function main() {
    site = await import('./site.mjs');
    const reply = text => fs.writeFileSync(REPLIES, text + '\n');
    let script, run;
    try {
        script = compile();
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
            describe(error);
            reply(site.replyToError(SITE_NAME, util.types.isNativeError(error) ? error.message : ''));
        }
    }
}

main();
