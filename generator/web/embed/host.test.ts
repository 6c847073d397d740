import { expect, test, vi } from "vitest";
import type { Node } from "../engine/program";
import { Site, type SiteFacts } from "../site/files";
import { hostFor } from "./host";

const KEY = "salvage/table/locker";
const locker = { key: KEY, type: "table", name: "Locker" } as Node;

function embed(root: string, carried?: Node[]) {
  const file = vi.fn(async () => [[KEY, locker]]);
  const facts: Partial<SiteFacts> = { shardCounts: {}, directoryUrls: true };
  return { file, host: hostFor(new Site(root, facts as SiteFacts, file), carried, vi.fn()) };
}

test("a site's embed loads its table, and links back", async () => {
  const { host, file } = embed("https://host/");
  expect(await host.nodes.one(KEY)).toEqual(locker);
  expect(file).toHaveBeenCalledExactlyOnceWith("rollers/0.js");
  expect(host.url(KEY)).toBe(`https://host/${KEY}/`);
});

test("a snippet with no address loads nothing, and has no link", async () => {
  const { host, file } = embed("", [locker]);
  expect(await host.nodes.one(KEY)).toEqual(locker);
  expect(await host.nodes.one("salvage/table/lost")).toBeUndefined();
  expect(file).not.toHaveBeenCalled();
  expect(host.url(KEY)).toBe("");
});

test("each embed remembers for itself, and tells who watches", () => {
  const [{ host }, { host: other }, told] = [embed(""), embed(""), vi.fn()];
  const empty = { drawn: {}, kept: {} };
  const drawn = { [KEY]: [1] };
  host.watch("memory", told, new AbortController().signal);
  host.write("memory", { ...empty, drawn });
  drawn[KEY].push(2);
  expect(host.read("memory", empty).drawn).toEqual({ [KEY]: [1] });
  expect(other.read("memory", empty)).toBe(empty);
  expect(told).toHaveBeenCalledOnce();
});
