// Kept inputs. Procedures that call each other share one value of each while they run.
import { keptName } from "./inputs";
import type { Procedure } from "./program";
import type { Run } from "./run";
import { alike, own, type Variables } from "./values";

/** For each run, the scopes of the procedures under way that keep an input, by its kept name. */
const holders = new WeakMap<Run, Map<string, Variables[]>>();

/** Its kept inputs as its callers have them now, also with a table or another procedure between. */
export function shared(run: Run, { key, inputs = [] }: Procedure): Variables {
  const values: Variables = {};
  for (const { id, keep } of inputs) {
    const caller = keep && holders.get(run)?.get(keptName(key, id))?.at(-1);
    if (caller) values[id] = own(caller, id) ?? null;
  }
  return values;
}

/** Call it as the procedure starts, and the function that it gives as it ends. */
export function keepInputs(run: Run, node: Procedure, scope: Variables): () => void {
  const held = holders.get(run) ?? new Map<string, Variables[]>();
  holders.set(run, held);
  const ends = (node.inputs ?? [])
    .filter(({ keep }) => keep)
    .map(({ id: name, label, min, max }) => {
      const [kept, before] = [keptName(node.key, name), own(scope, name) ?? null];
      const callers = held.get(kept) ?? [];
      held.set(kept, [...callers, scope]);
      return () => {
        const after = (run.memory.kept[kept] = own(scope, name) ?? null);
        held.set(kept, callers);
        if (alike(before, after)) return;
        for (const caller of callers) caller[name] = after;
        const change = { whose: "", label, name, before, after, kept, min, max };
        if (!callers.length) run.trace?.push({ what: "change", change });
      };
    });
  return () => ends.forEach((end) => end());
}
