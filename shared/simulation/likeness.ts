import { copyField } from './copy';

type Fields = Record<string, unknown>;
type Test<Whole> = (one: Whole, other: Whole) => boolean;

function pairOff<Item>(ones: Item[], others: Item[], alike: Test<Item>): boolean {
  if (ones.length !== others.length) return false;
  for (let index = 0; index < ones.length; index++)
    if (!alike(ones[index] as Item, others[index] as Item)) return false;
  return true;
}

/** Deep equality of plain data. */
export const equal = (one: unknown, other: unknown): boolean => one === other || equalWithin(one, other);

function equalWithin(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one)) return Array.isArray(other) && pairOff(one, other, equal);
  let unmatched = 0;
  for (const key in one) {
    const mine = (one as Fields)[key];
    if (!equal(mine, (other as Fields)[key])) return false;
    if (mine !== undefined) unmatched++;
  }
  for (const key in other) if ((other as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** A field was read in which records that are taken to be alike may differ. */
export class Uncompared extends Error {}

/** Takes records to be alike by some of their fields, and keeps copies in which no other field can be read. */
export class Likeness<Whole extends object> {
  private readonly fields: (keyof Whole & string)[];
  private readonly tests: Test<Whole>[];
  private readonly blind = {};

  constructor(shape: Record<keyof Whole, unknown>, tests: Partial<Record<keyof Whole, Test<Whole>>>) {
    this.fields = Object.keys(tests) as typeof this.fields;
    this.tests = Object.values(tests);
    for (const field in shape) {
      if (field in tests) continue;
      Object.defineProperty(this.blind, field, {
        get() {
          throw new Uncompared(field);
        },
      });
    }
  }

  readonly alike: Test<Whole> = (one, other) => {
    for (const test of this.tests) if (!test(one, other)) return false;
    return true;
  };

  allAlike(ones: Whole[], others: Whole[]): boolean {
    return pairOff(ones, others, this.alike);
  }

  /** `parts` are those that have been copied already. */
  keep(whole: Whole, parts: Partial<Whole> = {}): Whole {
    const kept: Whole = Object.create(this.blind);
    for (const field of this.fields) kept[field] = parts[field] ?? copyField(field, whole[field]);
    return kept;
  }
}
