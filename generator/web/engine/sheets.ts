// Changes a card in place. One with a `sheet` keeps only what was rolled, chosen or changed.
import { withField } from "./assigning";
import { assigned } from "./effects";
import { Evaluation } from "./evaluate";
import { tidy } from "./operators";
import { cardLine } from "./lines";
import type { Entry, Procedure } from "./program";
import type { Program, Run } from "./run";
import { seeded } from "./source";
import { total } from "./terms";
import {
  type Adjustment,
  alike,
  asList,
  type Card,
  entriesOf,
  flat,
  type Held,
  is,
  own,
  type Part,
  plain,
  show,
  type Stored,
  type Value,
  type Variables,
  wordsOf,
} from "./values";
import { Working } from "./working";

export const runOf = (program: Program, seed = ""): Run => new Evaluation(program, seeded(seed));

const blank = (): Stored => ({
  values: {},
  lists: {},
  rolls: {},
  changed: {},
  adjustments: [],
  fixed: {},
  notes: [],
});

export function procedureIn(program: Program, { key }: Card): Procedure | undefined {
  const node = program(key);
  return node?.type === "procedure" ? node : undefined;
}

/** The items of a list that holds these values. One that was there before keeps its rolls. */
function holding(value: Value, before: Held[] = []): Held[] {
  const left = [...before];
  const items = flat(asList(value)).filter((item) => wordsOf(item));
  const inUse = items.map((item): Held => {
    // A row that only names an entry is that entry.
    const [entry, ...others] = entriesOf(item);
    const value = entry && !others.length && entry.name === wordsOf(item) ? entry : item;
    const written = JSON.stringify(value);
    const place = left.findIndex((held) => !held.off && JSON.stringify(held.value) === written);
    return (place < 0 ? undefined : left.splice(place, 1)[0]) ?? { value, rolls: {} };
  });
  return [...inUse, ...left.filter(({ off }) => off)];
}

/** Takes in what the steps have set. */
function store(node: Procedure, stored: Stored, steps: Variables): Stored {
  stored.values = { ...steps };
  for (const { name, options, equip } of node.sheet ?? []) {
    if (!options) continue;
    const given = flat(asList(own(steps, name) ?? null));
    // Each piece of "mail and a shield" is put on and taken off by itself.
    const pieces = (item: Value) => (equip && entriesOf(item).length ? entriesOf(item) : item);
    stored.lists[name] = holding(given.map(pieces), own(stored.lists, name));
    Reflect.deleteProperty(stored.values, name);
  }
  return stored;
}

/** Lets the steps read worked-out values as they go. The function that it gives makes the card. */
export function startSheet(run: Run, node: Procedure, scope: Variables, top: boolean) {
  const stored = blank();
  const working = () => new Working(run, node, store(node, stored, scope), top);
  for (const { name, formula, rows } of node.sheet ?? []) {
    if (!formula && !rows) continue;
    Object.defineProperty(scope, name, {
      get: () => working().of(name).value,
      set: (value: Value) => {
        if (typeof value === "number") moveTo(working(), name, value);
        else Object.defineProperty(scope, name, { value, writable: true, enumerable: true });
      },
      configurable: true,
    });
  }
  return (says: Part[][]): Card => {
    const name = wordsOf(own(scope, "name") ?? null) || node.name;
    const card: Card = { type: "card", key: node.key, name, says, lines: [], steps: {}, stored };
    fillIn(working(), node, card);
    return card;
  };
}

function moveTo(working: Working, name: string, number: number): void {
  const { changed, fixed } = working.stored;
  if (Object.hasOwn(fixed, name)) fixed[name] = number;
  else {
    const terms = (working.of(name).terms ?? []).filter(({ why }) => why !== "limit");
    changed[name] = tidy((own(changed, name) ?? 0) + working.limited(name, number) - total(terms));
  }
}

/** Each item once, with how many there are. One that is not in use stands in parentheses. */
function listed(items: Held[]): Value[] {
  const texts = items.map(({ value, off }) => (off ? ["(", ...show(value), ")"] : show(value)));
  const words = texts.map(plain);
  return texts.flatMap((parts, place) => {
    const count = words.filter((it) => it === words[place]).length;
    if (words.indexOf(plain(parts)) < place) return [];
    return { type: "text", parts: count > 1 ? [...parts, ` ×${count}`] : parts, entries: [] };
  });
}

