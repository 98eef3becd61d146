// Prints the figures of docs/web.md. usage: node bench/web.mjs ADDRESS LARGE_LIST, while scripts/web serves.
import {chromium} from '@playwright/test';
import {gzipSync} from 'node:zlib';

const [address, list] = process.argv.slice(2), RUNS = 5;
const browser = await chromium.launch({executablePath : process.env.CHROMIUM ?? '/usr/bin/chromium'});
const median = values => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);
const figures = new Map();
const note = (name, value) => figures.set(name, [...figures.get(name) ?? [], value ]);

// Milliseconds from the next such event, or from the page's start, until the selector has the text.
function timeUntil(page, event, selector, text) {
    return page.evaluate(
        ([ event, selector, text ]) => new Promise(resolve => {
            let start = 0;
            const check = () => globalThis.document.querySelector(selector)?.textContent.includes(text) &&
                                resolve(performance.now() - start);
            if (event)
                globalThis.addEventListener(event, () => start = performance.now(),
                                            {capture : true, once : true});
            new globalThis.MutationObserver(check).observe(
                globalThis.document, {subtree : true, childList : true, characterData : true});
            check();
        }),
        [ event, selector, text ]);
}

async function time(name, page, event, selector, text, act) {
    const [milliseconds] = await Promise.all([ timeUntil(page, event, selector, text), act() ]);
    note(`${name}, ms`, milliseconds);
}

async function timeTodaysPuzzle() {
    const context = await browser.newContext({serviceWorkers : 'block'}), page = await context.newPage(),
          session = await context.newCDPSession(page);
    await session.send(
        'Network.emulateNetworkConditions',
        {offline : false, latency : 150, downloadThroughput : 200_000, uploadThroughput : 100_000});
    await page.goto(`${address}#/play`, {waitUntil : 'commit'});
    note("today's puzzle at 1.6 Mbit/s, ms", await timeUntil(page, '', '.board', ''));
    await context.close();
}

for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({serviceWorkers : 'block'}), page = await context.newPage(),
          fetched = [];
    context.on('request', request => fetched.push(request.url()));
    await page.goto(`${address}#/solve?from=stone&to=stone`, {waitUntil : 'commit'});
    note('the first ladder, ms', await timeUntil(page, '', '.ladder', 'stone'));
    const sizes = fetched.map(async url => gzipSync(await (await fetch(url)).arrayBuffer()).length);
    note('the first ladder, KB in gzip', (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000);
    await time('a later ladder and its picture', page, 'input', '.picture', 'money',
               () => page.getByLabel('To', {exact : true}).fill('money'));
    await page.goto(`${address}#/solve?list=own&from=stone&to=money`);
    await time('the large list', page, 'change', '.ladder', 'money',
               () => page.getByLabel('Choose a file').setInputFiles(list));
    await page.goto(`${address}#/practice/test`);
    await page.getByText('Try an example').click();
    await time('starting Python and finding a counterexample', page, 'click', '.report', 'Wrong',
               () => page.getByText('Test it').click());
    await context.close();
    await timeTodaysPuzzle();
}
for (const [name, values] of figures)
    console.log(`${name}: ${median(values)}`);
await browser.close();
