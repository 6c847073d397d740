// Results and inputs in a link's fragment.
import { accept } from "../engine/inputs";
import { upgraded } from "../engine/stored";
import type { Ask } from "../store/contents";
import { digest } from "../store/digest";
import { answer } from "./ask";
import { problemOf } from "./host";
import type { Roller } from "./roller";

/** Raise it when the same fragment would mean something else. */
export const LINK_FORMAT = "1";
const SET = "set.";

export function fragmentFor({ seed, typed, cards, chosen, memory }: Ask, text: string): string {
  const query = new URLSearchParams({ v: LINK_FORMAT, seed });
  for (const [id, value] of Object.entries(typed)) query.set(SET + id, value);
  for (const [name, record] of Object.entries({ cards, chosen, ...memory })) {
    const given = Object.entries(record ?? {}).filter(([, value]) => value !== null);
    if (given.length) query.set(name, JSON.stringify(Object.fromEntries(given)));
  }
  query.set("is", digest(text));
  return String(query);
}

/** Presets the roller's inputs. If it is the page's `own`, also shows the result that was shared. */
export function followFragment(roller: Roller, fragment: string, own: boolean): void {
  const { host, node } = roller;
  const query = new URLSearchParams(fragment);
  const seed = query.get("seed");
  const set = [...query].filter(([name]) => name.startsWith(SET));
  const typed = Object.fromEntries(set.map(([name, value]) => [name.slice(SET.length), value]));
  if (seed !== null && !own) return;
  for (const field of roller.fields) {
    const { id, keep } = field.input;
    // What someone else's roll had under "Options" must not count in the reader's next one.
    const theirs = seed !== null && (keep || field.element.closest(".rb-options"));
    if (!Object.hasOwn(typed, id) || id[0] === "_" || theirs) continue;
    try {
      field.show(accept(field.input, typed[id] ?? ""));
    } catch (error) {
      if (own) roller.problem.textContent = problemOf(roller.host, error);
    }
  }
  if (set.length) roller.refresh();
  const card = own && query.get("card");
  if (seed === null && !card) {
    if (set.length && own && "lookup" in node) roller.form.dispatchEvent(new Event("input"));
    return;
  }
  void roller.attempt(async () => {
    const refuse = (word: string): never => {
      throw new Error(host.word(word));
    };
    if ((query.get("v") ?? LINK_FORMAT) !== LINK_FORMAT) refuse("roll-bad-link");
    if (card) return host.nodes.play?.receive(roller, query);
    const record = (name: string) => {
      try {
        return upgraded({ ...JSON.parse(query.get(name) ?? "{}") });
      } catch {
        return refuse("roll-bad-link");
      }
    };
    const memory = { drawn: record("drawn"), kept: record("kept") };
    const ask = {
      seed: seed ?? "",
      typed,
      cards: record("cards"),
      chosen: record("chosen"),
      memory,
    };
    const is = query.get("is");
    try {
      const result = answer(host, node, ask);
      if (is && is !== digest(result.text)) refuse("roll-changed");
      roller.show(result, ask, true);
    } catch (error) {
      // It could be rolled when the link was made.
      if (is) refuse("roll-changed");
      throw error;
    }
    roller.notice.textContent = host.word("roll-shared");
  });
}
