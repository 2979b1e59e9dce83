// The general feats that come with psionics.
import { partition } from 'es-toolkit';
import { add, asOther, offer, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Feature } from '../../../model/feature';
import { defending, modifiersIn } from '../../../model/passive-features';
import { HOUR } from '../../../model/time';
import { abilities, energyTypes } from '../../../model/vocabulary';
import { nextTurnOf } from '../../../rules/creature/agenda';
import { addEffect, endEffects } from '../../../rules/creature/effects';
import { cureAbilityDamage } from '../../../rules/creature/injury/abilities';
import { alter, dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { heal } from '../../../rules/creature/injury/healing';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { saveBonus } from '../../../rules/creature/statistics/numbers';
import { countUse, takeAction } from '../../../rules/fight/acting';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import {
  attackSwitches,
  attackTerms,
  defenseTerms,
  hitScored,
  stanceChosen,
  strikeResolved,
  type Strike,
} from '../../../rules/points/attacks';
import { damageIncoming } from '../../../rules/points/injury';
import { actions } from '../../../rules/points/offers';
import { resistanceMet } from '../../../rules/points/powers';
import { inFull } from '../../../rules/creature/gear';
import { rested, type RestContext } from '../../../rules/points/rest';
import { statistic } from '../../../rules/points/statistics';
import { singleBlows, withTerm } from '../../../rules/resolution/attacks/blows';
import { iterativeCount } from '../../../rules/resolution/attacks/routines';
import { takeStance } from '../../../rules/resolution/attacks/stances';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { rollWeaponDamage } from '../../../rules/resolution/attacks/weapon-damage';
import { skilled } from '../../characters/notation';
import { after, dex, fighterFeat, general } from '../../feats/notation';
import { isPsionic, PSIONIC } from '../draft';
import { FOCUS, isPsionicCreature } from '../reserve';
import { antipsionic } from './notation';

/** How much its powers add to the best insight bonus that a creature has from spells and gear. */
function foresight({ rules }: Table, { effects, gear = [] }: Creature, stat: 'attack' | 'ac'): number {
  const best = (sources: readonly { features?: Feature[] }[]) =>
    Math.max(
      0,
      ...sources
        .flatMap(({ features = [] }) => modifiersIn(features))
        .map((each) => (each.stat === stat && each.type === 'insight' && !each.when ? Number(each.amount) : 0)),
    );
  const [powers, others] = partition(effects, ({ descriptors }) => !!descriptors?.includes(PSIONIC));
  const worn = gear.filter(({ equipped }) => equipped).map((item) => inFull(rules, item));
  return best(powers) - best([...others, ...worn]);
}
const foiled = (amount: number) => amount > 0 && term(-amount, 'Chaotic Mind');

function forceOfWill(arrival: Arrival): void {
  const { table, creature, use, resolution } = arrival;
  const { save } = resolution;
  const stats = table.stats(creature);
  if (!isPsionic(use.power) || !save || saveBonus(stats, 'will').total <= saveBonus(stats, save.kind).total) return;
  if (countUse(table, creature, 'force-of-will') === 1)
    arrival.resolution = { ...resolution, save: { ...save, kind: 'will' } };
}

function recoil({ table, creature, use: { user, power } }: Arrival): void {
  if (!user || user === creature || !isPsionic(power) || !power.tags?.includes('telepathy')) return;
  const stats = table.stats(creature);
  const dc = 10 + Math.floor(stats.level / 2) + Math.max(0, stats.modifier('cha'));
  if (!rollSave(table, user, 'will', dc, 'a hostile mind'))
    dealDamage(
      harmOf(table, user, `${creature.name}’s hostile mind`, table.rollFormula(creature, 'Hostile Mind', '2d6')),
    );
}

const mentalResistance = [
  stage(damageIncoming, 'reduction', (harm) => {
    const part = harm.parts.find(({ types }) => !types.some((type) => energyTypes.some((each) => each === type)));
    if (part && harm.properties.includes(PSIONIC)) alter(harm, part, part.amount.total - 3, 'Mental Resistance');
  }),
  stage(powerArriving, 'answer', (arrival) => {
    const { resolution, use } = arrival;
    const lessened = (all: typeof resolution.outcomes) =>
      all.map((each) =>
        each.kind === 'ability' && !each.drain ? { ...each, amount: `max(0, ${each.amount} - 3)` } : each,
      );
    if (isPsionic(use.power))
      arrival.resolution = {
        ...resolution,
        outcomes: lessened(resolution.outcomes),
        onSave: resolution.onSave && lessened(resolution.onSave),
      };
  }),
];

/** It belongs to the caster, whose features this point does not reach. */
export const antipsionicMagic = stage(resistanceMet, 'alter', (met) => {
  const { table, creature, use, needs } = met;
  if (
    needs === 0 ||
    !use.user ||
    use.power.origin !== 'spell' ||
    !table.stats(use.user).features.has('antipsionic-magic')
  )
    return;
  if (!isPsionicCreature(table.stats(creature)) || isPsionicCreature(table.stats(use.user))) return;
  table.log?.('plain', 'Antipsionic Magic takes 2 off the power resistance.');
  met.needs -= 2;
});

const cloakDance = offer(actions, {
  id: 'cloak-dance',
  label: 'Cloak Dance',
  group: 'Defense',
  summary: 'Concealment for a move action, or total concealment for a full round.',
  run({ table, creature }) {
    const cost = table.choose(creature, 'For how long does it dance?', {
      move: 'A move action, for 20%',
      'full-round': 'A full round, for 50%',
    });
    const features = [defending({ missChance: cost === 'move' ? 20 : 50 })];
    takeAction(
      table,
      creature,
      cost,
      () =>
        void addEffect(table, creature, {
          key: 'cloak-dance',
          name: 'Cloak Dance',
          features,
          ends: nextTurnOf(table, creature),
        }),
    );
  },
});

const greaterManyshot = offer(actions, {
  id: 'greater-manyshot',
  label: 'Greater Manyshot',
  group: 'Attacks',
  summary: 'Several arrows as a standard action, each with its own roll, shared among the selected foes.',
  targets: 'many',
  attacks: true,
  run({ table, creature, targets, switches }) {
    const stats = table.stats(creature);
    const foes = targets.filter((each) => each !== creature);
    const bow = singleBlows(stats).find(({ situation }) => situation('bow')) ?? refuse(`${creature.name} has no bow.`);
    if (foes.length === 0) refuse('Select the foes for “Greater Manyshot”.');
    const most = Math.max(2, iterativeCount(stats));
    const arrows = most > 2 ? table.number(creature, 'Arrows', most, { min: 2, max: most }) : 2;
    takeAction(table, creature, 'standard', () => {
      for (let arrow = 0; arrow < arrows; arrow++)
        strikeAt(table, creature, foes[arrow % foes.length] as Creature, withTerm(bow, term(-2 * arrows, 'Manyshot')), {
          ...switches,
          manyshot: 0,
          'within 30 ft': 1,
        });
    });
  },
});

const reckless = offer(attackSwitches, {
  id: 'reckless offense',
  label: 'Reckless Offense',
  range: 'melee',
  changes: [
    on(stanceChosen, ({ table, creature }) =>
      takeStance(table, creature, 'reckless', 'Reckless Offense', [
        { stat: 'attack', amount: 2, when: ['melee'] },
        { stat: 'ac', amount: -4 },
      ]),
    ),
  ],
});

function halt(strike: Strike): 'stop' {
  const { table, target } = strike;
  const dc = 10 + rollWeaponDamage(strike, strike.multiplier).total;
  if (!rollSave(table, target, 'ref', dc, 'being halted'))
    table.log?.('cue', `${target.name} stops where it is, with no move left.`);
  strike.hit = false;
  return 'stop';
}

/** The Constitution bonus, if this rest has just brought the day's healing. */
const vigor = ({ table, creature }: RestContext) =>
  (creature.healsFrom ?? 0) > table.state.now + 19 * HOUR ? Math.max(0, table.stats(creature).modifier('con')) : 0;

const openMinded = general('Open Minded', '5 more skill points.', {
  applied: true,
  stacks: true,
  text: 'The level at which it is taken has 5 more skill points, which are spent as usual. It can be taken again.',
});

// prettier-ignore
export const generalFeats = [
  general('Autonomous', '+2 on Autohypnosis and Knowledge (psionics).', { modifiers: skilled(2, 'autohypnosis, knowledge (psionics)') }),
  general('Psionic Affinity', '+2 on Psicraft and Use Psionic Device.', { modifiers: skilled(2, 'psicraft, use psionic device') }),
  general('Cloak Dance', 'Concealment for a move action.', { prerequisites: { skills: { hide: 10, 'perform (dance)': 2 } }, changes: () => [cloakDance], text: 'A move action gives concealment until the character’s next turn, and a full-round action total concealment.' }),
  general('Deadly Precision', 'Rerolls 1s on sneak attack dice.', { prerequisites: dex(15, 5), text: 'Each sneak attack die that shows a 1 is rolled again, once.', left: ['Reroll the 1s, and type or amend the total.'] }),
  fighterFeat('Greater Manyshot', 'Each arrow of a Manyshot has its own roll and target.', { prerequisites: after('Manyshot, Point Blank Shot, Rapid Shot', dex(17, 6)), changes: () => [greaterManyshot], text: 'With Manyshot, each arrow has its own attack roll and can have its own target. Each can carry precision damage, and each can be a critical hit.' }),
  general('Mind Over Body', 'Ability damage heals faster.', { prerequisites: { abilities: { con: 13 } }, text: 'Each day’s rest heals 1 point of ability damage or burn, plus the Constitution bonus.',
    changes: () => [on(rested, (rest) => { const points = vigor(rest); if (points > 0) for (const ability of abilities) cureAbilityDamage(rest.table, rest.creature, ability, points); })] }),
  general('Rapid Metabolism', 'Wounds heal faster.', { prerequisites: { abilities: { con: 13 } }, text: 'Each day the character heals twice his Constitution bonus beyond the usual amount, even with no rest. Long-term care doubles only the usual amount.', left: ['Give the healing by hand on a day with no rest.'],
    changes: () => [on(rested, (rest) => { const { table, creature } = rest; if (vigor(rest) > 0 && creature.wounds > 0) heal(table, creature, table.rollFormula(creature, 'Rapid Metabolism', `${2 * vigor(rest)}`), false); })] }),
  { ...openMinded, feat: { ...openMinded.feat, skillPoints: 5 } },
  general('Reckless Offense', '+2 in melee for −4 AC.', { prerequisites: { bab: 1 }, changes: () => [reckless], text: 'With an attack or a full attack in melee, the character can take +2 on melee attack rolls and −4 to Armor Class until his next turn.' }),
  general('Stand Still', 'An attack of opportunity halts a foe.', { prerequisites: { abilities: { str: 13 } }, text: 'An attack of opportunity on a foe that leaves a threatened square can try to halt it. A hit deals no damage, and the foe must make a Reflex save of DC 10 + the damage roll or stop, with no move left.',
    changes: () => [offer(attackSwitches, { id: 'stand still', label: 'Stand Still', range: 'melee', changes: [stage(hitScored, 'damage', halt)] })] }),

  antipsionic('Antipsionic Magic', '+2 against a psionic creature’s power resistance.', { prerequisites: { skills: { spellcraft: 5 } }, left: ['Add 2 to the DC when a psionic creature dispels the character’s spell.'], text: 'Spells have +2 against a psionic creature’s power resistance, on top of Spell Penetration, but not against spell resistance. A psionic creature’s dispel check against them is at DC 13 + the level, in place of 11.' }),
  antipsionic('Chaotic Mind', 'Psionic insight is no help against it.', { prerequisites: { abilities: { cha: 15 }, alignments: ['CG', 'CN', 'CE'] }, left: ['Take off a psionic insight bonus on a skill or ability check against it.'], text: 'Insight bonuses from powers count for nothing against the character, on attacks, Armor Class or checks. Those from magic still do.',
    changes: () => [asOther(add(attackTerms, ({ table, creature }) => foiled(foresight(table, creature, 'attack')))), add(defenseTerms, ({ table, target }) => foiled(foresight(table, target, 'ac')))] }),
  antipsionic('Closed Mind', '+2 on saves against powers.', { changes: () => [add(statistic.saves, ({ situation }) => situation(PSIONIC) && term(2, 'Closed Mind'))], text: '+2 on all saves against powers and psi-like abilities, but not against magic.' }),
  antipsionic('Force of Will', 'A Will save against a power, in place of another.', { prerequisites: after('Iron Will'), changes: () => [stage(powerArriving, 'answer', forceOfWill)], text: 'Once a round, the character can make a Will save against a power that calls for Fortitude or Reflex. The app does so whenever Will is better. It is no help against magic.' }),
  antipsionic('Hostile Mind', 'Telepathy on it hurts the manifester.', { prerequisites: { abilities: { cha: 15 } }, changes: () => [stage(powerArriving, 'answer', recoil)], text: 'Whoever uses a telepathy power on the character, even a helpful one, takes 2d6 damage unless it makes a Will save of DC 10 + half the character level + the Charisma bonus. Magic is safe from it.' }),
  antipsionic('Mental Resistance', 'Takes 3 less from powers.', { prerequisites: { other: 'A base Will save of +2.' }, changes: () => mentalResistance, text: 'Powers deal 3 less damage, unless it is of an energy type, and 3 less ability damage, though not drain or burn. It is no help against magic.' }),
  antipsionic('Psionic Hole', 'Drains the focus and the points of those who attack it.', { prerequisites: { abilities: { con: 15 } }, text: 'A foe that hits the character in melee loses its psionic focus. Whoever targets him with a power must pay as many more power points as his Wisdom bonus, beyond its usual limit, or lose the power and its points.',
    changes: () => [asOther(on(strikeResolved, ({ table, creature, hit, blow }) => void (hit && blow.attack.range === 'melee' && endEffects(table, creature, [FOCUS]))))] }),
];
