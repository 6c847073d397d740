// The tables, procedures and entries that the engine walks, each fetched once.
import type { Key, Node } from "../engine/program";
import type { Counting, Program } from "../engine/run";

/** A string is the present key of a thing that was renamed. */
type Found = Node | Key | undefined;

/** `Procedures` is the code that loads only where there is a procedure. */
export class Nodes<Procedures extends Pick<Program, "runProcedure">> {
  readonly #known = new Map<Key, Found>();
  /** Set once a procedure was loaded. */
  play?: Procedures;

  readonly program: Program = (key) => {
    const found = this.#known.get(key);
    return typeof found === "string" ? this.program(found) : found;
  };

  constructor(
    private readonly fetch: (key: Key) => Found | Promise<Found>,
    private readonly fetchProcedures: () => Promise<Procedures>,
    private readonly fetchCounting?: () => Promise<Counting>,
  ) {}

  async procedures(): Promise<Procedures> {
    this.play = await this.fetchProcedures();
    this.program.runProcedure = this.play.runProcedure;
    return this.play;
  }

  async one(key: Key): Promise<Node | undefined> {
    if (!this.#known.has(key)) this.#known.set(key, await this.fetch(key));
    const found = this.#known.get(key);
    return typeof found === "string" ? this.one(found) : found;
  }

  /** Loads these and all that rolling them can need, or only the nearest `most` of those. */
  async load(keys: Key[], most = Infinity): Promise<Node[]> {
    const [wanted, loaded] = [new Set(keys), [] as Node[]];
    for (let done = 0; done < Math.min(wanted.size, most);) {
      const round = [...wanted].slice(done, most);
      done += round.length;
      for (const node of await Promise.all(round.map((key) => this.one(key)))) {
        if (node) loaded.push(node);
        node?.needs?.forEach((key) => wanted.add(key));
      }
    }
    if (loaded.some(({ type }) => type === "procedure")) await this.procedures();
    if (loaded.some(({ counts }) => counts)) this.program.counting ??= await this.fetchCounting?.();
    return loaded;
  }
}

/** The keys that a text or an expression names. */
export function keysIn(tree: unknown): Key[] {
  if (typeof tree !== "object" || !tree) return [];
  const { op, key } = tree as { op?: string; key: Key };
  return [
    ...(op === "call" || op === "entry" ? [key] : []),
    ...Object.values(tree).flatMap(keysIn),
  ];
}
