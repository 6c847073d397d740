// Knows a card that has come before under another id. Format 1 gave a new one at each import, and
// its links hold none.
import type { Sheet, Store } from "./contents";
import * as untrusted from "./untrusted";

/** The same for a card as for what a link, or format 1's import, makes of it. */
export const contentOf = ({ card }: Sheet) => JSON.stringify(untrusted.card(card));
const stateOf = ({ away = false, turns = {}, out = {} }: Sheet) =>
  JSON.stringify([away, turns, out]);

/** The sheets, each with the id that the reader has it under. It remembers those for next time. */
export function recognise(store: Pick<Store, "read" | "write">, sheets: Sheet[]): Sheet[] {
  const [own, aliases] = [store.read("cards", []), store.read("aliases", {})];
  const ids = new Set(own.map(({ id }) => id));
  const known = ({ id }: Sheet) => [id, aliases[id]].find((each) => each && ids.has(each));
  const taken = new Set(sheets.map(known));
  const others = own.filter(({ id, saved }) => saved && !taken.has(id));
  const spare = new Map(others.map((sheet) => [sheet.id, contentOf(sheet)]));
  const twinOf = (sheet: Sheet) => {
    const content = contentOf(sheet);
    const [id] = [...spare].find(([, other]) => other === content) ?? [];
    if (id && spare.delete(id)) store.write("aliases", Object.assign(aliases, { [sheet.id]: id }));
    return id;
  };
  return sheets.map((sheet) => {
    const id = known(sheet) ?? (sheet.saved && twinOf(sheet));
    const copy = id !== sheet.id && own.find((each) => each.id === id);
    if (!copy) return sheet;
    const same = contentOf(copy) === contentOf(sheet) && stateOf(copy) === stateOf(sheet);
    return same ? copy : { ...sheet, id: copy.id };
  });
}
