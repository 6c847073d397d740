// What the controls of a sheet share: changing its card as it is stored now, and naming its values.
import { labelOf } from "../engine/changes";
import type { SheetValue } from "../engine/program";
import type { Run } from "../engine/run";
import { rework, workingOf } from "../engine/sheets";
import type { Card, Stored } from "../engine/values";
import type { Host } from "../rollers/host";
import { change } from "../store/sheets";
import { cardOf, editCard, type Member, procedureOf } from "./members";

export type Edit = (card: Card, run: Run) => void;
/** Makes an edit, and shows what came of it. */
export type Apply = (edit: Edit) => void;

/** The member is brought up to date too. `from` is the control that shows the change itself. */
export function changeCard(host: Host, member: Member, edit: Edit, from?: Element): void {
  change(host, member.sheet, (sheet) => editCard(host, { ...member, sheet }, edit), from);
  member.card = cardOf(member);
}

/** An edit of what a sheet stores. */
export const storing =
  (edit: (stored: Stored) => unknown): Edit =>
  (card, run) => {
    const working = workingOf(run, card);
    if (working) edit(working.stored);
    rework(run, card);
  };

/** Whether it follows the rules of a sheet. */
export const isLive = (host: Host, card: Card) =>
  Boolean(card.stored && procedureOf(host, card)?.sheet);

export const ruleOf = (host: Host, card: Card, name?: string): SheetValue | undefined =>
  procedureOf(host, card)?.sheet?.find((rule) => rule.name === name);

export const labelIn = (host: Host, card: Card, name: string): string =>
  procedureOf(host, card)?.card?.find(({ step }) => step === name)?.label ??
  ruleOf(host, card, name)?.label ??
  labelOf(name);
