import { isEqual, range, sortBy, uniq } from 'es-toolkit';
import { levelsAdded, metamagicName, readMetamagic, type Metamagic } from '#shared/content/feats/metamagic';
import type { SpellEntry } from '#shared/model/content';
import type { SpellChoices } from '#shared/model/item';
import type { Spellcasting } from '#shared/model/power';
import {
  extraSlotFor,
  fillsExtraSlot,
  leaningsOf,
  objectionTo,
  type Leanings,
} from '#shared/rules/character/spells/preparing';
import type { CreatureView } from '#shared/views/creature-view';
import { loadShelves } from '../gear/shelves';
import { withChanges } from '../../ui/form-changes';
import { castingClassOf } from './repertoire';

type Chosen = SpellChoices['known'][number];

const holds = (within: readonly Chosen[], name: string) => within.some((spell) => spell.name === name);

/** A built caster's spells while they are being chosen. */
export class SpellDraft {
  choices = $state<Record<string, SpellChoices>>({});
  className = $state('');
  /** Which of a wizard's two lists is open. */
  view = $state<keyof SpellChoices>('prepared');
  /** The level of the slots that are being filled, if the DM has picked one. */
  slot = $state<number | null>(null);
  /** Says so if the last spell took a higher slot than it needs. */
  raised = $state<string | null>(null);
  spells = $state.raw<SpellEntry[]>([]);
  readonly #creature: CreatureView;
  readonly #untouched: Record<string, SpellChoices>;

  constructor(creature: CreatureView) {
    const { sheet, spellChoices } = (this.#creature = creature);
    this.#untouched = Object.fromEntries(
      sheet.spellcasting.map(({ className }) => [className, spellChoices?.[className] ?? { known: [], prepared: [] }]),
    );
    this.choices = structuredClone(this.#untouched);
    this.className = sheet.spellcasting[0]?.className ?? '';
    void this.reload();
  }

  async reload(): Promise<void> {
    this.spells = (await loadShelves()).spells;
  }

  /** What to save for a caster whose spells may have been changed elsewhere since the dialog opened. */
  choicesFor({ spellChoices }: CreatureView): Record<string, SpellChoices> {
    return withChanges(this.#untouched, $state.snapshot(this.choices), { ...this.#untouched, ...spellChoices });
  }

  get changed(): boolean {
    return !isEqual($state.snapshot(this.choices), this.#untouched);
  }

  get casting(): Spellcasting {
    return this.#creature.sheet.spellcasting.find((each) => each.className === this.className) as Spellcasting;
  }

  get leanings(): Leanings {
    return leaningsOf(
      this.#creature.build?.levels ?? [],
      this.className,
      castingClassOf(this.#creature, this.className)?.list,
    );
  }

  get hasBook(): boolean {
    return Boolean(castingClassOf(this.#creature, this.className)?.spellbook);
  }

  get list(): keyof SpellChoices {
    return this.casting.mostKnown ? 'known' : this.hasBook ? this.view : 'prepared';
  }

  get #chosen(): SpellChoices {
    return this.choices[this.className] as SpellChoices;
  }

  #at = (level: number) => this.#chosen[this.list].filter((spell) => spell.level === level);

  #most(level: number): number {
    const { slots, mostKnown } = this.casting;
    return this.list === 'prepared' ? (slots[level] ?? 0) : mostKnown ? (mostKnown[level] ?? 0) : Infinity;
  }

  /** Undefined for a spell that is on no list. */
  entryOf(name: string): SpellEntry | undefined {
    const bare = readMetamagic(name).name.replace(/\s*\(.*/, '');
    return this.spells.find((spell) => spell.name.toLowerCase() === bare.toLowerCase());
  }

  #entries(spells: Chosen[], level: number): SpellEntry[] {
    return spells.map(
      ({ name }) => this.entryOf(name) ?? { name, school: 'universal', levels: { [this.leanings.list]: level } },
    );
  }

  #objection(spells: Chosen[], level: number): string | null {
    const leanings = this.list === 'prepared' ? this.leanings : { ...this.leanings, domains: [], specialty: undefined };
    return objectionTo(leanings, this.#entries(spells, level), level, this.#most(level));
  }

  get levels() {
    return Array.from({ length: 10 }, (_, level) => {
      const spells = this.#at(level);
      const owed =
        this.list === 'prepared' &&
        !this.#entries(spells, level).some((spell) => fillsExtraSlot(this.leanings, spell, level));
      const extra = owed ? extraSlotFor(this.leanings, level) : undefined;
      const objection = this.spells.length > 0 && spells.length > 0 ? this.#objection(spells, level) : null;
      return { level, spells, most: this.#most(level), extra, objection };
    }).filter(({ level, spells }) => this.casting.slots[level] || spells.length > 0);
  }

  /** A class with no list of its own may choose from every list. The spellbook comes first, then levels that have room. */
  get offered() {
    const { leanings, casting, list, hasBook, slot } = this;
    const { known } = this.#chosen;
    const listed = this.spells.some((spell) => Object.hasOwn(spell.levels, leanings.list));
    const all = this.spells
      .filter(({ name, school }) => !leanings.prohibited.includes(school) && !(list === 'known' && holds(known, name)))
      .flatMap((spell) => {
        const { name, school, levels, summary } = spell;
        const found = listed
          ? [leanings.list, ...leanings.domains].flatMap((each) => levels[each] ?? [])
          : Object.values(levels);
        return uniq(found).map((level) => ({
          name,
          level,
          summary,
          inBook: hasBook && holds(known, name),
          note: leanings.domains.some((domain) => levels[domain] === level) ? 'domain' : school,
        }));
      })
      .filter(({ level }) => casting.slots[level] && level <= (slot ?? level));
    if (slot !== null) return sortBy(all, [({ level }) => -level, ({ inBook }) => Number(!inBook)]);
    const full = casting.slots.map((_, level) => this.#at(level).length >= this.#most(level));
    return sortBy(all, [({ level }) => Number(full[level]), ({ inBook }) => Number(!inBook), ({ level }) => -level]);
  }

  /**
   * Returns the reason if it does not fit. A spell that is prepared goes in the slot that is picked, or else in the lowest
   * that has room, and is written in the spellbook.
   */
  pick({ name, level }: Chosen, feats: Metamagic[]): string | null {
    const least = level + levelsAdded(feats);
    if (!this.casting.slots[least]) return `That takes a slot of level ${least}, and there is none.`;
    const picked = this.list === 'prepared' && this.slot !== null ? Math.max(least, this.slot) : null;
    const highest = picked ?? (this.list === 'prepared' ? this.casting.slots.length - 1 : least);
    const tries = range(picked ?? least, highest + 1).map((slot) => {
      const spell = { name: metamagicName(name, feats), level: slot };
      return { spell, objection: this.#objection([...this.#at(slot), spell], slot) };
    });
    const spell = tries.find(({ objection }) => !objection)?.spell;
    if (!spell) return tries[0]?.objection ?? null;
    this.raised = spell.level > least ? `${spell.name} is in a slot of level ${spell.level}.` : null;
    if (spell.level === this.slot && this.#at(spell.level).length + 1 >= this.#most(spell.level)) this.slot = null;
    const chosen = this.#chosen;
    chosen[this.list].push(spell);
    if (this.hasBook && !holds(chosen.known, name)) chosen.known.push({ name, level });
    return null;
  }

  remove(spell: Chosen): void {
    const list = this.#chosen[this.list];
    list.splice(list.indexOf(spell), 1);
  }
}
