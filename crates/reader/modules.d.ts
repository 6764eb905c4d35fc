// The global that wasm-bindgen's script defines.

declare const wasm_bindgen: LoadModule & { Reader: { start(): Reader } };
