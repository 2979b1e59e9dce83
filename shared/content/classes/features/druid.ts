import { sumBy } from 'es-toolkit';
import { offer, on, stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import { creatureChanged } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { featureId } from '../../../model/feature-text';
import type { Item } from '../../../model/item';
import { DAY } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { addEffect, detach } from '../../../rules/creature/effects';
import { abilityTerm, nonZero } from '../../../rules/creature/statistics/numbers';
import { rollCheck } from '../../../rules/creature/statistics/skills';
import { overrule } from '../../../rules/fight/acting';
import { actions, type Action } from '../../../rules/points/offers';
import { powerPrepared } from '../../../rules/points/powers';
import { elementalWildShape, wildShape } from '../powers';
import { castsWith } from './cleric';
import { dailyPower, effective, levelOf, once } from './levels';
import { castsAs, feature, GROUP, ranksOf } from './notation';

/** One use, and another at each of these levels. */
const moreAt = (levels: number[], level: number) => 1 + levels.filter((each) => each <= level).length;

const METAL_STOCK = /studded|chain|scale|plate|splint|banded|steel|buckler/;
export const isMetal = ({ armor, material, stock, name }: Item) =>
  !!armor && material !== 'dragonhide' && material !== 'darkwood' && METAL_STOCK.test(stock ?? featureId(name));

const TAINT = 'worn-metal';
const taintOf = ({ effects }: Creature) => effects.find(({ key }) => key === TAINT);

/** The effect has no end while the metal is worn, and a day to run once it is off. */
const watchForMetal = on(creatureChanged, ({ table, creature }) => {
  const held = table.stats(creature).creature;
  const [wears, taint] = [!!held.gear?.some((item) => item.equipped && isMetal(item)), taintOf(held)];
  if (wears === (!!taint && !taint.ends) || creature.life === 'dead') return;
  detach(table, creature, ({ key }) => key === TAINT);
  addEffect(table, creature, {
    key: TAINT,
    name: 'Cut off by metal',
    summary:
      'No druid spells, and no supernatural or spell-like druid abilities, until a day after the metal comes off.',
    ends: wears ? null : after(table, DAY),
  });
});

const barMagic = stage(powerPrepared, 'power', ({ table, creature, power, casting }) => {
  if (!creature || !taintOf(creature)) return;
  const isDruidic =
    [wildShape.key, elementalWildShape.key, 'a-thousand-faces'].includes(power.key) ||
    castsWith(table.stats(creature), casting?.className, 'no-metal-armor');
  if (isDruidic)
    overrule(table, creature, `${creature.name} has worn metal within a day, and cannot use a druid’s magic.`);
});

const wildEmpathy: Action = {
  id: 'wild-empathy',
  label: 'Wild empathy',
  group: GROUP,
  summary: 'Sways the selected animal as Diplomacy would a person. It takes a minute, within 30 ft.',
  targets: 'one',
  run({ table, creature, targets }) {
    const stats = table.stats(creature);
    const beast = targets.find((each) => each !== creature);
    const isMagical = beast?.sheet.type === 'Magical Beast' && (table.stats(beast).score('int') ?? 3) <= 2;
    if (beast && !isMagical && beast.sheet.type !== 'Animal')
      overrule(table, creature, `${beast.name} is neither an animal nor a magical beast with Intelligence 1 or 2.`);
    const level = sumBy(stats.features.paramsOf('wild-empathy'), (params) => levelOf(stats, params));
    const terms = nonZero(
      term(effective(stats, Math.min(level, stats.level)), 'Class level'),
      abilityTerm(stats, 'cha'),
      term(ranksOf(stats, 'handle animal') >= 5 ? 2 : 0, 'Handle Animal synergy'),
      term(isMagical ? -4 : 0, 'A magical beast'),
    );
    rollCheck(table, creature, 'Wild empathy', stack(terms), null);
  },
};

const applied = true;
export const druidFeatures = [
  feature(
    'Animal companion',
    'A loyal animal that grows with its master: a badger, camel, dire rat, dog, riding dog, eagle, hawk, horse, owl, pony, Small or Medium viper or wolf, or at sea a crocodile, porpoise, Medium shark or squid. A stronger animal counts the druid’s level as 3, 6, 9, 12 or 15 lower. A ranger has one from 4th level, as a druid of half his level, and the levels of such classes add up. A lost or released companion is replaced after 24 hours of prayer.\n\n|Druid level|Bonus Hit Dice|Natural armor|Str and Dex|Tricks|Gains\n|1–2|0|+0|+0|1|Link, share spells\n|3–5|2|+2|+1|2|Evasion\n|6–8|4|+4|+2|3|Devotion: +4 morale on Will against enchantment\n|9–11|6|+6|+3|4|Multiattack\n|12–14|8|+8|+4|5|\n|15–17|10|+10|+5|6|Improved evasion\n|18–20|12|+12|+6|7|\n\nLink: Its master handles it as a free action, pushes it as a move action, and has +4 on Handle Animal and wild empathy with it.',
    { applied },
  ),
  feature('Nature sense', '+2 on Knowledge (nature) and Survival.', { applied }),
  feature(
    'Wild empathy',
    'A check of d20 + class level + Charisma modifier changes an animal’s attitude as Diplomacy changes a person’s, with +2 for 5 ranks in Handle Animal. Tame animals start indifferent and wild ones unfriendly. It takes about a minute, within 30 feet and in sight of each other. A magical beast with Intelligence 1 or 2 can be swayed at −4.',
    { combine: () => [{}], changes: () => [offer(actions, wildEmpathy)] },
  ),
  feature(
    'Woodland stride',
    'Natural thorns, briars and undergrowth neither slow nor hurt her. Plants that magic has turned against her, as by *entangle*, still do.',
  ),
  feature(
    'Trackless step',
    'In natural surroundings she leaves no trail and cannot be tracked, unless she wishes to be.',
  ),
  feature('Resist nature’s lure', '+4 on saves against the spell-like abilities of fey.', { applied }),
  feature(
    'Wild shape',
    'As a standard action that provokes no attack, she takes the shape of an animal that she knows, as by *polymorph*, for an hour a druid level. Changing back is a standard action too. The animal can have no more Hit Dice than her druid level. She cannot speak in that shape, though she can talk with animals of its kind.\n\nUses a day: One at 5th level, and another at 6th, 7th, 10th, 14th and 18th.\n\nShapes: Small and Medium at first, Large from 8th level, Tiny from 11th, plant creatures from 12th and Huge from 15th.\n\nElementals: Apart from those uses, she can be a Small, Medium or Large elemental once a day at 16th level, twice at 18th, and three times at 20th, when it may be Huge. She gains all its abilities and feats, and keeps her own type.',
    {
      combine: once,
      changes: (params) => [
        dailyPower(wildShape, params, (_, level) => moreAt([6, 7, 10, 14, 18], level)),
        dailyPower(elementalWildShape, params, (_, level) => (level < 16 ? null : moreAt([18, 20], level))),
      ],
    },
  ),
  feature('Venom immunity', 'No poison affects her.', { applied }),
  feature(
    'A thousand faces',
    'In her own shape she can change her looks at will, as by *alter self*. It is supernatural.',
    {
      changes: castsAs('Alter self', () => ({
        key: 'a-thousand-faces',
        name: 'A thousand faces',
        origin: 'supernatural',
      })),
    },
  ),
  feature(
    'Timeless body',
    'Age takes nothing more from her ability scores, and magic cannot age her. What it has taken stays lost, what it gives still comes, and she dies when her time is up.',
  ),
  feature(
    'No metal armor',
    'A druid may wear only padded, leather or hide armor, or other armor with no metal in it, and carry only a wooden shield. In anything else, and for 24 hours after, she can cast no druid spell and use none of the class’s supernatural or spell-like abilities.',
    { combine: once, changes: () => [watchForMetal, barMagic] },
  ),
];
