// The soulknife's class features.
import { sumBy } from 'es-toolkit';
import { offer, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { defaultOwned } from '../../model/defaults';
import type { Params } from '../../model/feature';
import type { Owned } from '../../model/item';
import { statNames, type Ability, type WeaponTrait } from '../../model/vocabulary';
import { rebuild } from '../../rules/character/building/rebuild';
import { addEffect, detach, effectWith } from '../../rules/creature/effects';
import { harmAbility } from '../../rules/creature/injury/abilities';
import { isLiving } from '../../rules/creature/injury/thresholds';
import type { Stats } from '../../rules/creature/statistics/stats';
import { takeAction } from '../../rules/fight/acting';
import { hitScored, type Strike } from '../../rules/points/attacks';
import { buildProblems } from '../../rules/points/building';
import { actions } from '../../rules/points/offers';
import { bodyArmed } from '../../rules/points/weapons';
import { singleBlows, type ReadyBlow } from '../../rules/resolution/attacks/blows';
import { chooseStance, strikeAt } from '../../rules/resolution/attacks/strike';
import { levelOf, once } from '../classes/features/levels';
import { feature, GROUP } from '../classes/features/notation';
import { weaponQualities } from '../items/weapon-qualities';

export const [BLADE_SHAPE, BLADE_ABILITY] = ['Mind blade shape', 'Mind blade ability'] as const;
export const BLADE_SHAPES = ['Short sword', 'Longsword', 'Bastard sword', 'Two short swords'];
/** What each counts as. */
// prettier-ignore
export const BLADE_ABILITIES: Record<string, number> = { Defending: 1, Keen: 1, Lucky: 1, 'Mighty cleaving': 1, Psychokinetic: 1, Sundering: 1, Vicious: 1, Collision: 2, Mindcrusher: 2,
  'Psychokinetic burst': 2, Suppression: 2, Wounding: 2, Bodyfeeder: 3, Mindfeeder: 3, Soulbreaker: 3 };

const KIND = 'mind blade';
const chosen = ({ features }: Stats, id: string) => features.paramsOf(id).flatMap(({ choice }) => choice ?? []);

function bladesOf(stats: Stats, level: number): Owned[] {
  const [shape] = chosen(stats, 'mind-blade-shape');
  const [split, long, great] = [shape === 'two short swords', shape === 'longsword', shape === 'bastard sword'];
  const oneHand = stats.sheet.feats.some((feat) => /^exotic weapon proficiency \(bastard sword/i.test(feat));
  const qualities = chosen(stats, 'mind-blade-ability').filter((name) => weaponQualities.has(name));
  const traits: WeaponTrait[] = stats.features.has('multiple-throw') ? ['free draw'] : [];
  const blade = (id: string, name: string, more: Partial<Owned> = {}): Owned => ({
    ...defaultOwned(),
    id,
    name,
    enhancement: Math.max(0, Math.min(5, Math.floor(level / 4)) - Number(split)),
    features: qualities.flatMap((quality) => weaponQualities.get(quality)?.feature ?? []),
    weapon: {
      like: KIND,
      training: 'exotic',
      use: great && !oneHand ? 'two-handed' : long || great ? 'one-handed' : 'light',
      damage: great ? '1d10' : long ? '1d8' : '1d6',
      types: [long || great ? 'slashing' : 'piercing'],
      threat: 19,
      multiplier: 2,
      properties: ['magic'],
      traits,
      ...(stats.features.has('throw-mind-blade') && !more.hand && { range: 30 }),
    },
    ...more,
  });
  return [
    blade('mind-blade', 'Mind blade'),
    ...(split ? [blade('mind-blade-off', 'Second mind blade', { hand: 'off' })] : []),
  ];
}

/** On a sheet of totals that names no such weapon, any made one is taken for it. */
const isBlade = (stats: Stats, { weapon, attack }: ReadyBlow) =>
  weapon.kind === KIND ||
  (!attack.natural && !attack.touch && !stats.sheet.attacks.some((each) => each.weapon.kind === KIND));

const IMBUED = 'imbued-blade';

function imbue(table: Table, creature: Creature, { dice = '1d8' }: Params): void {
  const most = parseInt(dice);
  const cuts = table.stats(creature).features.has('knife-to-the-soul');
  const given = cuts ? table.number(creature, 'Dice given up for ability damage', 0, { min: 0, max: most }) : 0;
  const ability =
    given > 0
      ? table.choose(creature, 'To which score?', { int: statNames.int, wis: statNames.wis, cha: statNames.cha })
      : 'int';
  takeAction(table, creature, 'move', () => {
    detach(table, creature, ({ key }) => key === IMBUED);
    const features = [{ id: IMBUED, params: { amount: most - given, given, choice: ability } }];
    addEffect(table, creature, {
      key: IMBUED,
      name: 'Psychic strike',
      summary: 'Its next hit on a living, thinking foe deals more.',
      features,
      ends: null,
    });
  });
}

function discharge(strike: Strike, { amount = 1, given = 0, choice }: Params): void {
  const { table, creature, target, blow } = strike;
  const foe = table.stats(target);
  if (
    !effectWith(creature, IMBUED) ||
    !isBlade(table.stats(creature), blow) ||
    !isLiving(foe) ||
    foe.score('int') === null
  )
    return;
  detach(table, creature, ({ key }) => key === IMBUED);
  if (foe.immuneTo('mind-affecting')) return table.log?.('plain', `${target.name} is immune to the psychic strike.`);
  if (amount > 0) strike.extra = [...strike.extra, { name: 'psychic strike', dice: `${amount}d8` }];
  if (given)
    harmAbility(table, target, choice as Ability, table.rollFormula(creature, 'Knife to the soul', `${given}`));
}

function reshape(table: Table, creature: Creature): void {
  const record = creature.build?.levels.filter(({ className }) => className === 'Soulknife')[4];
  const options = Object.fromEntries(BLADE_SHAPES.map((shape) => [shape, shape]));
  const shape = table.choose(creature, 'Which shape?', options);
  takeAction(table, creature, 'full-round', () => {
    if (record) record.choices[BLADE_SHAPE] = shape;
    rebuild(table, creature);
    table.log?.('plain', `${creature.name}’s mind blade takes another shape: ${shape.toLowerCase()}.`);
  });
}

const bladewind = offer(actions, {
  id: 'bladewind',
  label: 'Bladewind',
  group: GROUP,
  summary: 'One blow of the mind blade at each selected foe, in place of a full attack.',
  targets: 'many',
  attacks: true,
  run({ table, creature, targets, switches: lit }) {
    const stats = table.stats(creature);
    const foes = targets.filter((target) => target !== creature);
    const first = foes[0] ?? refuse('Select the foes in reach for “Bladewind”.');
    const blow =
      singleBlows(stats).find((each) => each.attack.range === 'melee' && isBlade(stats, each)) ??
      refuse(`${creature.name} has no mind blade among its attacks.`);
    const { switches } = chooseStance(table, creature, first, blow, { ...lit, charge: 0, opportunity: 0 });
    takeAction(table, creature, 'full-round', () =>
      foes.forEach((foe) => strikeAt(table, creature, foe, blow, switches)),
    );
  },
});

export const limitBladeAbilities = stage(buildProblems, 'add', ({ steps, problems }) => {
  const picked = steps.filter(({ record }) => record.choices[BLADE_ABILITY]);
  const last = picked.at(-1);
  const worth = sumBy(picked, ({ record }) => BLADE_ABILITIES[record.choices[BLADE_ABILITY] ?? ''] ?? 0);
  const level = steps.filter(({ characterClass }) => characterClass === last?.characterClass).length;
  const most = Math.floor((level - 2) / 4);
  if (last && worth > most)
    problems.push({
      id: 'blade-abilities',
      kind: 'illegal',
      level: last.level,
      text: `The mind blade’s abilities count as +${worth}, and it can have +${most}.`,
    });
});

export const imbuedBlade = {
  id: IMBUED,
  name: 'Psychic strike',
  changes: (params: Params) => [stage(hitScored, 'damage', (strike) => discharge(strike, params))],
};

const applied = true;
// prettier-ignore
export const soulknifeFeatures = [
  feature('Mind blade', 'As a move action the soulknife makes a blade of thought, which is a short sword of his size in all but looks, and counts as magic against damage reduction. It has an enhancement bonus of +1 for every four levels. Feats, powers and spells work with it as with any weapon. It has hardness 10 and 10 hit points, and vanishes when it is broken or let go; he can then make another.\n\nWhere psionics fail: A DC 20 Will save keeps it for a round for each soulknife level. After a failure, he can try again as a move action.',
    { combine: once, left: ['Count the move action that makes the blade, and roll the Will save that keeps it where psionics fail.', 'If it is sundered, count it as having hardness 10 and 10 hit points.'],
      changes: (params) => [stage(bodyArmed, 'add', (body) => void body.held.push(...bladesOf(body.stats, levelOf(body.stats, params))))] }),
  feature('Throw mind blade', 'The blade can be thrown, with a range increment of 30 feet, and then vanishes, hit or miss. It can carry a psychic strike.', { applied }),
  feature('Psychic strike', 'As a move action he charges the blade. Its next hit on a living creature that has a mind deals 1d8 more damage, and another 1d8 at 7th, 11th, 15th and 19th level. The charge waits until then, even if the blade vanishes. It is not precision damage, but does nothing to a creature that is immune to mind-affecting effects.',
    { combine: once, changes: (params) => [offer(actions, { id: 'psychic-strike', label: 'Charge a psychic strike', group: GROUP, summary: `A move action, for +${params.dice ?? '1d8'} on the next hit.`, run: ({ table, creature }) => imbue(table, creature, params) })] }),
  feature('Free draw', 'From 5th level he makes the blade as a free action, though he can try only once a round.'),
  feature('Shape mind blade', 'As a full-round action the blade becomes a longsword, or a bastard sword, which takes two hands unless he has Exotic Weapon Proficiency with one. Or it splits into two short swords, each with an enhancement bonus 1 lower, and with the usual penalties for two weapons.',
    { covers: [BLADE_SHAPE], changes: () => [offer(actions, { id: 'shape-mind-blade', label: 'Shape the mind blade', group: GROUP, summary: 'A full-round action.', when: ({ creature }) => !!creature.build, run: ({ table, creature }) => reshape(table, creature) })] }),
  feature('Mind blade enhancement', 'The blade has special abilities worth +1 at 6th level, +2 at 10th, +3 at 14th and +4 at 18th, in all of its shapes. Choose them at those levels in the builder. Changing them takes 8 hours of concentration.\n\n- +1: defending, keen, lucky, mighty cleaving, psychokinetic, sundering, vicious\n- +2: collision, mindcrusher, psychokinetic burst, suppression, wounding\n- +3: bodyfeeder, mindfeeder, soulbreaker',
    { covers: [BLADE_ABILITY], left: ['Defending, keen, mighty cleaving, vicious and wounding play by themselves. Apply any other ability by hand.'] }),
  feature('Bladewind', 'In place of a full attack, the blade makes one melee attack at his full bonus on each foe in reach. Nothing, not even Cleave or *haste*, adds an attack to it.', { changes: () => [bladewind] }),
  feature('Knife to the soul', 'As he charges a psychic strike, he can give up any of its dice. Each then deals 1 point of damage to Intelligence, Wisdom or Charisma, as he chooses at that time.', { applied }),
  feature('Multiple throw', 'He can throw as many mind blades in a round as he has melee attacks.', { applied }),
];
