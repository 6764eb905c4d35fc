import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { OLDEST, tooNewInMarkup, tooNewInScript, tooNewInStyle } from "./support/compat.ts";
import { RELEASE } from "./support/site.ts";

/** Names that some of the oldest browsers lack, under the reason why the site works without them. */
const EXCUSED = Object.values({
  "only polish": ["text-size-adjust", "scrollbar-width", "text-wrap", "text-wrap-style"],
  "only a warning": ["on:beforeunload"],
  "means nothing on the devices that lack it": [
    "autocapitalize=",
    "cursor",
    "forced-color-adjust",
    "resize",
  ],
  "written with its prefix too": ["user-select"],
  "an old option of addEventListener, and not the attribute of inputs": ["capture"],
  "wasm-bindgen asks before it uses it": ["dispose"],
  "Fluent asks before it uses Temporal": [
    "Temporal",
    "Instant",
    "PlainDate",
    "PlainDateTime",
    "PlainMonthDay",
    "PlainTime",
    "PlainYearMonth",
    "calendarId",
    "epochMilliseconds",
    "toZonedDateTime",
  ],
  "in streams that Leptos links and the site never opens": ["byobRequest", "respond"],
  "a name of our own or of wasm-bindgen's": ["detached", "level", "memory", "run"],
}).flat();

function texts(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));
}

function expectNoneNeeded(findings: Record<string, string[]>[]): void {
  expect(findings.length, "there is code to check").toBeGreaterThan(0);
  // A prefixed name is meant for one browser, and a property's values go with the property.
  const isExcused = (name: string) =>
    /^:?-/.test(name) || EXCUSED.includes(name.replace(/: .*/, ""));
  const needed = findings.flatMap(Object.entries).filter(([name]) => !isExcused(name));
  const lacks = needed.map(([name, browsers]) => `${name} is not in the oldest ${browsers}`);
  expect([...new Set(lacks)]).toEqual([]);
}

test("the style sheets need nothing that the oldest browsers lack", () => {
  expectNoneNeeded(texts("style", ".css").map(tooNewInStyle));
});

// The built scripts hold npm's packages too, and every call that Rust makes through web-sys.
test("nor do the scripts", () => {
  expectNoneNeeded([...texts("src", ".js"), ...texts(RELEASE, ".js")].map(tooNewInScript));
});

test("nor does the markup", () => {
  expectNoneNeeded([...texts(RELEASE, ".html"), ...texts("src", ".rs")].map(tooNewInMarkup));
});

test("the check knows a feature that is too new", () => {
  expect(
    tooNewInStyle("a:has(b):hover { text-wrap: balance; color: light-dark(red, tan) }"),
  ).toEqual(expect.objectContaining({ ":has": ["firefox"], "light-dark()": expect.anything() }));
  expect(tooNewInScript("event.clientX + event.movementX")).toEqual({ movementX: ["safari_ios"] });
  expect(Object.keys(tooNewInMarkup("<search popover><p on:scrollend=f on:click=g>"))).toEqual([
    "<search>",
    "popover=",
    "on:scrollend",
  ]);
});

test("the README names those browsers", () => {
  const readme = readFileSync("README.md", "utf8").replace(/\s+/g, " ");
  const names = { chrome: "Chrome", firefox: "Firefox", safari: "Safari", safari_ios: "iOS" };
  for (const [browser, version] of OLDEST) {
    expect(readme).toContain(`${names[browser as keyof typeof names]} ${version}`);
  }
});
