// All that can be found, with its names made ready to compare.
import { site } from "../site/site";
import { type Group, loadNameChunks, type Row } from "./name-chunks";
import { spelledOut, tokens } from "./tokens";
import { eachInSlices } from "./time-slices";

export interface Name {
  text: string;
  words: string[];
  /** The words with nothing between them, so that hyphens and spaces make no difference. */
  joined: string;
  /** A bit for each letter in it, which rules out most names at once. */
  letters: number;
}

export function nameOf(text: string): Name {
  const words = tokens(text);
  const joined = words.join("");
  let letters = 0;
  for (let at = 0; at < joined.length; at++) letters |= 1 << joined.charCodeAt(at);
  return { text, words, joined, letters };
}

/** A page, or a section of a chapter. */
export class Doc {
  /** Its own first, then its aliases and printed labels. */
  readonly names: Name[];

  constructor(
    readonly number: number,
    private readonly row: Row,
    private readonly group: Group,
  ) {
    const [name, , , source, ...aliases] = row;
    const texts = [name, ...aliases, ...(source ? source.split(/[,;] /) : [])];
    this.names = texts.map(nameOf);
    for (const text of texts)
      if (/[äöü]/i.test(text)) this.names.push({ ...nameOf(spelledOut(text)), text });
  }

  get name() {
    return this.row[0];
  }

  get type() {
    return this.group[0];
  }

  get book() {
    return this.group[1];
  }

  private get id() {
    const [name, , id = 0] = this.row;
    return id === 0 ? name.toLowerCase().replaceAll(" ", "-") : id;
  }

  /** Empty unless it has a card. */
  get key() {
    return this.group[2] && this.group[2] + this.id;
  }

  get url() {
    if (this.group[4]) return site.root + this.group[4] + this.id;
    return this.key ? site.url(this.key) : this.id ? site.root + this.id : site.page("index");
  }

  /** Its kind or chapter, its printed label, and its book if there are several. */
  get about() {
    const { books } = site.facts;
    const book = Object.keys(books).length > 1 && books[this.book];
    return [this.group[3], this.row[3], book !== this.name && book].filter(Boolean).join(" · ");
  }
}

let loading: Promise<Doc[]> | undefined;

/** By number. After a failure, the next call tries again. */
export function allDocs(): Promise<Doc[]> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}

async function load(): Promise<Doc[]> {
  const docs: Doc[] = [];
  for (const { first, groups, rows } of (await loadNameChunks()).filter(
    (chunk) => chunk !== undefined,
  ))
    await eachInSlices(rows, (row, at) =>
      docs.push(new Doc(first + at, row, groups[row[1]] as Group)),
    );
  return docs;
}
