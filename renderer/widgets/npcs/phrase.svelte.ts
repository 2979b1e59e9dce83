import type { Made } from '#shared/content/npcs';
import type { CreatureRole } from '#shared/model/vocabulary';
import { Asked } from '../../client/asked.svelte';
import type { Who } from '../table/arrivals';

export const newSeed = () => Math.floor(Math.random() * 1_000_000);

interface Wishes {
  text: string;
  role?: CreatureRole;
  rollHp?: boolean;
}

/** Whoever the text that is being typed describes, if it is a phrase such as “6 human fighter 6”. */
export class PhraseReader {
  seed = $state(newSeed());
  readonly #asked: Asked<'creaturesFrom'>;
  readonly #wishes: () => Wishes;

  constructor(wishes: () => Wishes) {
    this.#wishes = wishes;
    this.#asked = new Asked('creaturesFrom', () =>
      wishes().text.trim() ? { ...wishes(), seed: this.seed } : undefined,
    );
  }

  /** What is shown may still be for an earlier text. */
  get waiting(): boolean {
    return !!this.#wishes().text.trim() && this.#asked.awaited;
  }

  /** The last reply, which stays until the next has come. */
  get made(): Made | undefined {
    return this.#asked.value ?? undefined;
  }

  /** Why nobody can be what it asks. */
  get refusal(): string | undefined {
    return this.#asked.refusal;
  }

  rollAgain = () => (this.seed = newSeed());
}

/** Where creatures are kept as one sheet and a count, several go by what they are, and one by its name. */
export function whoIs({ groupName, count, role, individuals, totals: sheet }: Made): Who {
  const [{ name }] = individuals as [Made['individuals'][number]];
  return { name: count > 1 ? groupName : name, sheet, count, individuals, ...(role === 'npc' && { role }) };
}
