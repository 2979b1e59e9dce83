// What an hour on the road can do to a traveler: the pace, the cold, the heat and the wind.
import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Journey, Outbreak } from '../../../model/journey';
import { EASY_HOURS } from '../../../model/tables/overland';
import { MINUTE } from '../../../model/time';
import { sizes } from '../../../model/vocabulary';
import { attach, detach } from '../../creature/effects';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { isGone } from '../../creature/injury/life';
import { hitPoints, isLiving } from '../../creature/injury/thresholds';
import { named } from '../../creature/selection';
import { rollSave } from '../../creature/statistics/checks';
import { saveBonus } from '../../creature/statistics/numbers';
import { tagged } from '../../creature/statistics/situation';
import { rollAbilityCheck } from '../../creature/statistics/skills';
import { healed, type TableContext } from '../../points/injury';
import { ableTravelers, isAfoot, record, today, travelers } from './party';

/** The keys of two effects: fatigue until nonlethal damage heals, and damage that waits for shelter. */
const [WEARY, EXPOSED] = ['road-weary', 'exposure'];

const bearing = (creature: Creature, key: string) => creature.effects.find((effect) => effect.key === key);

function tire(table: Table, creature: Creature): void {
  if (creature.nonlethal === 0 || bearing(creature, WEARY) || table.stats(creature).immuneTo('fatigue')) return;
  const summary = 'Fatigued until the nonlethal damage heals.';
  attach(table, creature, { key: WEARY, name: 'Weary', summary, conditions: ['fatigued'], ends: null });
}

function recover({ table, creature }: TableContext): void {
  if (creature.nonlethal > 0 || !bearing(creature, WEARY)) return;
  detach(table, creature, ({ key }) => key === WEARY);
  table.log?.('heal', `${creature.name} is no longer weary.`);
}

export const weariness: Chapter = { changes: [on(creatureChanged, recover), on(healed, recover)] };

/** Returns the nonlethal damage that it took. */
function bruise(table: Table, creature: Creature, cause: string, amount: Breakdown, type?: 'cold' | 'fire'): number {
  const before = creature.nonlethal;
  const senseless = type !== undefined && before > hitPoints(table, creature);
  dealDamage(harmOf(table, creature, cause, amount, type, !senseless));
  return creature.nonlethal - before;
}

const damageRoll = (table: Table, creature: Creature, cause: string, dice: string) =>
  table.rollFormula(null, `Damage to ${creature.name} from ${cause}`, dice);

/** Hustling past the first hour, and walking past the eighth. */
export function strain(table: Table, journey: Journey): void {
  const { plan } = journey;
  const { walked } = today(journey);
  const hustle = plan.pace === 'hustle' && walked > 1 && walked <= plan.hustled ? 2 ** (walked - 2) : 0;
  const forced = walked - EASY_HOURS;
  if (plan.riding) {
    const costs = [...(hustle ? [hustle] : []), ...(forced > 0 ? ['1d6'] : [])].join(' + ');
    if (costs)
      record(table, journey, 'cue', `Hour ${walked} deals each animal ${costs} lethal damage, and fatigues it.`);
    return;
  }
  const walkers = ableTravelers(table).filter((each) => isLiving(table.stats(each)) && isAfoot(each));
  const tired = new Set<Creature>();
  table.each(walkers, (creature) => {
    const suffer = (cause: string, amount: Breakdown) => {
      if (bruise(table, creature, cause, amount) === 0) return;
      tire(table, creature);
      tired.add(creature);
    };
    if (hustle) suffer('the hustle', stack([term(hustle, `Hour ${walked} of hustling`)]));
    if (forced > 0 && !rollAbilityCheck(table, creature, 'con', 10 + 2 * forced, ['forced march', 'endurance']).made)
      suffer('the forced march', damageRoll(table, creature, 'the forced march', '1d6'));
  });
  if (tired.size > 0)
    record(table, journey, 'harm', `The ${forced > 0 ? 'forced march' : 'hustle'} wearies ${named([...tired])}.`);
}

/** Out of the cold or the heat, its damage can heal, and fatigues until it has. */
export function takeShelter(table: Table, journey: Journey): void {
  journey.exposed = {};
  for (const creature of travelers(table).filter((each) => bearing(each, EXPOSED))) {
    detach(table, creature, ({ key }) => key === EXPOSED);
    tire(table, creature);
  }
}

