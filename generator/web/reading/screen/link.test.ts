import { expect, test } from "vitest";
import { fromFragment, toFragment } from "./link";

const key = "b/table/épée";
const screen = { pins: [{ key, note: "1 + 1 & #2\n100%" }], notes: "a=b" };
const sent = (withNotes: boolean) =>
  fromFragment(new URLSearchParams(toFragment(screen, withNotes)));

test("notes arrive as they were typed", () => expect(sent(true)).toEqual(screen));

test("notes stay behind unless asked for", () =>
  expect(sent(false)).toEqual({ pins: [{ key }], notes: "" }));

test("a fragment without pins or notes is no screen", () =>
  expect(fromFragment(new URLSearchParams("book=b"))).toBeUndefined());
