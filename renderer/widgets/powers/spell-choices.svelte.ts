import { isEqual, sortBy, uniq } from 'es-toolkit';
import { levelsAdded, metamagicName, readMetamagic, type Metamagic } from '#shared/content/feats/metamagic';
import type { SpellEntry } from '#shared/model/content';
import type { SpellChoices } from '#shared/model/item';
import type { Spellcasting } from '#shared/model/power';
import {
  extraSlotFor,
  fillsExtraSlot,
  isDomainSpell,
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

  #entries(spells: Chosen[], level: number): SpellEntry[] {
    return spells.map(({ name }) => {
      const plain = readMetamagic(name).name.toLowerCase();
      const entry = this.spells.find((spell) => spell.name.toLowerCase() === plain);
      return entry ?? { name, school: 'universal', levels: { [this.leanings.list]: level } };
    });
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
    const { leanings, casting, list, hasBook } = this;
    const { known } = this.#chosen;
    const listed = this.spells.some((spell) => Object.hasOwn(spell.levels, leanings.list));
    const all = this.spells
      .filter(({ name, school }) => !leanings.prohibited.includes(school) && !(list === 'known' && holds(known, name)))
      .flatMap((spell) => {
        const { name, school, levels } = spell;
        const found = listed
          ? [leanings.list, ...leanings.domains].flatMap((each) => levels[each] ?? [])
          : Object.values(levels);
        return uniq(found).map((level) => ({
          name,
          level,
          inBook: hasBook && holds(known, name),
          note: isDomainSpell(leanings, spell, level) ? 'domain' : school,
        }));
      })
      .filter(({ level }) => casting.slots[level]);
    const full = casting.slots.map((_, level) => this.#at(level).length >= this.#most(level));
    return sortBy(all, [({ level }) => Number(full[level]), ({ inBook }) => Number(!inBook), ({ level }) => -level]);
  }

  /** Returns the reason if it does not fit. Preparing a spell writes it in the spellbook. */
  pick({ name, level }: Chosen, feats: Metamagic[]): string | null {
    const spell = { name: metamagicName(name, feats), level: level + levelsAdded(feats) };
    if (!this.casting.slots[spell.level]) return `That takes a slot of level ${spell.level}, and there is none.`;
    const objection = this.#objection([...this.#at(spell.level), spell], spell.level);
    if (objection) return objection;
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
