// The wilder's class features.
import { add, offer, on } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { modifying } from '../../model/passive-features';
import { after, nextTurnOf, runningFight } from '../../rules/creature/agenda';
import { addEffect, conditionEffect, detach, endEffects } from '../../rules/creature/effects';
import { AGAINST_TOUCH, armorClass } from '../../rules/creature/statistics/armor-class';
import type { Stats } from '../../rules/creature/statistics/stats';
import { takeAction } from '../../rules/fight/acting';
import { turnEnded } from '../../rules/points/fight';
import { actions } from '../../rules/points/offers';
import { powerUsed } from '../../rules/points/powers';
import { statistic } from '../../rules/points/statistics';
import { once } from '../classes/features/levels';
import { feature, GROUP } from '../classes/features/notation';
import { bonus } from '../spells/notation';
import { byChance } from '../spells/standing/lasting';
import { SURGE } from './options';
import { losePoints } from './reserve';

const ENERVATED = 'enervated';

function surge(table: Table, creature: Creature, levels: number, wilderLevel: number): void {
  if (byChance(table, creature, 'Psychic enervation', 5 * levels, `${creature.name} is overcome.`)) {
    losePoints(table, creature, wilderLevel);
    const inFight = runningFight(table.state)?.combatants[creature.id];
    const features = [{ id: ENERVATED, params: { amount: nextTurnOf(table, creature).at } }];
    addEffect(table, creature, {
      ...conditionEffect('dazed', after(table, inFight ? 2 : 1)),
      key: ENERVATED,
      name: 'Psychic enervation',
      features,
    });
    return;
  }
  const [{ amount } = {}] = table.stats(creature).features.paramsOf('surging-euphoria');
  if (!amount) return;
  const ends = after(table, levels);
  detach(table, creature, (effect) => effect.key === 'surging-euphoria' && (effect.ends?.at ?? 0) <= ends.at);
  const features = [modifying(bonus(amount, 'morale', 'attack', 'damage', 'saves'))];
  addEffect(table, creature, { key: 'surging-euphoria', name: 'Surging euphoria', features, ends });
}

/** It ends with the turn of the round `amount`. */
export const enervated = {
  id: ENERVATED,
  name: 'Psychic enervation',
  changes: ({ amount = 0 }) => [
    on(
      turnEnded,
      ({ table, creature }) => void (table.state.now >= amount && endEffects(table, creature, [ENERVATED])),
    ),
  ],
};

const UNAIDED = 'without eluding';

/** What armor adds, and so the most that touch AC can rise by. */
function worn(stats: Stats): number {
  const figure = (touch: boolean) => armorClass(stats, touch, '', (tag) => tag === UNAIDED, [term(0, '')]).total;
  return figure(false) - figure(true);
}

/** Totals that were typed, and so have no parts, hold it already. */
const eludeTouch = add(statistic.ac, ({ stats, situation }) => {
  if (!stats.sheet.parts || !situation(AGAINST_TOUCH) || situation(UNAIDED)) return null;
  const amount = Math.min(stats.modifier('cha'), worn(stats));
  return amount > 0 && term(amount, 'Elude touch');
});

const lowerGuard = offer(actions, {
  id: 'lower-volatile-mind',
  label: 'Calm the volatile mind',
  group: GROUP,
  summary: 'A standard action. For a round, telepathy on it costs no more than usual.',
  run: ({ table, creature }) =>
    takeAction(
      table,
      creature,
      'standard',
      () => void addEffect(table, creature, { key: 'open-mind', name: 'Calmed mind', ends: after(table, 1) }),
    ),
});

const applied = true;
// prettier-ignore
export const wilderFeatures = [
  feature('Wild surge', 'As she manifests a power, the wilder can raise her manifester level for it by 1, or by up to 2 at 3rd level, 3 at 7th, 4 at 11th, 5 at 15th and 6 at 19th. The surge pays for that many points of augments, and everything that depends on the level grows. It risks psychic enervation, and cannot be used with Overchannel.',
    { combine: once, changes: ({ level }) => [on(powerUsed, ({ table, creature, power, switches }) => {
      if (switches[SURGE] && power.takes !== undefined) surge(table, creature, switches[SURGE] ?? 1, level ?? table.stats(creature).level);
    })] }),
  feature('Psychic enervation', 'After a wild surge there is a 5% chance for each level that it added that she is overcome. She is then dazed until the end of her next turn, and loses a power point for each wilder level.', { applied }),
  feature('Elude touch', 'She adds her Charisma bonus to Armor Class against touch attacks and rays, though never beyond her Armor Class against other attacks.', { combine: once, changes: () => [eludeTouch] }),
  feature('Surging euphoria', 'A wild surge that does not overcome her gives a +1 morale bonus on attacks, damage and saves, for a round for each level that it added. It is +2 from 12th level and +3 at 20th.', { applied }),
  feature('Volatile mind', 'Whoever manifests a telepathy power on her wastes 1 more power point, or 2 at 9th level, 3 at 13th and 4 at 17th. They augment nothing, and may go beyond the manifester’s limit. One who has too few loses them all, and the power fails. As a standard action she can calm her mind for a round.', { combine: once, changes: () => [lowerGuard] }),
];
