// How an NPC fights, and the scores that it needs for that. Both follow from the parts of its classes.
import { maxBy, minBy, uniq } from 'es-toolkit';
import type { CharacterClass, Race } from '../../model/content';
import { modifiersIn } from '../../model/passive-features';
import { abilities, type Ability, type CreatureType } from '../../model/vocabulary';
import { purchaseOf } from '../../rules/character/building/problems';
import type { Building } from '../../rules/points/building';
import { livesByMagic, prioritiesOf, scoreArrays } from '../monsters/improving/class-levels';
import type { Chance } from './chance';
import type { Levels } from './phrase';

/** A `priest` casts from the front rank, and a `beast` has no hands for weapons. */
export type Style = 'archer' | 'beast' | 'caster' | 'finesse' | 'priest' | 'shield' | 'two-handed' | 'unarmed';

const HANDLESS: CreatureType[] = ['Animal', 'Dragon', 'Magical Beast', 'Ooze', 'Plant', 'Vermin'];
export const isHandless = ({ type }: Pick<Race, 'type'>): boolean => HANDLESS.includes(type);

export const hasFeature = ({ traits }: CharacterClass, wanted: string): boolean =>
  traits.some(({ features }) => features?.some(({ id }) => id === wanted));

/** The class that it has most of, short of prestige classes. */
export const mainClassOf = (levels: readonly Levels[]): CharacterClass =>
  (maxBy(levels, ({ characterClass: { kind }, count }) => (kind === 'prestige' ? 0 : count)) as Levels).characterClass;

export function styleOf(characterClass: CharacterClass, chance: Chance): Style {
  const { casting, attack, proficiencies } = characterClass;
  const wears = (armor: string) => proficiencies.includes(`${armor} armor`);
  if (hasFeature(characterClass, 'unarmed-damage')) return 'unarmed';
  if (attack === 0.5) return casting || livesByMagic(characterClass) ? 'caster' : 'two-handed';
  if (!wears('medium')) return attack === 1 ? 'archer' : 'finesse';
  if (casting === 1) return 'priest';
  if (!wears('heavy') || !proficiencies.includes('shields')) return 'two-handed';
  return chance.pick<Style>(['shield', 'two-handed']) as Style;
}

const LEADING: Partial<Record<Style, Ability[]>> = {
  archer: ['dex', 'str'],
  finesse: ['dex'],
  priest: ['con', 'str'],
  caster: ['int'],
  unarmed: ['wis', 'dex', 'str', 'con'],
};

/** The scores that its features' bonuses are worked out from. */
const favoredBy = ({ traits }: CharacterClass): Ability[] => {
  const amounts = traits
    .flatMap(({ features }) => modifiersIn(features))
    .flatMap(({ amount }) => `${amount}`.split(/\W+/));
  return abilities.filter((ability) => amounts.includes(ability));
};

/** The scores that matter to it, the most first. `needed` are those that the feats which it must have ask for. */
export function scoreOrder(levels: readonly Levels[], style: Style, needed: readonly Ability[]): Ability[] {
  const main = mainClassOf(levels);
  const casts = (full: boolean) =>
    [main, ...levels.map(({ characterClass }) => characterClass)].flatMap(
      ({ casting, castingAbility, manifesting }) =>
        ((casting !== 0.5) === full && (castingAbility ?? manifesting?.ability)) || [],
    );
  const usual = prioritiesOf(main);
  const [best] = livesByMagic(main) ? usual : [...(LEADING[style] ?? []), ...usual];
  const leading = style === 'caster' ? [] : (LEADING[style] ?? []);
  return uniq([
    best as Ability,
    ...casts(true),
    ...needed,
    ...leading,
    ...favoredBy(main),
    ...usual.slice(0, 2),
    ...casts(false),
    ...usual,
  ]);
}

/** Raises whichever score lags most behind the elite array, until no point is left or none can be spent. */
function buyScores(building: Building, order: readonly Ability[], start: number): void {
  const { scores } = building.build;
  const faults = () => purchaseOf(building).faults.length;
  for (const ability of abilities) scores[ability] = start;
  const open = new Set(order);
  const lead = (ability: Ability) => scores[ability] - 1.2 * (scoreArrays.elite[order.indexOf(ability)] ?? 0);
  const standing = faults();
  while (open.size > 0) {
    const ability = minBy([...open], lead) as Ability;
    scores[ability]++;
    const purchase = purchaseOf(building);
    if (purchase.spent <= purchase.budget && purchase.faults.length <= standing && scores[ability] <= 100) continue;
    scores[ability]--;
    open.delete(ability);
  }
}

/** Bought where the table buys scores. Otherwise the elite array, or the nonelite one for NPC classes alone. */
export function setScores(building: Building, levels: readonly Levels[], order: readonly Ability[]): void {
  const { required, start } = purchaseOf(building);
  if (required) {
    building.build.method = 'bought';
    return buyScores(building, order, start);
  }
  const array = scoreArrays[levels.every(({ characterClass }) => characterClass.kind === 'npc') ? 'nonelite' : 'elite'];
  order.forEach((ability, place) => (building.build.scores[ability] = array[place] ?? 10));
}
