import type { Chapter } from '../../../engine/house-rule';
import { add, offer, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import { hasUncannyDodge } from '../../creature/statistics/armor-class';
import type { Stats } from '../../creature/statistics/stats';
import { classLevel, featuresLike, isSwarm } from './features';
import {
  attackSwitches,
  attackTerms,
  damageTerms,
  defenseTerms,
  swingPrepared,
  type AttackSwitch,
  type Swing,
} from '../../points/attacks';
import { ifSwitched } from './rarities';

const SNEAK_ATTACK = /^sneak attack\W*(\d+d\d+)/;

const hasPrecision = (stats: Stats) =>
  featuresLike(stats, SNEAK_ATTACK).length > 0 ||
  stats.sheet.attacks.some(({ extra }) => extra.some(({ precision }) => precision));

const switches: AttackSwitch[] = [
  { id: 'flanking', label: 'Flanking', range: 'melee' },
  { id: 'higher ground', label: 'Higher ground', range: 'melee' },
  { id: 'cover', label: 'Cover' },
  { id: 'improved cover', label: 'Improved cover' },
  { id: 'concealment', label: 'Concealment' },
  { id: 'total concealment', label: 'Total concealment' },
  { id: 'range', label: 'Extra range increments', range: 'ranged', most: 9 },
  { id: 'into melee', label: 'Into melee', range: 'ranged' },
  {
    id: 'within 30 ft',
    label: 'Within 30 ft.',
    range: 'ranged',
    when: (stats) => stats.has('point blank shot') || hasPrecision(stats),
  },
  { id: 'off guard', label: 'Target off guard' },
  { id: 'touch', label: 'Touch attack' },
  { id: 'nonlethal', label: 'Nonlethal', range: 'melee' },
  {
    id: 'lethal',
    label: 'Lethal',
    range: 'melee',
    when: ({ sheet }) => sheet.attacks.some(({ properties }) => properties.includes('nonlethal')),
  },
  { id: 'bonus', label: 'Other bonus', most: 40 },
  { id: 'penalty', label: 'Other penalty', most: 40 },
];

const isUnseen = (stats: Stats) => stats.is('invisible') && !stats.has('outlined');

const seesUnseen = (stats: Stats) =>
  stats.has('blindsight') || (!stats.is('blinded') && (stats.has('see invisibility') || stats.has('true seeing')));

export const cannotSee = (looker: Stats, other: Stats): boolean =>
  (looker.is('blinded') || isUnseen(other)) && !seesUnseen(looker);

/** Improved uncanny dodge yields only to a rogue four levels higher. */
function canBeFlanked(attacker: Stats, defender: Stats): boolean {
  if (defender.immuneTo('flanking')) return false;
  if (!defender.has('improved uncanny dodge')) return true;
  const level = classLevel(defender, 'barbarian') + classLevel(defender, 'rogue') || defender.level;
  return classLevel(attacker, 'rogue') >= level + 4;
}

const ignoresObstacles = ({ table, creature, blow }: Swing) =>
  blow.attack.range === 'ranged' && table.stats(creature).has('improved precise shot');

function settleSight(swing: Swing, attacker: Stats, defender: Stats): void {
  const { switches, blow } = swing;
  const unseen = cannotSee(attacker, defender);
  if (swing.missChance > 0 && (defender.has('outlined') || attacker.has('true seeing') || attacker.has('blindsight')))
    swing.missChance = 0;
  const concealment = unseen || switches['total concealment'] ? 50 : switches.concealment ? 20 : 0;
  swing.missChance = Math.max(swing.missChance, concealment);
  if (swing.missChance > 0 && swing.missChance < 50 && ignoresObstacles(swing)) swing.missChance = 0;
  if (!attacker.is('invisible')) return;
  const expected =
    !isUnseen(attacker) || seesUnseen(defender) || (blow.attack.range === 'melee' && defender.has('blind-fight'));
  if (expected || defender.is('blinded')) swing.tags.push('invisible in vain');
  else if (!hasUncannyDodge(defender)) swing.denied ||= 'Unseen attacker';
}

function settle(swing: Swing): void {
  const { table, blow, switches } = swing;
  const attacker = table.stats(swing.creature);
  const defender = table.stats(swing.target);
  if (switches.flanking && (blow.attack.range === 'ranged' || !canBeFlanked(attacker, defender))) {
    swing.switches = { ...switches, flanking: 0 };
  }
  if (switches.touch) swing.touch = true;
  if (switches['off guard']) swing.denied ||= 'Off guard';
  if (switches.nonlethal || switches.lethal) swing.nonlethal = !switches.lethal;
  if (blow.attack.natural && isSwarm(attacker)) swing.automatic = true;
  settleSight(swing, attacker, defender);
  const dice = featuresLike(attacker, SNEAK_ATTACK)[0]?.[1];
  if (dice && !swing.extra.some(({ precision }) => precision)) {
    swing.extra = [...swing.extra, { name: 'sneak attack', dice, precision: true }];
  }
}

const pointBlank = ({ table, creature, blow, switches }: Swing) =>
  !!switches['within 30 ft'] &&
  blow.attack.range === 'ranged' &&
  table.stats(creature).has('point blank shot') &&
  term(table.stats(creature).count('point blank shot'), 'Point Blank Shot');

function toHit(swing: Swing): Term[] {
  const { table, creature, blow, switches } = swing;
  const attacker = table.stats(creature);
  const terms: Term[] = [];
  if (switches.flanking) terms.push(term(2, 'Flanking'));
  if (blow.attack.range === 'melee') {
    if (switches['higher ground'] || swing.tags.includes('higher ground')) terms.push(term(1, 'Higher ground'));
  } else {
    if (switches.range) terms.push(term(-2 * switches.range, 'Range'));
    if (switches['into melee'] && !attacker.has('precise shot')) terms.push(term(-4, 'Shooting into melee'));
  }
  if ((switches.nonlethal || switches.lethal) && swing.nonlethal !== blow.attack.properties.includes('nonlethal')) {
    const practised =
      blow.situation('merciful') || (blow.situation('unarmed') && attacker.has('improved unarmed strike'));
    if (!practised) terms.push(term(-4, swing.nonlethal ? 'Nonlethal damage' : 'Lethal damage'));
  }
  if (swing.tags.includes('invisible in vain')) terms.push(term(-2, 'Being invisible is no help'));
  if (switches.bonus) terms.push(term(switches.bonus, 'Other bonus'));
  if (switches.penalty) terms.push(term(-switches.penalty, 'Other penalty'));
  return terms;
}

export const circumstances: Chapter = {
  changes: [
    ...switches.map((each) => offer(attackSwitches, each)),
    stage(swingPrepared, 'circumstances', settle),
    add(attackTerms, toHit),
    ifSwitched(add(attackTerms, pointBlank)),
    ifSwitched(add(damageTerms, pointBlank)),
    ifSwitched(
      add(defenseTerms, (swing) => {
        const cover = swing.switches['improved cover'] ? 8 : swing.switches.cover ? 4 : 0;
        return cover > 0 && !ignoresObstacles(swing) && term(cover, 'Cover');
      }),
    ),
  ],
};