function fillIn(working: Working, node: Procedure, card: Card): void {
  const { stored } = working;
  for (const item of working.held) {
    if (!item.copies) working.gain(item);
    const nodes = entriesOf(item.value).map(({ key }) => working.program(key));
    item.copies = nodes.flatMap((it) => (it?.type === "entry" ? copyOf(it) : []));
  }
  const steps = { ...working.scope };
  const lines = (node.card ?? []).map((line) => {
    const { step = "" } = line;
    const items = own(stored.lists, step);
    // What effects add to a list comes after what it holds.
    const added = asList(own(steps, step) ?? null).slice(items?.filter((it) => !it.off).length);
    const scope = items ? { ...steps, [step]: [...listed(items), ...added] } : steps;
    return cardLine(line, scope, (expr, names, slot) =>
      working.once(stored.rolls, slot, { source: "", expr }, names),
    );
  });
  const covered = ({ label, over }: Stored["notes"][0]) =>
    lines.find((line) => line.label === label && plain(line.parts) === over);
  stored.notes = stored.notes.filter((note) => !note.step || covered(note));
  for (const note of stored.notes) {
    const { section, label, parts } = note;
    const line = covered(note);
    if (line) line.parts = parts;
    else lines.push({ section, label, parts });
  }
  card.steps = steps;
  card.lines = lines.filter(({ parts }) => plain(parts));
}

const copyOf = ({ type, key, name, fields, effects, locals }: Entry): Entry => ({
  type,
  key,
  name,
  fields,
  effects,
  locals,
});

/** Undefined for a card with no sheet. One from before its procedure had one is taken in first. */
export function workingOf(run: Run, card: Card): Working | undefined {
  const node = procedureIn(run.program, card);
  if (!node?.sheet) return undefined;
  return new Working(run, node, (card.stored ??= takenIn(run, node, card)));
}

export function rework(run: Run, card: Card): void {
  const [node, working] = [procedureIn(run.program, card), workingOf(run, card)];
  if (node && working) fillIn(working, node, card);
}

/** The same numbers and lines as the card has, with what its entries did already counted. */
function takenIn(run: Run, node: Procedure, card: Card): Stored {
  const stored = store(node, blank(), card.steps);
  const changesOf = (key: string) =>
    assigned((run.program(key) as Entry | undefined)?.effects ?? []);
  for (const item of Object.values(stored.lists).flat())
    if (entriesOf(item.value).some(({ key }) => changesOf(key).length)) item.counted = true;
  const affected = (node.sheet ?? []).flatMap(({ options = [] }) => options.flatMap(changesOf));
  const follow = (node.sheet ?? []).filter(({ formula, rows }) => formula ?? rows);
  for (const { name } of follow) Reflect.deleteProperty(stored.values, name);
  const bare = new Working(run, node, { ...stored, rolls: {} });
  const kept = follow
    .filter(({ name }) => affected.includes(name))
    .filter(({ name }) => typeof (own(card.steps, name) ?? bare.of(name).value ?? 0) !== "number")
    .map(({ name }) => [name, afterEffects(run.program, node, card, stored, name)]);
  Object.assign(stored.values, Object.fromEntries(kept));
  // With each total held in place, no difference is counted again in what follows from it.
  const totals = follow.flatMap(({ name }) => {
    const old = own(card.steps, name);
    return typeof old === "number" ? [[name, old] as const] : [];
  });
  const held = new Working(run, node, { ...stored, fixed: Object.fromEntries(totals) });
  for (const [name, old] of totals) {
    const terms = (held.of(name).terms ?? []).filter(({ why }) => !/limit|fixed/.test(why));
    if (old !== total(terms)) stored.changed[name] = tidy(old - total(terms));
  }
  for (const [name, old] of Object.entries(card.steps))
    if (typeof old === "number" && held.limited(name, old) !== old) stored.fixed[name] = old;
  const fresh = { ...card, stored };
  rework(run, fresh);
  for (const { section, label, parts, step = "" } of card.lines) {
    const now = fresh.lines.find((line) => line.label === label);
    const over = plain(now?.parts ?? []);
    const unedited = now && wordsOf(own(card.steps, step) ?? null) === plain(parts);
    if (over !== plain(parts))
      stored.notes.push({ section, label, parts, over, ...(unedited && { step }) });
  }
  return stored;
}

const TRIALS = 100;

