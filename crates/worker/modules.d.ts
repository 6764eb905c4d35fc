// The globals that wasm-bindgen's scripts define, with the exports of src/bin.

type LoadModule = (options: { module_or_path: Promise<Response> }) => Promise<unknown>;

type Engine = { set_book(file: Uint8Array): boolean; run(job: string): string };

declare const basic: LoadModule & {
  choose(position: string, level: string, seed: number): string | undefined;
};
declare const full: LoadModule & { Engine: { with_weights(file: Uint8Array): Engine | undefined } };
