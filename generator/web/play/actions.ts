// What a fighter can do: the procedures with `combat: action` that take its card first.
import type { Input, Procedure } from "../engine/program";
import type { Host } from "../rollers/host";
import { itemsOf } from "./item-picker";
import { type Member, takes } from "./members";

export interface Action {
  id: string;
  label: string;
  node: Procedure;
  /** What its pickers are set to, by input. */
  picks: Record<string, string>;
  target?: Input;
}

/** One for each item of the list that a procedure takes from the card, such as its attacks. */
export function actionsOf(host: Host, procedures: Procedure[], actor: Member): Action[] {
  const haveItems = procedures.filter(({ inputs }) => inputs?.some(({ among }) => among));
  return procedures.flatMap((node): Action[] => {
    const [who, target] = node.inputs?.filter(({ type }) => type === "saved") ?? [];
    if (!who || !takes(host, who, actor.card)) return [];
    const action = { id: node.key, label: node.name, node, picks: { [who.id]: actor.id }, target };
    const list = node.inputs?.find(({ among }) => among);
    if (!list) return [action];
    return itemsOf(host, list, { [who.id]: actor.card }).map(({ name }) => ({
      ...action,
      id: `${node.key} ${name}`,
      label: haveItems.length > 1 ? `${node.name}: ${name}` : name,
      picks: { ...action.picks, [list.id]: name },
    }));
  });
}