/**
 * What an older card's entries made of a value that is no number. Its steps may have gone on to add
 * what the sheet now works out, so the effects are run again, with the rolls that the card names.
 * Where the outcome rests on a roll that it lacks, its own value stands. If it has none, the
 * entries that need such a roll give nothing, rather than what nobody rolled.
 */
function afterEffects(program: Program, node: Procedure, card: Card, stored: Stored, name: string) {
  const anew = ({ value }: Held): Held => {
    const slots = entriesOf(value).flatMap(({ key }) =>
      ((program(key) as Entry | undefined)?.locals ?? [])
        .filter((local) => Object.hasOwn(card.steps, local))
        .map((local) => [`${key}:${local}`, card.steps[local]]),
    );
    return { value, rolls: Object.fromEntries(slots) as Variables };
  };
  /** With the effects of only these items. Undefined if that is up to the dice. */
  const certain = (items: Held[]): Value | undefined => {
    const only = (item: Held) =>
      items.includes(item) ? anew(item) : { ...item, counted: true as const };
    let first: Value | undefined;
    for (let trial = 0; trial < TRIALS; trial++) {
      const run = runOf(program, String(trial));
      const lists = Object.entries(stored.lists).map(([list, held]) => [list, held.map(only)]);
      const { value } = new Working(run, node, {
        ...stored,
        rolls: {},
        lists: Object.fromEntries(lists),
      }).of(name);
      if (!alike(value, (first ??= value))) return undefined;
      if (!run.rolled) break;
    }
    return first;
  };
  const all = Object.values(stored.lists).flat();
  return (
    certain(all) ??
    own(card.steps, name) ??
    certain(all.filter((item) => certain([item]) !== undefined)) ??
    null
  );
}

/** A number's total becomes that. The items of a list that are still in it keep their rolls. */
export function setValue(run: Run, card: Card, name: string, value: Value): void {
  const working = workingOf(run, card);
  if (name === "name") card.name = wordsOf(value) || card.name;
  if (!working) return setPlainly(run, card, name, value);
  const { lists, values } = working.stored;
  if (Object.hasOwn(lists, name)) lists[name] = holding(value, lists[name]);
  else if (typeof value === "number" && working.of(name).terms) moveTo(working, name, value);
  else values[name] = value;
  rework(run, card);
}

function setPlainly(run: Run, card: Card, name: string, value: Value): void {
  const old = wordsOf(own(card.steps, name) ?? null);
  card.steps[name] = value;
  for (const line of card.lines.filter(({ step }) => step === name)) {
    const parts = plain(line.parts) === old ? [old] : line.parts;
    line.parts = parts.flatMap((part) => (part === old ? show(value) : part));
  }
  // A line that was left out as empty now has something to show.
  let place = 0;
  for (const line of procedureIn(run.program, card)?.card ?? []) {
    const at = card.lines.findIndex(({ label }) => label === line.label);
    if (at >= 0) place = at + 1;
    else if (line.step === name) {
      const fresh = cardLine(line, card.steps, (expr, names) => run.value(expr, names));
      if (plain(fresh.parts)) card.lines.splice(place++, 0, fresh);
    }
  }
}

/** Gives one item of a list a value of its own for a field, as when a piece of armour wears. */
export function setOnItem(
  run: Run,
  card: Card,
  list: string,
  place: number,
  field: string,
  value: Value,
): void {
  const held = own(workingOf(run, card)?.stored.lists, list)?.filter(({ off }) => !off)[place];
  const items = [...asList(own(card.steps, list) ?? null)];
  const item = held?.value ?? items[place] ?? null;
  const entry = is(item, "entry") ? item : entriesOf(item)[0];
  if (!entry) return;
  items[place] = withField(entry, field, value);
  if (!held) return setValue(run, card, list, items);
  held.value = items[place];
  rework(run, card);
}

export function adjust(run: Run, card: Card, adjustment: Adjustment): void {
  workingOf(run, card)?.stored.adjustments.push(adjustment);
  rework(run, card);
}

/** Gives the labels of the conditions that ran out. */
export function passRound(run: Run, card: Card): string[] {
  const { stored } = card;
  if (!stored?.adjustments.some(({ rounds }) => rounds)) return [];
  for (const it of stored.adjustments) if (it.rounds) it.rounds--;
  const ended = stored.adjustments.filter(({ rounds }) => rounds === 0);
  stored.adjustments = stored.adjustments.filter((it) => !ended.includes(it));
  rework(run, card);
  return [...new Set(ended.map(({ label }) => label))];
}
