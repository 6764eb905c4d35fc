import type { JSHandle, Page } from "@playwright/test";
import type { Game } from "./game.ts";

/** What the worker answered, and how long the page waited for it. */
interface Answer {
  // biome-ignore lint/suspicious/noExplicitAny: crates/worker/src/protocol.rs has the types
  reply: any;
  ms: number;
}

/** A worker of the shipped build, spoken to directly. */
export class Engine {
  private constructor(
    private readonly page: Page,
    private readonly worker: JSHandle<Worker>,
  ) {}

  /** Starts it from a document with no app in it, so that nothing else is running. */
  static async start(game: Game): Promise<Engine> {
    const html = await (await game.page.request.get(game.url)).text();
    await game.page.goto(`${game.url}icons/icon.svg`);
    const worker = await game.page.evaluateHandle(
      async (script) => {
        const worker = new Worker(script);
        await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
        return worker;
      },
      `${game.url}${html.match(/app-[0-9a-f]+/)}/worker.js`,
    );
    return new Engine(game.page, worker);
  }

  ask(request: object): Promise<Answer> {
    return this.worker.evaluate(
      (worker, request) =>
        new Promise<Answer>((resolve, reject) => {
          const asked = performance.now();
          worker.onerror = (event) => reject(new Error(event.message));
          worker.onmessage = (event) => {
            const outcome = JSON.parse(event.data).done?.outcome;
            if (outcome?.Ok) resolve({ reply: outcome.Ok, ms: performance.now() - asked });
            else if (outcome) reject(new Error(outcome.Err));
          };
          worker.postMessage(JSON.stringify({ id: 1, request }));
        }),
      request,
    );
  }

  /** The size of the full engine's wasm memory, which never shrinks, in bytes. */
  memory(): Promise<number> {
    return this.inside("full.initSync().memory.buffer.byteLength");
  }

  /** From the last byte of the weights to an engine ready to use them. */
  weightsMs(): Promise<number> {
    return this.inside("performance.getEntriesByName('load weights')[0].duration");
  }

  private async inside(expression: string): Promise<number> {
    return Number(await this.page.workers()[0]?.evaluate(expression));
  }
}
