// The classes that carry on an earlier class's spells beside some other calling.
import { offer, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { alignmentsWith } from '../../../model/alignment';
import type { Params } from '../../../model/feature';
import { featuresFrom } from '../../../model/feature-text';
import { skillTitle } from '../../../model/tables/skills';
import { rollSkill } from '../../../rules/creature/statistics/skills';
import { overrule } from '../../../rules/fight/acting';
import { powerPrepared } from '../../../rules/points/powers';
import { actions, type Action } from '../../../rules/points/offers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { withinThirtyFeet } from '../../../rules/resolution/attacks/circumstances';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { quality } from '../../characters/notation';
import { longer } from '../../feats/metamagic';
import { once } from '../features/levels';
import { declaredBlow, feature, GROUP, ranksOf } from '../features/notation';
import { feat, levelsFrom, prestige, written } from '../notation';

// prettier-ignore
export const blendedCasters = [
  prestige('Arcane Trickster', 4, 'appraise, balance, bluff, climb, concentration, craft, decipher script, diplomacy, disable device, disguise, escape artist, gather information, hide, jump, knowledge, listen, move silently, open lock, profession, sense motive, search, sleight of hand, speak language, spellcraft, spot, swim, tumble, use rope', '', {
    summary: 'A thief who steals and stabs with the help of spells.',
    alignments: alignmentsWith('L', true), advancesCasting: levelsFrom(1, 10),
    prerequisites: { skills: { 'decipher script': 7, 'disable device': 7, 'escape artist': 7, 'knowledge (arcana)': 4 }, features: featuresFrom('sneak attack +2d6'),
      spells: [{ named: 'Mage hand' }, { magic: 'arcane', level: 3 }] },
    traits: [written('Ranged legerdemain', 1, 'ranged legerdemain {ceil(level / 4)}/day'), written('Sneak attack', 2, 'sneak attack +{floor(level / 2)}d6'),
      written('Impromptu sneak attack', 3, 'impromptu sneak attack {1 + (level >= 7)}/day')] }),
  prestige('Eldritch Knight', 2, 'concentration, craft, decipher script, jump, knowledge (arcana), knowledge (nobility and royalty), ride, sense motive, spellcraft, swim', '', {
    summary: 'A soldier and an arcane spellcaster in one.',
    advancesCasting: levelsFrom(2, 10), advancesMagic: 'arcane', bonusFeats: [{ levels: [1], from: ['fighter'] }],
    prerequisites: { features: featuresFrom('martial weapons'), spells: [{ magic: 'arcane', level: 3 }] } }),
  prestige('Mystic Theurge', 2, 'concentration, craft, decipher script, knowledge (arcana), knowledge (religion), profession, sense motive, spellcraft', '', {
    summary: 'A spellcaster who advances in arcane and divine magic at once.',
    advancesCasting: levelsFrom(1, 10), advancesMagic: 'both',
    prerequisites: { skills: { 'knowledge (arcana)': 6, 'knowledge (religion)': 6 }, spells: [{ magic: 'arcane', level: 2 }, { magic: 'divine', level: 2 }] } }),
  prestige('Thaumaturgist', 2, 'concentration, craft, diplomacy, knowledge (religion), knowledge (the planes), profession, sense motive, speak language, spellcraft', '', {
    summary: 'A priest who calls on allies from other planes.',
    maxLevel: 5, advancesCasting: levelsFrom(1, 5), prerequisites: { feats: ['Spell Focus (conjuration)'], spells: [{ named: 'Lesser planar ally' }] },
    traits: [quality('Improved ally'), feat('Augment Summoning', 2), quality('Extended summoning', 3), quality('Contingent conjuration', 4), quality('Planar cohort', 5)] }),
];

const legerdemain = ({ amount = 1 }: Params): Action => ({
  id: 'ranged-legerdemain',
  label: 'Ranged legerdemain',
  group: GROUP,
  summary: 'Disable Device, Open Lock or Sleight of Hand at 30 ft., 5 harder.',
  run({ table, creature }) {
    const skill =
      pick(table, creature, 'Which skill?', ['disable device', 'open lock', 'sleight of hand'], skillTitle) ?? '';
    if (creature.build && ranksOf(table.stats(creature), skill) < 1)
      overrule(table, creature, `${creature.name} has no rank in ${skillTitle(skill)}.`);
    spendDailyUse(table, creature, 'ranged legerdemain', amount);
    rollSkill(table, creature, skill, null, [], [term(-5, 'At a distance')]);
  },
});

export const blendedCasterFeatures = [
  feature(
    'Ranged legerdemain',
    'He can use Disable Device, Open Lock or Sleight of Hand from 30 feet away, on something that weighs up to 5 pounds, if he has a rank in the skill. The DC is 5 higher, which the app takes off the roll, and he cannot take 10. It can be done once a day, twice from 5th level and three times from 9th.',
    { combine: once, changes: (params) => [offer(actions, legerdemain(params))] },
  ),
  feature(
    'Impromptu sneak attack',
    'Once a day, or twice from 7th level, he declares one melee attack, or one ranged attack within 30 feet, to be a sneak attack. The target has no Dexterity bonus against it, even if it is immune to the extra damage.',
    {
      combine: once,
      changes: ({ amount = 1 }) => [
        declaredBlow(
          { id: 'impromptu sneak attack', label: 'Impromptu sneak attack' },
          {
            declare: ({ table, creature }) => spendDailyUse(table, creature, 'impromptu sneak attack', amount),
            prepare(swing) {
              swing.denied ||= 'Impromptu sneak attack';
              swing.tags.push(withinThirtyFeet.id);
            },
          },
        ),
      ],
    },
  ),
  feature(
    'Improved ally',
    'When he casts a *planar ally* spell, a Diplomacy check that makes the creature helpful halves its fee. It must share some part of his alignment, and the task must not be against its nature. He can have one such ally at a time.',
    { left: ['Roll Diplomacy when the ally is called, and halve its fee if it becomes helpful.'] },
  ),
  feature(
    'Extended summoning',
    'His summoning spells last twice as long, with no higher slot. Extend Spell can be used as well.',
    {
      combine: once,
      changes: () => [
        stage(powerPrepared, 'power', (use) => {
          if (use.power.origin === 'spell' && use.power.tags?.includes('summoning')) use.power = longer(use.power);
        }),
      ],
    },
  ),
  feature(
    'Contingent conjuration',
    'He can cast a summoning or calling spell in advance, to go off at once when something that he names comes about, as with *contingency*. It goes off whether he then wants it or not, and a tangled condition may fail. He can have one at a time.',
    { left: ['Spend the slot when it is set, and bring the creature in when its condition comes about.'] },
  ),
  feature(
    'Planar cohort',
    'With a *planar ally* spell, its XP cost and a gift of 1,000 gp for each Hit Die, he gains a creature as a cohort for as long as he serves its cause. It can have no more Hit Dice than he has, and its effective level must be at least 2 under his. He has one at a time, in place of any cohort from Leadership.',
    { left: ['Pay the gift, and add the creature to the party.'] },
  ),
];
