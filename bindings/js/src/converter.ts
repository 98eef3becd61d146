/** The module that reads encodings other than UTF-8. wasm/converter_call.h describes its calls. */

interface Exports {
  memory: WebAssembly.Memory;
  address_of_call: () => number;
  perform_call: () => void;
}

export class Converter {
  /** A call has failed because it had not been supplied. */
  isMissed = false;
  #exports: Exports | undefined;

  async supply(bytes: BufferSource): Promise<void> {
    // Its libc links functions of the system that iconv never calls.
    const unused = new Proxy({}, { get: () => () => undefined });
    const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: unused });
    this.#exports = instance.exports as unknown as Exports;
  }

  perform(call: Uint8Array): void {
    this.isMissed = !this.#exports;
    if (!this.#exports) return;
    const { memory, address_of_call, perform_call } = this.#exports;
    // The buffer is replaced whenever memory grows.
    const copy = (): Uint8Array => new Uint8Array(memory.buffer, address_of_call(), call.length);
    copy().set(call);
    perform_call();
    call.set(copy());
  }
}
