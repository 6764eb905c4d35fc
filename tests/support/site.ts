import { readdir, readFile } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The release under test, and a later one that also counts visits. `./run test-slow` builds both. */
export const RELEASE = process.env.SITE ?? "dist";
export const SECOND_RELEASE = "target/second-release";

/** Changes a file on its way out. Returning nothing makes it a 404. */
type Tamper = (file: Buffer) => Buffer | string | undefined | Promise<Buffer | string | undefined>;

/** A plain static host on a free port. Unless told to, it sets no header but the content type. */
export class Site {
  /** The path of every file sent, in order. */
  readonly served: string[] = [];
  /** Content types, by file ending. */
  readonly types = { ...TYPES };
  /** Where to send requests for a path. The folder itself is the empty path. */
  readonly redirects = new Map<string, string>();
  /** The file that answers for the folder, if the host has such a thing. */
  index: string | undefined = "index.html";
  /** A content security policy to send with each script. */
  scriptPolicy: string | undefined;
  private readonly tampers = new Map<RegExp, Tamper>();
  private readonly compressed = new Map<string, Buffer>();
  private readonly server: Server;
  private origin = "";

  private constructor(
    /** The folder served. Changing it is a deployment. */
    public folder: string,
    private readonly base: string,
  ) {
    this.server = createServer((request, response) => {
      void this.respond(new URL(request.url ?? "/", this.origin).pathname, response);
    });
  }

  static async start(folder = RELEASE, base = "/"): Promise<Site> {
    const site = new Site(folder, base);
    await new Promise<void>((listening) => site.server.listen(0, "127.0.0.1", listening));
    site.origin = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}`;
    return site;
  }

  get url(): string {
    return this.origin + this.base;
  }

  /** Passes the files whose paths match through `change`, until the returned function is called. */
  tamper(paths: RegExp, change: Tamper): () => void {
    this.tampers.set(paths, change);
    return () => this.tampers.delete(paths);
  }

  /** Serves brotli from now on, as a real host would. Slow to prepare, so for benchmarks only. */
  async compress(): Promise<void> {
    for (const path of await readdir(this.folder, { recursive: true })) {
      const file = !this.compressed.has(path) && (await this.read(path));
      if (file) this.compressed.set(path, brotliCompressSync(file));
    }
  }

  /** The paths sent so far that match. */
  paths(pattern: RegExp): string[] {
    return this.served.filter((path) => pattern.test(path));
  }

  async stop(): Promise<void> {
    const closed = new Promise((done) => this.server.close(done));
    this.server.closeAllConnections();
    await closed;
  }

  private async respond(pathname: string, response: ServerResponse): Promise<void> {
    const asked = pathname.slice(this.base.length);
    const target = this.redirects.get(asked);
    if (target !== undefined)
      return void response.writeHead(302, { Location: this.base + target }).end();

    const path = asked || (this.index ?? "");
    const body = pathname.startsWith(this.base) ? await this.read(path) : undefined;
    if (!body) return void response.writeHead(404).end();

    this.served.push(path);
    response.setHeader("Content-Type", this.types[extname(path)] ?? "application/octet-stream");
    if (this.scriptPolicy && path.endsWith(".js"))
      response.setHeader("Content-Security-Policy", this.scriptPolicy);
    if (this.compressed.has(path)) response.setHeader("Content-Encoding", "br");
    response.end(this.compressed.get(path) ?? body);
  }

  private async read(path: string): Promise<Buffer | undefined> {
    const file = await readFile(join(this.folder, path)).catch(() => undefined);
    const tamper = [...this.tampers].find(([paths]) => paths.test(path))?.[1];
    const body = file && tamper ? await tamper(file) : file;
    return typeof body === "string" ? Buffer.from(body) : body;
  }
}

/** For a program that has to be told where to listen. */
export async function freePort(): Promise<number> {
  const site = await Site.start();
  await site.stop();
  return Number(new URL(site.url).port);
}
