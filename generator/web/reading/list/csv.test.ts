import { expect, test } from "vitest";
import { csv } from "./csv";

test("cells are quoted, and lines end as a spreadsheet expects", () =>
  expect(csv([["Épée", 'a "long", thin one'], ["two\nlines"]])).toBe(
    '\ufeff"Épée","a ""long"", thin one"\r\n"two\nlines"\r\n',
  ));

test.each(["=1+1", "+d6", "-2+3", "@home", "＝1"])("%s is kept from being a formula", (text) =>
  expect(csv([[text]])).toContain(`"'${text}"`),
);

test.each(["-2", "+1.5", "-1,5", "-"])("%s stays as it is", (text) =>
  expect(csv([[text]])).toContain(`"${text}"`),
);
