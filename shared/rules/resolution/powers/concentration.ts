import { lowerFirst } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import type { Strike, Switches } from '../../points/attacks';
import { isStopped, provokeFoes, remindOfFoes } from '../attacks/provoking';
import { overrule } from '../../fight/acting';
import { concentrationDc } from '../../points/powers';
import { rollSkill } from '../../creature/statistics/skills';
import { distractions, type Distraction } from './casting-switches';
import { isCast } from './use';
import { castingDisturbed } from '../../points/abilities';

const needsGestures = ({ origin, components }: Power) =>
  origin === 'spell' && components?.includes('somatic') !== false;
const needsWords = ({ origin, components, lingers }: Power) =>
  (origin === 'spell' || lingers !== undefined) && components?.includes('verbal') !== false;

/** Tells the DM what the book holds against the casting, before anything is spent. */
export function objectToCasting(table: Table, user: Creature, power: Power): void {
  const stats = table.stats(user);
  const object = (why: string) => overrule(table, user, `${user.name} ${why}.`);
  const [gestures, words] = [needsGestures(power), needsWords(power)];
  if ((power.origin === 'spell' || power.origin === 'item') && stats.hasFlag('cannot-cast'))
    object('is in no state to cast spells');
  else if (power.origin === 'spell' && (gestures || words) && stats.hasFlag('cannot-speak-or-gesture'))
    object('has neither the speech nor the hands for a spell in this form');
  else if (gestures && stats.is('grappling')) object('is grappling, and cannot make the spell’s gestures');
  else if (words && stats.hasFlag('cannot-be-heard')) object('is silenced, and cannot be heard');
}

function concentrates(
  table: Table,
  user: Creature,
  { level = 0, action }: Power,
  switches: Switches,
  wounds: number[],
): boolean {
  const stats = table.stats(user);
  // What helps in casting defensively helps in a grapple too.
  const passes = (dc: number, inCombat = false) =>
    rollSkill(table, user, 'concentration', dc, inCombat ? ['defensively'] : []).made;
  if (stats.is('grappling') && !passes(20 + level, true)) return false;
  if (stats.is('entangled')) {
    const byGoo = user.effects.every(
      ({ conditions, tags }) => !conditions?.includes('entangled') || tags?.includes('goo'),
    );
    if (!passes(byGoo ? 15 : 15 + level)) return false;
  }
  const { dcs } = table.rules.pipe(castingDisturbed, { table, creature: user, dcs: [] as number[] });
  if (!dcs.every((dc) => passes(dc + level))) return false;
  const dcOf = (cause: Distraction, dc: number) =>
    table.rules.pipe(concentrationDc, { table, creature: user, cause, dc }).dc + level;
  for (const { name, dealt } of user.effects) {
    if (!dealt) continue;
    table.log?.('plain', `${name} distracts ${user.name}: half of its last ${dealt} damage counts.`);
    if (!passes(dcOf('hurt', 10) + Math.floor(dealt / 2))) return false;
  }
  return distractions.every(({ id: cause, dc, most }) => {
    // A quickened spell provokes nothing, and so needs no defence.
    if (cause === 'cast defensively' && action === 'free') return true;
    const amounts = [switches[cause] ?? 0, ...(cause === 'hurt' ? wounds : [])].filter((amount) => amount > 0);
    return amounts.every((amount) => passes(dcOf(cause, dc) + (most ? amount : 0), cause === 'cast defensively'));
  });
}

function miscasts(table: Table, user: Creature, cause: string, chance: number): boolean {
  const roll = table.rollFormula(user, `${cause} (${chance}%)`, '1d100');
  const spoiled = roll.total <= chance;
  table.log?.('plain', `${cause}, ${chance}%: `, roll, spoiled ? '. The spell is lost.' : '. It works.');
  return spoiled;
}

/** Spells, potions and whatever is thrown provoke attacks of opportunity, unless they take no time. */
const provokes = (power: Power) =>
  power.action !== 'free' &&
  (isCast(power) || power.origin === 'potion' || (power.origin === 'extraordinary' && power.touch === 'ranged'));

/** Has the foes in reach make their attacks, unless the caster is on the defensive, which `switches` then says. */
function braveFoes(
  table: Table,
  user: Creature,
  power: Power,
  switches: Switches,
): { switches: Switches; strikes: Strike[] } {
  const unharmed = { switches, strikes: [] };
  if (!provokes(power) || (isCast(power) && switches['cast defensively'])) return unharmed;
  if (!switches.threatened) {
    if (!switches.hurt) remindOfFoes(table, user);
    return unharmed;
  }
  const ways = { defensively: 'Cast defensively', provoke: 'Provoke attacks of opportunity' };
  if (isCast(power) && table.choose(user, 'How is the spell cast?', ways) === 'defensively')
    return { ...unharmed, switches: { ...switches, 'cast defensively': 1 } };
  return {
    switches,
    strikes: provokeFoes(table, user, `${isCast(power) ? 'casts' : 'uses'} ${lowerFirst(power.name)}`, true),
  };
}

/** Whether a spell that has been spent comes to nothing. `failure` is the chance that armour spoils it. */
export function isSpoiled(table: Table, user: Creature, power: Power, chosen: Switches, failure = 0): boolean {
  const { switches, strikes } = braveFoes(table, user, power, chosen);
  const stats = table.stats(user);
  const stopped = strikes.length > 0 && isStopped(table, user);
  if (
    stopped ||
    (isCast(power) &&
      !concentrates(
        table,
        user,
        power,
        switches,
        strikes.map(({ dealt }) => dealt),
      ))
  ) {
    table.log?.('harm', `${user.name} loses ${lowerFirst(power.name)}.`);
    return true;
  }
  if (stats.is('deafened') && needsWords(power) && miscasts(table, user, 'Miscasting while deaf', 20)) return true;
  const armored = failure > 0 && needsGestures(power) && !stats.hasFlag('has-gear-melded');
  return armored && miscasts(table, user, 'Arcane spell failure', failure);
}
