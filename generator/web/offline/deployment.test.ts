import { expect, test } from "vitest";
import { address, deploymentIn, isFile } from "./deployment";

// The start of `sha256sum` of "abc".
const ABC = "ba7816bf8f";
const paths = ["rule.html", "map.svg", "assets/rollbook/site.js"];
const site = { name: "", version: "", files: Object.fromEntries(paths.map((path) => [path, ABC])) };

test.each([
  ["rule.html", "<title>b &amp; c</title><script src=../site.js?v=a></script>", true],
  ["rule.html", "<TITLE>\n b &#38; c</TITLE><script src='/site.js?v=a'></script>Advert", true],
  ["rule.html", "<title>b &amp; c</title><script src=../site.js?v=old></script>", false],
  ["rule.html", "<title>Not found</title><script src=../site.js?v=a></script>", false],
  ["rule.html", "<form>", false],
  ["rule.html", "abc", true],
  ["map.svg", "<form>", false],
  ["map.svg", "abc", true],
])("asked for %s, the page %j is it: %s", async (path, text, right) =>
  expect(await isFile(site, path, new Blob([text], { type: "text/html" }))).toBe(right),
);

test("a host may shrink a picture, but not a script", async () => {
  expect(await isFile(site, "map.svg", new Blob(["ab"]))).toBe(true);
  expect(await isFile(site, "assets/rollbook/site.js", new Blob(["ab"]))).toBe(false);
  expect(await isFile(site, "assets/rollbook/site.js", new Blob(["abc"]))).toBe(true);
});

test("only a worker holds a deployment", () => {
  expect(deploymentIn(`self.deployment=${JSON.stringify(site)};\nwork();`)).toEqual(site);
  expect(deploymentIn("<title>Sign in</title>")).toBeUndefined();
});

test.each([
  ["index.html", ""],
  ["a b/index.html", "a%20b/"],
  ["my-index.html", "my-index.html"],
  ["what?.png", "what%3F.png"],
])("the address of %s", (path, short) => expect(address("/top/", path)).toBe(`/top/${short}`));
