import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "target/playwright",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // Tests wait for conditions, so these only decide how long a failure takes.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // No test reaches beyond its own servers, even by mistake.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  projects: [
    // Without a GPU, drawing the flips would take much of the tests' time.
    {
      name: "tests",
      testDir: "tests",
      testMatch: "*.spec.ts",
      use: { contextOptions: { reducedMotion: "reduce" } },
    },
    { name: "bench", testDir: "tests/bench", testMatch: "*.bench.ts", timeout: 3_600_000 },
  ],
});
