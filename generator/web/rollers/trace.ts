// How a result came about, as a nested list with its dice drawn.
import { signed } from "../engine/operators";
import type { Trace } from "../engine/run";
import { h } from "../site/dom";
import type { Host } from "./host";
import { linkTo } from "./parts";
import { written } from "./writing";

const MOST_DICE_DRAWN = 40;

/** The dice of these records themselves, not of those inside them. */
export function drawDice(host: Host, records: Trace[] = []): HTMLElement[] {
  const letter = host.word("roll-die");
  const die = (sides: number | string, face: number, state = "") =>
    h(
      "span",
      { class: `rb-die ${state}`, "data-sides": sides, title: letter + sides },
      String(face),
    );
  return records.flatMap((record) => {
    if (record.what === "chance") {
      const { ways, of, face, held } = record;
      const words = `${host.word("roll-in", { ways, of })}: ${host.word(held ? "roll-yes" : "roll-no")}`;
      return [die(of, face), h("small", {}, words)];
    }
    if (record.what !== "dice") return [];
    const sides = record.fudge ? "F" : record.sides;
    const drawn = record.dice.flatMap(({ face, rerolled = [], dropped, exploded }) => [
      ...rerolled.map((old) => die(sides, old, "rb-dropped")),
      die(sides, face, dropped ? "rb-dropped" : exploded && "rb-exploded"),
    ]);
    return drawn.length > MOST_DICE_DRAWN
      ? [h("small", {}, `${drawn.length}${letter}${sides}: ${record.total}`)]
      : drawn;
  });
}

/** The dice that picked a row. */
export const deciding = (row: Trace) => row.children?.slice(0, "picked" in row ? row.picked : 0);

/** `words` tells the steps and tests of a procedure. */
export function drawTrace(
  host: Host,
  records: Trace[] = [],
  words?: (record: Trace) => (Node | string)[],
): HTMLElement | undefined {
  const items = records.flatMap((record) => {
    const { what, children } = record;
    if (what === "dice" || what === "chance") return [];
    const line: (Node | string)[] = drawDice(host, children);
    if (what === "row") {
      const { total, modifier = 0, parts } = record;
      // Dice past those that make up the total were rolled by the row's own text.
      const own = drawDice(host, deciding(record));
      const sum: (Node | string)[] = [`${total === null ? "" : "→ "}${written(host, parts)}`];
      if (typeof total === "number" && own.map((die) => die.textContent).join() !== `${total}`)
        sum.unshift(
          h("b", {}, `${modifier ? signed(modifier) : ""} ${own[0] ? "=" : ""} ${total} `),
        );
      line.splice(own.length, 0, h("span", {}, ...sum));
    } else if ("key" in record) line.unshift(linkTo(host, record.key, record.name));
    else if (what === "step") line.unshift(h("b", {}, record.name.replaceAll("-", " ")));
    line.push(...(words?.(record) ?? []));
    if ("note" in record && record.note) line.push(h("em", {}, host.word(`roll-${record.note}`)));
    const inner = drawTrace(host, children, words);
    if (what === "table" && inner?.children.length === 1) {
      // A table that was rolled once shares a line with its row.
      inner.querySelector("div")?.prepend(...line);
      return [...inner.children] as HTMLElement[];
    }
    return line.length || inner ? [h("li", {}, h("div", {}, ...line), inner)] : [];
  });
  return items.length ? h("ul", { class: "rb-trace" }, ...items) : undefined;
}

/** A closed section whose content is made when it is first opened. */
export function folded(label: string, make: () => Node | undefined, open = false): HTMLElement {
  const fill = () => details.open && !details.children[1] && details.append(make() ?? "");
  const details: HTMLDetailsElement = h(
    "details",
    { open, ontoggle: fill },
    h("summary", {}, label),
  );
  fill();
  return details;
}
