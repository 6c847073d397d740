import { describe, expect, test, vi } from "vitest";
import type { SiteFacts } from "../site/files";
import { hints, parse } from "./filters";
import { find } from "./find";

vi.stubGlobal("document", { documentElement: { lang: "en" } });
vi.mock("../site/place", () => ({ place: { page: () => "https://host/annex/rules/" } }));
vi.mock("../site/site", async () => {
  const { Site } = await import("../site/files");
  const groups = [
    ["entry", "core", "core/weapon/", "Weapon"],
    ["entry", "annex", "annex/weapon/", "Weapon"],
    ["table", "core", "core/table/", "Table"],
    ["heading", "core", "", "Combat"],
  ];
  const rows = [
    ["Knife", 0],
    ["Knife", 1],
    ["Knife Fights", 3, "core/combat/#knife-fights"],
    ["Pipe Rifle", 0, 0, "", "Zip Gun"],
    ["Throwing Knife", 0],
    ["Rifle Faults", 2, 0, "Table 7-2"],
  ];
  const index: Record<string, object> = {
    names: { 0: { first: 0, groups, rows } },
    // A posting is 32 times a document's number, plus the word's weight in it.
    words: {
      jam: [["jam", ["jams"], [3 * 32 + 12, 5 * 32 + 18]]],
      rus: [["rusti", ["rusty"], [3 * 32 + 12, 4 * 32 + 12]]],
    },
    fields: {
      "": [
        ["kind", false, []],
        ["damage", true, ["weapon"]],
        ["traits", false, ["weapon"]],
      ],
      kind: [
        ["weapon", null, [0, 1, 3, 4]],
        ["weapon-table", null, [5]],
      ],
      damage: [
        ["d4", 2.5, [0, 1, 4]],
        ["2d6", 7, [3]],
      ],
      traits: [
        ["Quiet", null, [0]],
        ["Quiet, Thrown", null, [4]],
      ],
    },
  };
  const facts: Partial<SiteFacts> = { shardCounts: { "search/names": 1 }, directoryUrls: true };
  const file = async (path: string) => {
    if (path === "search-text.js") return (await import("./text")).byText;
    if (path === "search-filters.js") return import("./filters");
    return Object.entries(index[path.split("/")[1] ?? ""] ?? {});
  };
  return { site: new Site("https://host/", facts as SiteFacts, file) };
});

const numbers = (hits: { doc: { number: number } }[]) => hits.map(({ doc }) => doc.number);
const byName = async (typed: string) => numbers((await find(typed)).hits);
const all = async (typed: string) => (await find(typed)).complete();

describe("by name", () => {
  test("the book being read wins a tie, and names come before headings", async () =>
    expect(await byName("knife")).toEqual([1, 0, 4, 2]));

  test.each(["piperifle", "PIPE-RIFLE", "rifle pipe", "pipe rifles", "pr", "pipe rilfe"])(
    "%s finds Pipe Rifle",
    async (typed) => expect((await byName(typed))[0]).toBe(3),
  );

  test("an alias or a printed label is found, and named", async () => {
    expect((await find("zip gun")).hits).toMatchObject([{ alias: "Zip Gun", exact: true }]);
    expect((await find("table 7-2")).hits).toMatchObject([{ doc: { name: "Rifle Faults" } }]);
  });

  test("a hit leads to its page or its heading", async () => {
    const [entry, , , heading] = (await find("knife")).hits;
    expect(entry?.doc.url).toBe("https://host/annex/weapon/knife/");
    expect(heading?.doc.url).toBe("https://host/core/combat/#knife-fights");
  });

  test.each(["", "?!", "halberd"])("%j finds nothing", async (typed) =>
    expect(await byName(typed)).toEqual([]),
  );
});

describe("by text", () => {
  test("who has the word more often comes first", async () =>
    expect(numbers(await all("jam"))).toEqual([5, 3]));

  test("who has every word comes first, and without any the rest are guesses", async () => {
    expect((await all("rusty jams"))[0]).toMatchObject({ doc: { number: 3 }, guess: false });
    expect(await all("rusty halberd")).toMatchObject([{ guess: true }, { guess: true }]);
  });
});

describe("by field", () => {
  test.each([
    ["damage>2.5", [3]],
    ["damage >= 5/2", [0, 1, 3, 4]],
    ["damage<7 throwing", [4]],
    ["damage:7", [3]],
    ["damage:2d6", [3]],
    ["traits:quiet", [0, 4]],
    ["traits=quiet", [0]],
    ['traits:"quiet, thrown"', [4]],
    ["kind:weapon", [0, 1, 3, 4]],
    ["kind:weapon damage>9", []],
  ])("%s", async (typed, found) => expect(await byName(typed)).toEqual(found));

  test("what is no field stays among the words", async () =>
    expect(await parse("Warning:Acid")).toEqual({
      words: "Warning:Acid",
      filters: [],
      faults: [],
    }));

  test.each([
    ["dam", ["damage>"]],
    ["kind:weapon ", ["kind:weapon damage>", "kind:weapon traits:"]],
    ["traits:thr", ['traits:"Quiet, Thrown" ']],
  ])("%j is completed", async (typed, queries) =>
    expect((await hints(typed, await parse(typed))).map(({ query }) => query)).toEqual(queries),
  );
});
