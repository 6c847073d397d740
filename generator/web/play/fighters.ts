// Who is in the fight, in which order, and whose turn it is.
import { turnOf } from "../engine/roll";
import { passRound, runOf } from "../engine/sheets";
import { newSeed } from "../rollers/ask";
import type { Host } from "../rollers/host";
import type { Sheet } from "../store/contents";
import { readSheets, writeSheets } from "../store/sheets";
import { editCard, everyoneNamed, type Member, procedureOf } from "./members";

export function fights(host: Host, { card }: Member): boolean {
  const node = procedureOf(host, card);
  return Boolean(node?.counters ?? node?.turn);
}

export const turn = ({ sheet, place }: Member) => sheet.turns?.[place];

export type Fighter = Member & { name: string };

export function fighters(host: Host, sheets?: Sheet[]): Fighter[] {
  return everyoneNamed(host, sheets)
    .filter((member) => fights(host, member) && !member.sheet.out?.[member.place])
    .sort((a, b) => (turn(b) ?? -1e9) - (turn(a) ?? -1e9));
}

export function isDown(host: Host, { card }: Member): boolean {
  const down = procedureOf(host, card)?.down;
  try {
    return Boolean(down && runOf(host.nodes.program).value(down.expr, card.steps));
  } catch {
    // A card from an earlier version of the book may lack what the condition reads.
    return false;
  }
}

/** A fight of format 1 has a turn, but no count of its rounds. */
export const roundOf = (host: Host) => host.read("round", 0) || (host.read("acting", "") ? 1 : 0);

export function giveTurn(host: Host, member?: Member, round = roundOf(host) || 1): void {
  if (round !== host.read("round", 0)) host.write("round", round);
  host.write("acting", member?.id ?? "");
}

/** Changes the fighters that are `wanted` in one write, once all that their rules need is loaded. */
async function changeEach(
  host: Host,
  wanted: (member: Member) => unknown,
  edit: (member: Fighter) => unknown,
): Promise<void> {
  const keys = fighters(host).flatMap((member) => (wanted(member) ? member.card.key : []));
  if (!keys.length) return;
  await host.nodes.load(keys).catch(() => {
    throw new Error(host.word("roll-offline"));
  });
  const sheets = readSheets(host);
  const members = fighters(host, sheets).filter(wanted);
  members.forEach(edit);
  if (members.length) writeSheets(host, sheets);
}

const rollFor = (host: Host, wanted: (member: Member) => boolean) =>
  changeEach(
    host,
    (member) => procedureOf(host, member.card)?.turn && wanted(member),
    ({ sheet, card, place }) =>
      (sheet.turns = { ...sheet.turns, [place]: turnOf(host.nodes.program, card, newSeed()) ?? 0 }),
  );

export async function rollTurns(host: Host): Promise<void> {
  await rollFor(host, () => true);
  const all = fighters(host);
  giveTurn(host, all.find((member) => !isDown(host, member)) ?? all[0]);
}

/** Groups stay until the fight ends, and those who come late roll their place in its order. */
export async function enlist(host: Host): Promise<void> {
  const sheets = readSheets(host);
  const all = fighters(host, sheets);
  const fresh = all.filter(({ sheet }) => !sheet.saved && !sheet.fighting);
  for (const { sheet } of fresh) sheet.fighting = true;
  if (fresh.length) writeSheets(host, sheets);
  if (roundOf(host) && all.some((member) => turn(member) !== undefined))
    await rollFor(host, (member) => turn(member) === undefined);
}

/**
 * Passes over those who are down or `leaving`. Past the last, a new round begins: this then gives
 * the conditions that ran out.
 */
export async function passTurn(host: Host, leaving: Member[] = []): Promise<string[]> {
  const [all, acting] = [fighters(host), host.read("acting", "")];
  const now = all.findIndex(({ id }) => id === acting);
  const staying = [...all.slice(now + 1), ...all.slice(0, now + 1)].filter(
    ({ id }) => !leaving.some((member) => member.id === id),
  );
  const next = staying.find((member) => !isDown(host, member)) ?? staying[0];
  const isNewRound = next && all.indexOf(next) <= now;
  giveTurn(host, next, isNewRound ? roundOf(host) + 1 : undefined);
  const ended: string[] = [];
  if (isNewRound)
    await changeEach(
      host,
      ({ card }) => card.stored?.adjustments.some(({ rounds }) => rounds),
      (member) => {
        for (const label of editCard(host, member, (card, run) => passRound(run, card)))
          ended.push(host.word("fight-ran-out", { name: member.name, label }));
      },
    );
  return ended;
}

/** Call it before they go: if one of them is acting, the turn passes on. */
export async function release(host: Host, leaving: Member[]): Promise<string[]> {
  const acting = host.read("acting", "");
  return leaving.some(({ id }) => id === acting) ? passTurn(host, leaving) : [];
}
