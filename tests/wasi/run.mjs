// Runs a WebAssembly program with its arguments, the environment, and the project's files.
import {readFile} from 'node:fs/promises';
import {argv, env, exit} from 'node:process';
import {fileURLToPath} from 'node:url';
import {WASI} from 'node:wasi';

const root = fileURLToPath(new URL('../..', import.meta.url));
const wasi = new WASI(
    {version : 'preview1', args : argv.slice(2), env, preopens : {[root] : root}, returnOnExit : true});
const {instance} =
    await WebAssembly.instantiate(await readFile(argv[2]), {wasi_snapshot_preview1 : wasi.wasiImport});
exit(wasi.start(instance));
