/** wordladder.wasm in base64. scripts/web writes the module. */
declare const base64: string;
export default base64;
