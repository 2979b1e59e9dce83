import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { areaText } from '../../../model/power-extent';
import { isGone } from '../../creature/injury/life';
import { usePower } from './powers';
import { canAffect, isFriendly, safetyKey } from './targeting';
import { nextTurnOf } from '../../creature/agenda';
import { attach, detach } from '../../creature/effects';
import { takeAction } from '../../fight/acting';

interface Exposure {
  source: Creature;
  power: Power;
}

const words = new WeakMap<Power, { title: string; kind?: string }>();

/** Made once for each power: made on every turn, they took a tenth of a simulated fight with auras. */
function wordsFor(power: Power) {
  let known = words.get(power);
  if (known) return known;
  const { name, area, key, outcomes } = power;
  const overlaps = outcomes.every(({ kind }) => kind === 'condition' || kind === 'effect');
  known = {
    title: `${name.toLowerCase()}${area ? ` (${areaText(area)})` : ''}`,
    kind: overlaps ? JSON.stringify([key, outcomes]) : undefined,
  };
  words.set(power, known);
  return known;
}

/** Until its next turn the gazer has concealment from it, or total concealment. */
function lookAway(table: Table, creature: Creature, source: Creature, shut: boolean): void {
  detach(table, creature, (effect) => effect.key === 'looking-away' && effect.source === source.id);
  attach(table, creature, {
    key: 'looking-away',
    name: shut ? 'Eyes shut' : 'Eyes averted',
    source: source.id,
    features: [{ id: 'looking-away', params: { choice: source.id, amount: shut ? 50 : 20 } }],
    tags: ['fight'],
    ends: nextTurnOf(table, creature),
  });
}

/** There is no grid, so the DM says who is near enough. */
export function isReached(table: Table, { source, power }: Exposure, creature: Creature): boolean {
  const question = `${source.name}’s ${wordsFor(power).title}`;
  const clear = 'Out of its reach';
  if (power.passive !== 'gaze') return table.choose(creature, question, { within: 'Within it', clear }) === 'within';
  const answer = table.choose(creature, question, {
    meets: 'Meets the gaze',
    averts: 'Averts its eyes',
    shuts: 'Shuts its eyes to it',
    clear,
  });
  if (answer === 'averts' || answer === 'shuts') lookAway(table, creature, source, answer === 'shuts');
  if (answer !== 'averts') return answer === 'meets';
  const label = `Averting the eyes from ${source.name}`;
  const { amount } = table.roll({ by: creature, label, sides: 100, against: '50 or less' });
  if (amount <= 50) table.log?.('plain', `${creature.name} avoids ${source.name}’s gaze.`);
  return amount > 50;
}

/** The auras and gazes in the fight that are meant for a creature's side. */
function exposuresOf(table: Table, { id: own, side }: Creature): Exposure[] {
  const creatures = table.snapshot(table.state.creatures);
  const combatants = table.snapshot(table.state.fight?.combatants ?? {});
  const found: Exposure[] = [];
  for (const id in combatants) {
    const other = creatures[id];
    if (!other || id === own || other.life !== 'up') continue;
    for (const power of other.sheet.powers) {
      if (power.passive && !combatants[id]?.hidden && isFriendly(power) === (other.side === side))
        found.push({ source: table.creature(id), power });
    }
  }
  return found;
}

const showsGaze = (table: Table, source: Creature) =>
  !table.stats(source).is('invisible') && !table.stats(source).is('unconscious');

/** Auras that leave the same conditions overlap, whoever they come from. Any other counts for each source. */
const kindOf = ({ source, power }: Exposure): string => wordsFor(power).kind ?? safetyKey(source, power);

/** The kinds of exposure whose effects a creature is under. */
function kindsHeld(table: Table, creature: Creature): string[] {
  const kinds: string[] = [];
  for (const effect of table.snapshot(creature.effects)) {
    const source = effect.source === undefined ? undefined : table.state.creatures[effect.source];
    const power =
      source && table.snapshot(source.sheet.powers).find(({ key, passive }) => passive && key === effect.power);
    if (power) kinds.push(kindOf({ source, power }));
  }
  return kinds;
}

/** Exposes a creature that starts its turn to the auras and gazes in the fight: one question for all, then the saves. */
export function meetAuras(table: Table, creature: Creature): void {
  const exposures = exposuresOf(table, creature);
  if (exposures.length === 0 || isGone(creature)) return;
  const safe = new Set<unknown>();
  for (const { kind, data } of table.snapshot(creature.timers)) if (kind === 'safe') safe.add(data);
  let held = kindsHeld(table, creature);
  const matters = (exposure: Exposure) => {
    const { source, power } = exposure;
    if (isGone(creature) || (safe.size > 0 && safe.has(safetyKey(source, power)))) return false;
    if (power.passive === 'gaze' && source.sheet.monster && source.sheet.monster === creature.sheet.monster)
      return false;
    if (table.stats(source).hasFlag('holds-back-auras')) return false;
    if (held.length > 0 && held.includes(kindOf(exposure))) return false;
    return (power.passive !== 'gaze' || showsGaze(table, source)) && canAffect(table, source, power, creature);
  };
  const asked = exposures.filter(matters);
  if (asked.length === 0) return;
  const reached = table.each(asked, (exposure) => isReached(table, exposure, creature));
  table.each(asked, (exposure, index) => {
    if (!reached[index] || !matters(exposure)) return;
    const effects = creature.effects.length;
    usePower(table, exposure.source, exposure.power, [creature], { unsaved: true });
    if (creature.effects.length !== effects) held = kindsHeld(table, creature);
  });
}

/** A gaze that is turned on a foe, who may look away. On the gazer's own turn that is its action. */
export function stare(table: Table, source: Creature, power: Power, targets: Creature[]): void {
  takeAction(table, source, table.state.fight?.active === source.id ? 'standard' : 'free', () => {
    const met = table.each(targets, (target) => isReached(table, { source, power }, target));
    usePower(
      table,
      source,
      power,
      targets.filter((_, index) => met[index]),
    );
  });
}
