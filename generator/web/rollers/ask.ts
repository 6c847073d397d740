// From what a reader asked for to its result.
import { accept, keptName } from "../engine/inputs";
import type { Input, Node, Procedure, Table } from "../engine/program";
import { type Result, roll } from "../engine/roll";
import type { Memory } from "../engine/run";
import { own, Refusal, type Variables } from "../engine/values";
import type { Ask } from "../store/contents";
import { readMemory } from "../store/memory";
import type { Host } from "./host";

export type Rollable = Table | Procedure;

/** Options that hold for one roll. No input can have such an id. */
export const [TOTAL, FACES, ROW] = ["_total", "_faces", "_row"];

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** Only the decks and kept inputs of these, so that a link tells nothing else of its reader. */
export function memoryOf(host: Host, nodes: Node[]): Memory {
  const [all, some] = [readMemory(host), { drawn: {}, kept: {} } as Memory];
  for (const node of nodes) {
    const drawn = all.drawn[node.key];
    if (drawn?.length) some.drawn[node.key] = drawn;
    for (const { id, keep } of (node.type !== "entry" && node.inputs) || []) {
      const name = keptName(node.key, id);
      if (keep) some.kept[name] = all.kept[name] ?? null;
    }
  }
  return some;
}

/** What can be set besides the inputs. */
export function optionsOf(host: Host, node: Rollable): Input[] {
  const option = (id: string, more?: Partial<Input>): Input => ({
    id,
    label: host.word(`roll-${id.replace("_", "")}`),
    type: "number",
    optional: true,
    ...more,
  });
  const table = node.type === "table" && !node.lookup;
  const rolled = table && node.roll;
  return [
    ...(rolled ? [option("modifier"), option(TOTAL)] : []),
    ...(table ? [option("times", { min: 1, max: 100 })] : []),
    ...("separate" in node ? [option("column", { type: "text", buttons: true })] : []),
    option(FACES, { type: "text" }),
    ...(table ? [option(ROW, { type: "choice", choices: rowNames(node) })] : []),
  ].filter(({ id }) => !node.inputs?.some((input) => input.id === id));
}

export function rowNames({ rows = [] }: Table): string[] {
  return rows.map(({ label, cells }, row) => {
    const words = cells[0]?.text.map((piece) =>
      typeof piece === "string"
        ? piece
        : "key" in piece
          ? (piece.label ?? piece.name)
          : "words" in piece
            ? piece.words
            : piece.source,
    );
    return `${label || row + 1}: ${words?.join("").slice(0, 60)}`;
  });
}

/** The values of the inputs and options. Throws `Refusal`. */
export function inputsOf(host: Host, node: Rollable, { typed, cards }: Ask): Variables {
  const inputs = { ...cards };
  for (const input of [...(node.inputs ?? []), ...optionsOf(host, node)]) {
    const given = own(typed, input.id);
    if (given && input.id !== ROW) inputs[input.id] = accept(input, given);
  }
  return inputs;
}

/** Rolls, and changes nothing. All that the node needs must be loaded. */
export function answer(host: Host, node: Rollable, ask: Ask & { waits?: boolean }): Result {
  const { [TOTAL]: total, [FACES]: typed, ...inputs } = inputsOf(host, node, ask);
  const faces = String(typed ?? "")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  if (!faces.every(Number.isInteger)) throw new Refusal("roll-faces-wrong");
  const rows = ask.typed[ROW] ? [Number(ask.typed[ROW])] : undefined;
  return roll(host.nodes.program, node.key, {
    ...ask,
    inputs,
    faces,
    rows,
    total: total as number,
  });
}
