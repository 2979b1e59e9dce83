import type { Chapter } from '../../../engine/house-rule';
import { add, offer, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { hasUncannyDodge } from '../../creature/statistics/armor-class';
import type { Stats } from '../../creature/statistics/stats';
import { isSwarm } from './features';
import {
  attackSwitches,
  attackTerms,
  defenseTerms,
  swingPrepared,
  type AttackSwitch,
  type Swing,
} from '../../points/attacks';
import { cannotSee, ignoresIllusions, isUnseen, seesUnseen } from './sight';

const hasPrecision = (stats: Stats) =>
  stats.hasFlag('aims-precisely') || stats.sheet.attacks.some(({ extra }) => extra.some(({ precision }) => precision));

/** Whatever counts only at close range offers it. */
export const withinThirtyFeet: AttackSwitch = { id: 'within 30 ft', label: 'Within 30 ft.', range: 'ranged' };

/** A switch that adds this much to the attack roll, or this much for each of its number. */
const toHit = (about: AttackSwitch, amount: number, label = about.label): AttackSwitch => ({
  ...about,
  changes: [
    add(
      attackTerms,
      ({ blow, switches }) =>
        (!about.range || about.range === blow.attack.range) &&
        term(amount * Math.min(switches[about.id] ?? 0, about.most ? Infinity : 1), label),
    ),
  ],
});

/** Only the better of two covers counts. */
const covering = (amount: number) => add(defenseTerms, ({ cover }) => cover === amount && term(amount, 'Cover'));

/** The penalty for dealing this kind of damage with a weapon that deals the other. */
const dealing = (kind: 'lethal' | 'nonlethal') =>
  add(attackTerms, ({ table, creature, blow, nonlethal }) => {
    if (nonlethal !== (kind === 'nonlethal') || nonlethal === blow.attack.properties.includes('nonlethal')) return null;
    const practised =
      blow.situation('subdues') || (blow.situation('unarmed') && table.stats(creature).hasFlag('armed-when-unarmed'));
    return !practised && term(-4, nonlethal ? 'Nonlethal damage' : 'Lethal damage');
  });

/** How the attacker stands to this one target. */
export const positions: AttackSwitch[] = [
  toHit({ id: 'flanking', label: 'Flanking', range: 'melee', common: true }, 2),
  toHit({ id: 'higher ground', label: 'Higher ground', range: 'melee' }, 1),
  { id: 'cover', label: 'Cover', common: true, changes: [covering(4)] },
  { id: 'improved cover', label: 'Improved cover', changes: [covering(8)] },
  { id: 'concealment', label: 'Concealment' },
  { id: 'total concealment', label: 'Total concealment' },
  toHit({ id: 'range', label: 'Extra range increments', range: 'ranged', most: 9 }, -2, 'Range'),
  toHit({ id: 'into melee', label: 'Into melee', range: 'ranged' }, -4, 'Shooting into melee'),
  { ...withinThirtyFeet, when: hasPrecision },
  { id: 'off guard', label: 'Target off guard' },
];

const switches: AttackSwitch[] = [
  ...positions,
  { id: 'touch', label: 'Touch attack' },
  { id: 'nonlethal', label: 'Nonlethal', range: 'melee', changes: [dealing('nonlethal')] },
  {
    id: 'lethal',
    label: 'Lethal',
    range: 'melee',
    when: ({ sheet }) => sheet.attacks.some(({ properties }) => properties.includes('nonlethal')),
    changes: [dealing('lethal')],
  },
  toHit({ id: 'bonus', label: 'Other bonus', most: 40 }, 1),
  toHit({ id: 'penalty', label: 'Other penalty', most: 40 }, -1),
];

function settleSight(swing: Swing, attacker: Stats, defender: Stats): void {
  const { switches, blow } = swing;
  const unseen = cannotSee(attacker, defender);
  if (swing.missChance > 0 && (defender.hasFlag('outlined') || ignoresIllusions(attacker))) swing.missChance = 0;
  const concealment = unseen || switches['total concealment'] ? 50 : switches.concealment ? 20 : 0;
  swing.missChance = Math.max(swing.missChance, concealment);
  if (!attacker.is('invisible')) return;
  const expected =
    !isUnseen(attacker) ||
    seesUnseen(defender) ||
    (blow.attack.range === 'melee' && defender.hasFlag('parries-the-unseen'));
  if (expected || defender.is('blinded')) swing.tags.push('invisible in vain');
  else if (!hasUncannyDodge(defender)) swing.denied ||= 'Unseen attacker';
}

function settleSwitches(swing: Swing, attacker: Stats, defender: Stats): void {
  const { blow, switches } = swing;
  if (switches.flanking && (blow.attack.range === 'ranged' || defender.immuneTo('flanking'))) {
    swing.switches = { ...switches, flanking: 0 };
  }
  if (switches.touch) swing.touch = true;
  if (switches['off guard']) swing.denied ||= 'Off guard';
  if (switches.nonlethal || switches.lethal) swing.nonlethal = !switches.lethal;
  swing.cover = switches['improved cover'] ? 8 : switches.cover ? 4 : 0;
}

function settle(swing: Swing): void {
  const { table, blow } = swing;
  const attacker = table.stats(swing.creature);
  const defender = table.stats(swing.target);
  if (swing.switched) settleSwitches(swing, attacker, defender);
  if (blow.attack.natural && isSwarm(attacker)) swing.automatic = true;
  settleSight(swing, attacker, defender);
}

export const circumstances: Chapter = {
  changes: [
    ...switches.map((each) => offer(attackSwitches, each)),
    stage(swingPrepared, 'circumstances', settle),
    add(attackTerms, ({ tags }) => tags.includes('invisible in vain') && term(-2, 'Being invisible is no help')),
  ],
};
