import { expect, test } from "vitest";
import { Archive, intactBytes } from "./archive";

const ROOT = "file:///book.html/";
const FILES = {
  "index.html": "Home",
  "épée/index.html": "Épée",
  "rules.html": "Rules",
  "look/main.css": "a{b:url(../map.svg);c:url(lost.svg);d:url(https://host/far.svg)}",
  "map.svg": "<svg/>",
};

async function archive(): Promise<Archive> {
  const index = Object.entries(FILES).map(([path, text]) => [path, "", new Blob([text]).size]);
  const whole = new Blob([JSON.stringify(index), "\n", ...Object.values(FILES)]);
  const packed = new Response(whole.stream().pipeThrough(new CompressionStream("deflate")));
  return Archive.unpack(ROOT, new Uint8Array(await packed.arrayBuffer()));
}

test.each([
  ["", "Home"],
  ["%C3%A9p%C3%A9e/", "Épée"],
  ["épée", "Épée"],
  ["rules/", "Rules"],
  ["rules.html?v=1#end", "Rules"],
  ["lost.html", undefined],
  ["%E0%A4%A", undefined],
])("the address %j gives %s", async (path, text) =>
  expect((await archive()).text(ROOT + path)).toBe(text),
);

test("a style sheet gets its pictures from the archive", async () =>
  expect((await archive()).style(`${ROOT}look/main.css`)).toMatch(
    /^a\{b:url\("blob:[^"]+"\);c:url\("data:,"\);d:url\(https:\/\/host\/far.svg\)\}$/,
  ));

test("bytes are given only if their sum is right", () => {
  const [text, sum] = [btoa("Wikipedia"), 0x11e60398];
  const bytes = new TextEncoder().encode("Wikipedia");
  expect(intactBytes(text, sum)).toEqual(bytes);
  expect(intactBytes(text.replace(/..../g, "$&\r\n"), sum)).toEqual(bytes);
  for (const damaged of ["", text.slice(0, 8), text.slice(0, 9), btoa("Wikipeida")])
    expect(intactBytes(damaged, sum)).toBeUndefined();
});
