// A procedure's chance of success, worked out in slices so that the page stays alive.
import { type SuccessChance, successChance } from "../engine/success";
import type { Key, Procedure } from "../engine/program";
import type { Program } from "../engine/run";
import { h } from "../site/dom";
import { inputsOf } from "../rollers/ask";
import { percent } from "../rollers/percent";
import type { Roller } from "../rollers/roller";
import type { Ask } from "../store/contents";
import { answerIn } from "./outcome";

const SLICE_MS = 12;

class NotLoaded extends Error {}

/** The chance rests on only some of what a roll can need, so without a network that may be here. */
async function loaded(roller: Roller): Promise<Program> {
  const { program } = roller.host.nodes;
  const strict = (key: Key) => {
    const node = program(key);
    if (!node) throw new NotLoaded();
    return node;
  };
  return roller.load().then(
    () => program,
    () => Object.assign(strict, program),
  );
}

export function showChance(roller: Roller<Procedure>): void {
  const { host, node } = roller;
  const [figure, meter] = [h("b"), h("span", { class: "rb-meter" })];
  const assumed = h("small");
  const view = h(
    "p",
    { class: "rb-chance", role: "status" },
    `${host.word("play-success")} `,
    figure,
    meter,
    assumed,
  );
  roller.actions.before(view);
  let [latest, refreshes, counting] = ["", 0, Promise.resolve()];

  const show = (words: string, chance = 0, assumes: SuccessChance["assumes"] = []) => {
    const answers = assumes.map(([label, all]) => answerIn(label, all.join(" / "))).join("; ");
    assumed.textContent = answers && host.word("play-assuming", { answers });
    figure.textContent = words;
    meter.style.setProperty("--chance", String(chance));
  };
  const follow = async () => {
    const own = ++refreshes;
    view.ariaBusy = "true";
    // The tap that led here is answered first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (own !== refreshes) return;
    await count();
    if (own === refreshes) view.ariaBusy = null;
  };
  /** The same form gets the same count, which may still be under way. */
  const count = () => {
    const ask = { ...roller.ask(), seed: "" };
    const asked = JSON.stringify(ask);
    if (asked !== latest) counting = workOut(ask, (latest = asked));
    return counting;
  };
  const workOut = async (ask: Ask, asked: string) => {
    // There is no counting the ways of a card that is yet to be rolled.
    if (node.inputs?.some((it) => it.saved && !it.optional && !it.default && !ask.cards?.[it.id]))
      return show(host.word("play-needs-card"));
    try {
      const program = await loaded(roller);
      const work = successChance(program, node, inputsOf(host, node, ask), ask.memory);
      for (let until = 0; asked === latest;) {
        if (performance.now() > until) {
          await new Promise((resolve) => setTimeout(resolve));
          until = performance.now() + SLICE_MS;
          if (!view.isConnected) latest = "";
          continue;
        }
        const { done, value } = work.next();
        const chance = value?.chances.get(1) ?? 0;
        if (done) return show(percent(host, chance, value.exact), chance, value.assumes);
      }
    } catch (error) {
      if (asked !== latest) return;
      // Half-typed inputs have no chance. Rolling says what is wrong with them.
      show("–");
      if (!(error instanceof NotLoaded)) return;
      assumed.textContent = host.word("roll-offline");
      latest = "";
      addEventListener("online", follow, { once: true });
    }
  };
  roller.addEventListener("refresh", follow);
}
