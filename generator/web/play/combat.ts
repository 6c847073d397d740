// Everyone who has counters or a turn, in the order of their turns.
import { turnOf } from "../engine/roll";
import { newSeed } from "../rollers/ask";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import { change } from "../store/sheets";
import { drawCard } from "./card";
import { drawCounters } from "./counters";
import { everyone, type Member, procedureOf } from "./members";

export function fights(host: Host, { card }: Member): boolean {
  const node = procedureOf(host, card);
  return Boolean(node?.counters ?? node?.turn);
}

const turn = ({ sheet, place }: Member) => sheet.turns?.[place];

function fighters(host: Host): Member[] {
  return everyone(host)
    .filter((member) => fights(host, member) && !member.sheet.out?.[member.place])
    .sort((a, b) => (turn(b) ?? -1e9) - (turn(a) ?? -1e9));
}

function setTurn(host: Host, { sheet, place }: Member, value?: number, from?: Element): void {
  change(
    host,
    sheet,
    (now) => {
      now.turns = { ...now.turns, [place]: value ?? 0 };
      if (value === undefined) Reflect.deleteProperty(now.turns, place);
    },
    from,
  );
}

const named = <T extends HTMLElement>(id: string, element: T) => (
  (element.dataset.id = id),
  element
);

export function drawCombat(host: Host, fail: (error: Error) => void): HTMLElement[] {
  const members = fighters(host);
  if (!members.length) return [h("p", {}, host.word("play-no-combat"))];
  const acting = members.findIndex(({ id }) => id === host.read("acting", ""));
  const rollTurns = async () => {
    await host.nodes.load(members.map(({ card }) => card.key));
    for (const member of members)
      setTurn(host, member, turnOf(host.nodes.program, member.card, newSeed()));
    host.write("acting", fighters(host)[0]?.id ?? "");
  };
  const next = () => host.write("acting", members[(acting + 1) % members.length]?.id ?? "");
  const actions = h(
    "div",
    { class: "rb-actions" },
    named(
      "turns",
      button(host.word("play-turns"), () => rollTurns().catch(fail), ""),
    ),
    named("next", button(host.word("play-next"), next, "rb-primary")),
  );
  const rows = members.map((member, index) => {
    const row = drawFighter(host, member);
    if (index === acting) row.ariaCurrent = "true";
    return row;
  });
  return [h("ol", { class: "rb-combat" }, ...rows), actions];
}

function drawFighter(host: Host, member: Member): HTMLElement {
  const { sheet, card, place, id } = member;
  const { name } = card;
  const box = h("input", {
    type: "number",
    value: turn(member),
    placeholder: "–",
    "aria-label": host.word("play-turn", { name }),
  });
  const typed = () => (box.value ? box.valueAsNumber : undefined);
  // The rows hold still until the reader leaves the box.
  box.oninput = () => setTurn(host, member, typed(), box);
  box.onchange = () => setTurn(host, member, typed());
  const leave = button("×", () =>
    change(host, sheet, (now) => (now.out = { ...now.out, [place]: true })),
  );
  leave.ariaLabel = host.word("play-leave", { name });
  return h(
    "li",
    {},
    h("span", { class: "rb-field rb-place" }, named(`${id}.turn`, box)),
    named(
      id,
      folded(name, () => drawCard(host, member, false)),
    ),
    leave,
    drawCounters(host, member),
  );
}
