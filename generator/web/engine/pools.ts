// Kept inputs. Tables and procedures that call each other share one value of each while they run.
import { keptName, shareKept } from "./inputs";
import type { Procedure } from "./program";
import type { Run } from "./run";
import { alike, own, type Variables } from "./values";

/** Call it as the procedure starts, and the function that it gives as it ends. */
export function keepInputs(run: Run, node: Procedure, scope: Variables): () => void {
  const ends = (node.inputs ?? [])
    .filter(({ keep }) => keep)
    .map(({ id: name, label, min, max }) => {
      const [kept, before] = [keptName(node.key, name), own(scope, name) ?? null];
      const callers = run.keepers[kept] ?? [];
      return () => {
        const after = (run.memory.kept[kept] = own(scope, name) ?? null);
        if (alike(before, after)) return;
        for (const caller of callers) caller.scope[name] = after;
        const change = { whose: "", label, name, before, after, kept, min, max };
        // The outermost procedure tells of the change as a whole.
        if (callers.every(({ node }) => node.type === "table"))
          run.trace?.push({ what: "change", change });
      };
    });
  shareKept(run, node, scope);
  return () => ends.forEach((end) => end());
}
