import { expect, test, vi } from "vitest";
import { readQuery, writeQuery } from "./address";

const address = vi.hoisted(() => ({ fragment: "" }));
vi.mock("../../site/place", () => ({
  place: {
    fragment: () => address.fragment,
    setFragment: (fragment: string) => (address.fragment = fragment),
  },
}));

test("each list reads and writes only its own part of the fragment", () => {
  address.fragment = "seed=7&q=rifle&2.q=mule&2.min.price=5";
  expect(String(readQuery(""))).toBe("q=rifle");
  expect(String(readQuery("2."))).toBe("q=mule&min.price=5");
  writeQuery("2.", new URLSearchParams({ sort: "-price" }));
  expect(address.fragment).toBe("seed=7&q=rifle&2.sort=-price");
});

test("a heading's anchor gives way to the query", () => {
  address.fragment = "weapons";
  writeQuery("", new URLSearchParams({ q: "a&b" }));
  expect(address.fragment).toBe("q=a%26b");
});
