import { cloneDeepWith, omit, once, sumBy } from 'es-toolkit';
import type { Described } from '../../model/entry';
import type { Power } from '../../model/power';
import { SpellDefinition } from '../spells/definition';
import type { SpellDraft } from '../spells/draft';
import { keyOf } from '../spells/notation';
import { definitionOf } from '../spells/schools';
import { disciplines, listsByAbbreviation, PSIONIC, type Augment, type PowerDraft } from './draft';

const NOT_INHERITED = ['like', 'components', 'cost', 'time', 'timeText', 'tags', 'counters'] as const;

export const pointsFor = (augments: readonly Augment[], counts: readonly number[]): number =>
  sumBy(augments, ({ points }, index) => points * (counts[index] ?? 0));

/** A copy whose effects go by another key, so that they are the spell's to every rule, and overlap with it. */
const withEffectKey = (power: Power, own: string, key: string): Power => ({
  ...cloneDeepWith(power, (value, field) => (field === 'key' && value === own ? key : undefined)),
  key: own,
});

/** One of the book's powers. All but its name is worked out when it is first needed. */
export class PsionicDefinition implements Described {
  readonly key: string;
  readonly name: string;

  constructor(
    /** As it was written, without what it takes from another. */
    readonly own: PowerDraft,
    private readonly find: (key: string) => PsionicDefinition | undefined,
  ) {
    this.name = own.name;
    this.key = keyOf(own.name);
  }

  private get model(): PsionicDefinition | SpellDefinition | undefined {
    const { like, spell, name } = this.own;
    const model = like ? this.find(keyOf(like)) : spell ? definitionOf(keyOf(spell)) : undefined;
    if ((like ?? spell) && !model) throw new Error(`${name} is like ${like ?? spell}, which has no entry`);
    return model;
  }

  private readonly inherited = once((): PowerDraft => {
    const { model } = this;
    const taken = model instanceof SpellDefinition ? omit(model.draft, NOT_INHERITED) : model?.inherited();
    return { ...taken, ...this.own };
  });

  private draftWith(counts: readonly number[]): PowerDraft {
    const draft = this.inherited();
    const [a = 0, b = 0, c = 0, d = 0] = counts;
    return { ...draft, ...draft.augmented?.({ a, b, c, d, extra: pointsFor(this.augments, counts) }) };
  }

  private asSpell(draft: PowerDraft): SpellDefinition {
    const { time, discipline } = draft;
    const written: SpellDraft = {
      ...omit(draft, ['like']),
      levels: { wiz: this.level },
      time: typeof time === 'string' ? 'free' : time,
    };
    return new SpellDefinition(disciplines[discipline].school ?? 'universal', written, () => undefined);
  }

  /** The power with each of its augments bought so many times. */
  powerWith(counts: readonly number[]): Power {
    const draft = this.draftWith(counts);
    const { discipline, dcBonus = 0, resistanceBonus = 0, spell } = draft;
    const { tags = [], versions, ...made } = omit(this.asSpell(draft).power, ['counteredBy']);
    const kinds = [disciplines[discipline].school ?? [], discipline, PSIONIC].flat();
    const bonuses = (more: Pick<Power, 'dcBonus' | 'resistanceBonus'> = {}) => ({
      dcBonus: dcBonus + (more.dcBonus ?? 0),
      resistanceBonus: resistanceBonus + (more.resistanceBonus ?? 0),
    });
    const own = [...kinds, ...tags.slice(1)];
    const power: Power = {
      ...made,
      origin: 'spell-like',
      tags: own,
      ...bonuses(),
      ...(versions && {
        versions: versions.map((version) => ({
          ...version,
          ...bonuses(version),
          tags: [...new Set([...own, ...(version.tags ?? [])])],
        })),
      }),
    };
    return spell ? withEffectKey(power, this.key, keyOf(spell)) : power;
  }

  private readonly plain = once(() => ({ draft: this.draftWith([]), power: this.powerWith([]) }));

  get draft(): PowerDraft {
    return this.plain().draft;
  }

  get power(): Power {
    return this.plain().power;
  }

  /** Its header, as a spell's is written. */
  get header(): SpellDraft {
    return this.asSpell(this.draft).draft;
  }

  get augments(): Augment[] {
    return this.inherited().augments ?? [];
  }

  /** Its level where no class is named: the psion's, or else the first that is given. */
  get level(): number {
    const { levels } = this.own;
    return levels.psion ?? Object.values(levels)[0] ?? 1;
  }

  /** By the name of the class or the specialist. */
  get levels(): Record<string, number> {
    const lists: Record<string, string[]> = listsByAbbreviation;
    return Object.fromEntries(
      Object.entries(this.own.levels).flatMap(([word, level]) => (lists[word] ?? []).map((list) => [list, level])),
    );
  }

  get description(): string {
    const { model, own } = this;
    return model ? `${own.text}\n\n${model.name}: ${model.description}` : own.text;
  }

  get leftToDm(): string[] {
    return this.draft.leftToDm ?? [];
  }

  get plays(): Described['plays'] {
    return this.asSpell(this.draft).plays;
  }
}
