/** Fetching the WebAssembly, in a browser or in Node. */
import type { WasmSource } from "./types.js";

const MAGIC = "\0asm";

async function readFile(path: URL | string): Promise<BufferSource> {
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile(path: URL | string): Promise<BufferSource>;
  };
  return files.readFile(path);
}

async function readAddress(address: string): Promise<BufferSource> {
  if (address.startsWith("file:")) return readFile(new URL(address));
  const isInNode = "process" in globalThis && !("location" in globalThis);
  if (isInNode && !/^(https?|data|blob):/.test(address)) return readFile(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`could not load ${address}: status ${response.status}`);
  return response.arrayBuffer();
}

function asBytes(source: unknown): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  throw new TypeError("source must be the bytes of wordladder.wasm, or its address");
}

export async function readWasm(source: WasmSource): Promise<BufferSource> {
  const address = typeof source === "string" || source instanceof URL ? String(source) : undefined;
  const bytes = asBytes(address === undefined ? source : await readAddress(address));
  // A server that lacks the file often answers with its home page.
  if (String.fromCharCode(...bytes.subarray(0, MAGIC.length)) !== MAGIC)
    throw new Error(`${address ?? "source"} is not WebAssembly; pass load() the bytes or address of wordladder.wasm`);
  return bytes as BufferSource;
}
