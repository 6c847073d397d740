import { describe, expect, test } from "vitest";
import type { Backing } from "./area";
import { claimArea, possiblyOwn, type Claimant } from "./owner";
import { hero, storage } from "./testing";

const HOME = "https://example.org/rules/";
const FILE = "file:///home/book.html/";

function site({ root = HOME, id = "old", url = "", edition = "player", book = "b" } = {}) {
  return { root, facts: { id, url, edition, books: { [book]: "Book" } } } as Claimant;
}
type Given = Parameters<typeof site>[0];

const cardsAt = (browser: Backing, given: Given) =>
  claimArea(browser, site(given))
    .read("cards", [])
    .map(({ id }) => id);
const offersAt = (browser: Backing, given: Given) =>
  possiblyOwn(claimArea(browser, site(given)), site(given)).length;

/** What a second visit finds of a card that the first saved. */
const FOUND = [["Mara"], 0];
const OFFERED = [[], 1];
const APART = [[], 0];

describe("after a card was saved", () => {
  test.each<[string, Given, Given, unknown]>([
    ["a new name", {}, { id: "new" }, FOUND],
    ["new books", {}, { book: "c" }, FOUND],
    ["the site's own one-file bundle", {}, { root: `${HOME}book.html/` }, FOUND],
    ["another project at the address", {}, { id: "new", book: "c" }, APART],
    ["another project in a preview", { url: HOME }, { url: HOME, id: "new", book: "c" }, APART],
    ["the other edition at the address", { edition: "gm" }, {}, APART],
    ["the same books at another address", {}, { root: `${HOME}two/`, id: "new" }, APART],
    ["the same name at another address", {}, { root: `${HOME}two/`, book: "c" }, APART],
    ["a twin at another address", {}, { root: `${HOME}two/` }, OFFERED],
    ["a moved bundle", { root: FILE }, { root: "file:///stick/b.html/" }, FOUND],
    ["a renamed site's bundle", { root: FILE }, { root: FILE, id: "new" }, FOUND],
    ["one both moved and renamed", { root: FILE }, { root: "file:///b.html/", id: "new" }, OFFERED],
    [
      "that, with a published address",
      { root: FILE, url: HOME },
      { root: "file:///b.html/", id: "new", url: HOME },
      FOUND,
    ],
    ["another game of that name", { root: FILE }, { root: "file:///b.html/", book: "c" }, APART],
    ["the players' bundle", { root: FILE, edition: "gm" }, { root: "file:///b.html/" }, APART],
  ])("%s", (_, first, second, expected) => {
    const browser = storage();
    claimArea(browser, site(first)).write("cards", [hero("Mara", 1)]);
    expect([cardsAt(browser, second), offersAt(browser, second)]).toEqual(expected);
    expect(cardsAt(browser, first)).toEqual(["Mara"]);
  });
});

function format1(roots: string[], edition = "player") {
  const log = roots.map((root, time) => ({
    name: "",
    text: "",
    time,
    url: `${root}b/table/t/#v=1`,
  }));
  return storage({
    [`rollbook:old:${edition}:cards`]: [hero("Mara", 1)],
    [`rollbook:old:${edition}:log`]: log,
  });
}

describe("after format 1 saved a card", () => {
  test.each<[string, string[], Given, unknown]>([
    ["the same name", [HOME], {}, FOUND],
    ["the same name, with no log", [], {}, FOUND],
    ["the same name at another address", [HOME], { root: `${HOME}two/` }, FOUND],
    ["a new name", [HOME], { id: "new" }, FOUND],
    ["a new name, with no log", [], { id: "new" }, OFFERED],
    ["a bundle with a new name", [FILE], { root: FILE, id: "new" }, FOUND],
    ["a site above it", [HOME], { root: "https://example.org/", id: "new" }, APART],
    ["another project at the address", [HOME], { id: "new", book: "c" }, APART],
    ["another game of that name", [HOME], { root: `${HOME}two/`, book: "c" }, APART],
  ])("%s", (_, roots, given, expected) => {
    const browser = format1(roots);
    expect([cardsAt(browser, given), offersAt(browser, given)]).toEqual(expected);
  });

  test("players get nothing of the game master's", () => {
    const browser = format1([HOME], "gm");
    expect([cardsAt(browser, {}), offersAt(browser, {})]).toEqual(APART);
    expect(cardsAt(browser, { edition: "gm", id: "new" })).toEqual(["Mara"]);
  });

  test("two sites of one name both keep it, and are apart from then on", () => {
    const two = { root: `${HOME}two/` };
    const browser = format1([HOME, two.root]);
    const first = claimArea(browser, site());
    expect(cardsAt(browser, two)).toEqual(["Mara"]);
    first.write("cards", [hero("Odo", 1)]);
    expect(cardsAt(browser, two)).toEqual(["Mara"]);
    expect(cardsAt(browser, { root: `${HOME}three/` })).toEqual([]);
  });

  test("a full storage is still read", () => {
    const browser = format1([HOME]);
    browser.set = () => {
      throw new Error("full");
    };
    expect(cardsAt(browser, { id: "new" })).toEqual(["Mara"]);
  });
});
