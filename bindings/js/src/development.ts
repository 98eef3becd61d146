/** The package's entry under the `development` condition. A development server such as Vite's moves a dependency's
 * JavaScript away from its wordladder.wasm, so this entry takes the WebAssembly from a module. */
import { load as loadFrom } from "./index.js";

export * from "./index.js";

async function embeddedWasm(): Promise<BufferSource> {
  const characters = atob((await import("./wasm-base64.js")).default);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

export const load: typeof loadFrom = async (source) => loadFrom(source ?? (await embeddedWasm()));