const guidesHelp = (journey: Journey, { id }: Creature): Term[] =>
  today(journey).helped.includes(id) ? [term(2, 'Survival')] : [];

interface Exposure {
  cold: boolean;
  /** The rounds between saves. */
  every: number;
  circumstances: Term[];
}

function exposureOf(table: Table, { plan }: Journey, creature: Creature, temperature: number): Exposure | null {
  const stats = table.stats(creature);
  const cold = temperature < 40;
  if (!cold && temperature <= 90) return null;
  if (!isLiving(stats) || stats.immuneTo('exposure') || stats.immuneTo(cold ? 'cold' : 'fire')) return null;
  // Winter clothing is whatever gives a bonus against cold weather alone.
  const dressed = saveBonus(stats, 'fort', tagged(['cold weather'])).total > saveBonus(stats, 'fort').total;
  if (!cold) {
    const stifled = dressed || stats.printed.carried.armor > 0;
    const circumstances = stifled ? [term(-4, 'Armor or heavy clothing')] : [];
    return { cold, every: (temperature > 110 ? 10 : 60) * MINUTE, circumstances };
  }
  const clothed = dressed || plan.clothed;
  if (clothed && temperature >= 0) return null;
  const circumstances = clothed && !dressed ? [term(5, 'Winter clothing', 'circumstance')] : [];
  return { cold, every: (temperature < 0 && !clothed ? 10 : 60) * MINUTE, circumstances };
}

/** So many rounds in the open, at this temperature. */
export function expose(table: Table, journey: Journey, temperature: number, rounds: number): void {
  if (temperature >= 40 && temperature <= 90) return takeShelter(table, journey);
  table.each(travelers(table).filter(isAfoot), (creature) => {
    const exposure = exposureOf(table, journey, creature, temperature);
    if (!exposure) return;
    const { cold, every, circumstances } = exposure;
    const [cause, name] = cold ? ['the cold', 'Hypothermia'] : ['the heat', 'Heatstroke'];
    const tags = [cold ? 'cold weather' : 'hot weather', 'endurance'];
    for (let saves = Math.round(rounds / every); saves > 0 && !isGone(creature); saves--) {
      const earlier = journey.exposed[creature.id] ?? 0;
      journey.exposed[creature.id] = earlier + 1;
      const bonuses = [...circumstances, ...guidesHelp(journey, creature)];
      if (rollSave(table, creature, 'fort', 15 + earlier, cause, tags, bonuses)) continue;
      const amount = damageRoll(table, creature, cause, cold ? '1d6' : '1d4');
      const taken = bruise(table, creature, cause, amount, cold ? 'cold' : 'fire');
      if (taken === 0) continue;
      const summary = 'Its damage does not heal out in the weather. Remove this in shelter.';
      if (!bearing(creature, EXPOSED)) attach(table, creature, { key: EXPOSED, name, summary, ends: null });
      const effect = bearing(creature, EXPOSED);
      if (effect) effect.unhealed = (effect.unhealed ?? 0) + taken;
      table.changed(creature);
      record(table, journey, 'harm', `${creature.name} suffers from ${cause}.`);
    }
  });
}

/** The save's DC, and the largest sizes that a failure holds back and blows away. */
const WINDS = {
  severe: { dc: 15, checked: 'Medium', blown: 'Tiny' },
  windstorm: { dc: 20, checked: 'Huge', blown: 'Small' },
} as const;

/** Whether everyone makes headway this hour. */
export function braveWind(table: Table, journey: Journey, wind: NonNullable<Outbreak['wind']>): boolean {
  const { dc, checked, blown } = WINDS[wind];
  const atMost = (creature: Creature, size: (typeof sizes)[number]) =>
    sizes.indexOf(table.stats(creature).size) <= sizes.indexOf(size);
  const buffeted = ableTravelers(table).filter((each) => atMost(each, checked) && isAfoot(each));
  const stood = table.each(buffeted, (creature) => {
    if (rollSave(table, creature, 'fort', dc, 'the wind', ['wind'], guidesHelp(journey, creature))) return true;
    record(table, journey, 'harm', `The wind stops ${creature.name}.`);
    if (!atMost(creature, blown)) return false;
    const tens = table.roll({ by: null, label: `Tens of feet that ${creature.name} is rolled`, sides: 4 }).amount;
    bruise(table, creature, 'the wind', damageRoll(table, creature, 'the wind', `${tens}d4`));
    return false;
  });
  return stood.every(Boolean);
}
