// Where the faces of dice come from.
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { hash } from "./hash";
import type { DiceOptions } from "./program";
import { refuse } from "./values";

export interface Source {
  /** The sides, from 1, that `count` dice land on. Sides with no cut between them are alike. */
  roll(count: number, sides: number, options?: DiceOptions, cuts?: number[]): number[];
  /** Set where only the ends matter: all dice of a term then show one of these sides. */
  end?(sides: number[]): number;
  /** A roll of one die with `of` sides, of which only "at most `ways`" matters. */
  gate(ways: number, of: number): number;
  /** The index of one of the weights, each as likely as it is large. */
  pick(weights: number[]): number;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

const WORD = 2 ** 32;

/** Takes from `faces`, as read off real dice, while there are any; then from the seed. */
export const seeded = (seed: string, faces: number[] = []): Source => new Seeded(seed, faces);

class Seeded implements Source {
  readonly #random;
  readonly #faces;

  constructor(seed: string, faces: number[]) {
    const word = (salt: number) => hash(seed, salt) | 0;
    this.#random = xoroshiro128plusFromState([word(1), word(2), word(3), word(4)]);
    this.#faces = faces;
  }

  roll(count: number, sides: number, options?: DiceOptions): number[] {
    const landed = [];
    while (landed.length < count) landed.push(this.#one(sides, options));
    return landed;
  }

  gate(_: number, of: number): number {
    return this.#one(of);
  }

  pick(weights: number[]): number {
    let left = (sum(weights) * this.#below(2 ** 48)) / 2 ** 48;
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    return index < 0 ? weights.length - 1 : index;
  }

  #one(sides: number, options?: DiceOptions): number {
    if (!this.#faces.length) return this.#below(sides) + 1;
    const [face = 0, { fudge, faces: marked } = {}] = [this.#faces.shift(), options];
    if (marked?.includes(face)) return marked.indexOf(face) + 1;
    // A plain die can stand in for one like d[1,2,0,0,0,0], where no number has two meanings.
    if (!fudge && marked?.some((each, index) => each >= 1 && each <= sides && each !== index + 1))
      refuse("face", `[${marked.join()}]`, face);
    const side = fudge ? face + 2 : face === 0 && /^10+$/.test(String(sides)) ? sides : face;
    const fits = Number.isInteger(side) && side >= 1 && side <= sides;
    return fits ? side : refuse("face", fudge ? "F" : sides, face);
  }

  /** Draws as pure-rand's `uniformInt` does, in a fraction of its size, which embeds need. */
  #below(end: number): number {
    const isLong = end > WORD;
    const fair = isLong ? end : Math.floor(WORD / end) * end;
    let drawn;
    do
      drawn = isLong
        ? this.#below(Math.floor(end / WORD) + 1) * WORD + this.#below(WORD)
        : this.#random.next() + WORD / 2;
    while (drawn >= fair);
    return drawn - Math.floor(drawn / end) * end;
  }
}

/** Gives each way that the dice can fall, one a run, with its chance. */
export class EveryWay implements Source {
  chance = 1;
  #path: [taken: number, of: number][] = [];
  #depth = 0;

  /** Moves on to the next way. False once all were given. */
  next(): boolean {
    this.#depth = 0;
    this.chance = 1;
    for (let last; (last = this.#path.at(-1)); this.#path.pop()) {
      if (++last[0] < last[1]) return true;
    }
    return false;
  }

  protected fork(ways: number): number {
    if (this.#depth > 200) throw new RangeError("the dice can fall in endless ways");
    return (this.#path[this.#depth++] ??= [0, ways])[0];
  }

  /** The order of dice in one roll never matters, so each set is given once, in rising order. */
  roll(count: number, sides: number, _?: DiceOptions, cuts?: number[]): number[] {
    const inside = cuts?.filter((cut) => cut > 0 && cut < sides);
    const tops = inside && [...new Set([0, ...inside, sides])].sort((a, b) => a - b);
    const [landed, groups] = [[] as number[], tops ? tops.length - 1 : sides];
    for (let least = 1, alike = 0; landed.length < count;) {
      const group = least + this.fork(groups - least + 1);
      const [below, top] = [tops?.[group - 1] ?? group - 1, tops?.[group] ?? group];
      alike = group === least ? alike + 1 : 1;
      least = group;
      this.chance *= ((landed.push(top) / alike) * (top - below)) / sides;
    }
    return landed;
  }

  gate(ways: number, of: number): number {
    if (ways <= 0 || ways >= of) return 1;
    const fails = this.fork(2);
    this.chance *= fails ? 1 - ways / of : ways / of;
    return fails ? of : 1;
  }

  pick(weights: number[]): number {
    const index = this.fork(weights.length);
    this.chance *= (weights[index] ?? 0) / sum(weights);
    return index;
  }
}

/** Gives each way that the dice can all fall low or high. */
export class EveryEnd extends EveryWay {
  end(sides: number[]): number {
    return sides[this.fork(sides.length)] ?? 1;
  }
}
