// What the controls of a sheet share: changing its card as it is stored now, and naming its values.
import { labelOf } from "../engine/changes";
import type { SheetValue } from "../engine/program";
import type { Run } from "../engine/run";
import { rework, runOf, workingOf } from "../engine/sheets";
import type { Card, Stored } from "../engine/values";
import { newSeed } from "../rollers/ask";
import type { Host } from "../rollers/host";
import { change } from "../store/sheets";
import { cardsIn, type Member, procedureOf } from "./members";

export type Edit = (card: Card, run: Run) => void;
/** Makes an edit, and shows what came of it. */
export type Apply = (edit: Edit) => void;

/** The member is brought up to date too. `from` is the control that shows the change itself. */
export function changeCard(host: Host, member: Member, edit: Edit, from?: Element): void {
  const { sheet, place } = member;
  const own = ({ card } = sheet) => cardsIn(card)[place] ?? member.card;
  change(host, sheet, (now) => edit(own(now), runOf(host.nodes.program, newSeed())), from);
  member.card = own();
}

/** An edit of what a sheet stores. */
export const storing =
  (edit: (stored: Stored) => unknown): Edit =>
  (card, run) => {
    const working = workingOf(run, card);
    if (working) edit(working.stored);
    rework(run, card);
  };

export const ruleOf = (host: Host, card: Card, name?: string): SheetValue | undefined =>
  procedureOf(host, card)?.sheet?.find((rule) => rule.name === name);

export const labelIn = (host: Host, card: Card, name: string): string =>
  procedureOf(host, card)?.card?.find(({ step }) => step === name)?.label ??
  ruleOf(host, card, name)?.label ??
  labelOf(name);
