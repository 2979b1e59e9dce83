// Feats for the road, and for leading others along it.
import { offer } from '../../engine/points';
import { term } from '../../engine/stacking';
import { modifying } from '../../model/passive-features';
import { effectiveLevel, nonZero, speed } from '../../rules/creature/statistics/numbers';
import { presentLoad } from '../../rules/creature/statistics/load';
import { rollSkill } from '../../rules/creature/statistics/skills';
import { overrule, takeAction } from '../../rules/fight/acting';
import { actions, type Action } from '../../rules/points/offers';
import { listed, plural } from '../../model/words';
import { plus, skilled } from '../characters/notation';
import { general } from './notation';

const track: Action = {
  id: 'track',
  label: 'Track',
  group: 'Movement',
  summary: 'A Survival check to find tracks, or to follow them for a mile.',
  run({ table, creature }) {
    const dc = table.number(creature, 'DC: 5, 10, 15 or 20 from very soft to hard ground, with the conditions', 15);
    const pace = table.choose(creature, 'At what pace?', {
      half: 'Half speed',
      full: 'Full speed',
      double: 'Double speed',
    });
    const [full, double] = table.stats(creature).features.has('swift-tracker') ? [0, -10] : [-5, -20];
    const { made } = rollSkill(
      table,
      creature,
      'survival',
      dc,
      ['tracking'],
      nonZero(term({ half: 0, full, double }[pace], 'Pace')),
    );
    if (!made) table.log?.('cue', 'Another try takes an hour of searching outdoors, or 10 minutes indoors.');
  },
};

const sprint: Action = {
  id: 'sprint',
  label: 'Run, with the feat',
  group: 'Movement',
  summary: 'A full round in a straight line, keeping the Dexterity bonus.',
  run({ table, creature }) {
    const stats = table.stats(creature);
    const weary = (['fatigued', 'exhausted', 'entangled'] as const).find((condition) => stats.is(condition));
    if (weary) overrule(table, creature, `${creature.name} is ${weary}, and cannot run.`);
    const feet = speed(stats).total * (stats.printed.carried.armor > 2 || presentLoad(stats) > 1 ? 4 : 5);
    takeAction(table, creature, 'full-round', () => table.log?.('plain', `${creature.name} runs up to ${feet} ft.`));
  },
};

/** By Leadership score, from 2. */
const COHORTS = [1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 10, 11, 12, 12, 13, 14, 15, 15, 16, 17, 17];
/** By score, from 10: how many of 1st level, of 2nd, and so on. */
// prettier-ignore
const FOLLOWERS = [[5], [6], [8], [10, 1], [15, 1], [20, 2, 1], [25, 2, 1], [30, 3, 1, 1], [35, 3, 1, 1], [40, 4, 2, 1, 1], [50, 5, 3, 2, 1], [60, 6, 3, 2, 1, 1],
  [75, 7, 4, 2, 2, 1], [90, 9, 5, 3, 2, 1], [110, 11, 6, 3, 2, 1], [135, 13, 7, 4, 2, 2]];

const countFollowing: Action = {
  id: 'leadership',
  label: 'Count the following',
  group: 'Class features',
  summary: 'The Leadership score, and the cohort and followers that it draws.',
  run({ table, creature }) {
    const stats = table.stats(creature);
    const base = effectiveLevel(stats) + stats.modifier('cha');
    const score = table.number(creature, 'Leadership score, with reputation and circumstances', Math.max(0, base));
    const cohort = Math.min(COHORTS[Math.min(25, score) - 2] ?? 0, stats.level - 2);
    const followers = (FOLLOWERS[Math.min(25, score) - 10] ?? []).map(
      (count, index) => `${count} of level ${index + 1}`,
    );
    table.log?.(
      'plain',
      `${creature.name} can lead ${cohort > 0 ? `a cohort of up to ${plural(cohort, 'level')}` : 'no cohort'}. Followers: ${listed(followers) || 'none'}.`,
    );
  },
};

const followingTable = COHORTS.map(
  (level, index) => `|${index + 2}|${level}|${FOLLOWERS[index - 8]?.join(', ') ?? 'None'}`,
).join('\n');

export const travelFeats = [
  general('Endurance', '+4 against hunger, thirst, weather and long effort.', {
    modifiers: plus(4, 'fort', undefined, 'endurance'),
    bonuses: modifying([
      ...plus(4, 'checks', undefined, 'con', 'endurance'),
      ...skilled(4, 'swim', undefined, 'endurance'),
    ]),
    text: '+4 on Constitution checks to keep running, to hold the breath, and against a forced march, hunger or thirst. +4 on Fortitude saves against heat, cold and suffocation, and on Swim checks against nonlethal damage. Sleeping in medium armor brings no fatigue.',
  }),
  general('Run', 'Runs at five times its speed, and +4 on a running jump.', {
    modifiers: skilled(4, 'jump', undefined, 'running'),
    changes: () => [offer(actions, sprint)],
    text: 'A run covers five times the character’s speed, or four times in heavy armor or under a heavy load, where others manage four and three. The Dexterity bonus to Armor Class stays while running, and a jump with a running start is at +4.',
  }),
  general('Track', 'Follows tracks with Survival.', {
    changes: () => [offer(actions, track)],
    text: 'A Survival check finds tracks or follows them for a mile, and another is needed whenever they grow hard to follow. The tracker goes at half speed, or at full speed with −5, or double speed with −20. After a failure, an hour’s search outdoors or 10 minutes indoors allows another try. Without the feat, only tracks of DC 10 or less can be followed. Nothing tracks a creature under *pass without trace*.\n\nThe DC: 5 on very soft ground such as snow or mud, 10 on soft, 15 on firm such as fields and woods, and 20 on hard such as rock or a floor.\n\n|Condition|DC\n|Every three creatures in the group|−1\n|The largest is Fine, Diminutive, Tiny or Small|+8, +4, +2, +1\n|The largest is Large, Huge, Gargantuan or Colossal|−1, −2, −4, −8\n|Every day, and every hour of rain, since they passed|+1\n|Fresh snow since|+10\n|A dark night|+6\n|Otherwise, moonlight, fog or falling rain or snow|+3\n|They hide their trail, at half speed|+5',
  }),
  general('Leadership', 'Draws a cohort and followers.', {
    prerequisites: { level: 6 },
    changes: () => [offer(actions, countFollowing)],
    text: `The Leadership score is character level + Charisma modifier.\n\nReputation: Great renown +2, fairness and generosity +1, a special power +1, failure −1, aloofness −1, cruelty −2.\n\nFor a cohort: −2 with a familiar, mount or animal companion, −1 if its alignment differs, and −2 for each cohort whose death the leader caused. It is always at least two levels below the leader, and not opposed on either axis of alignment. It takes no share of the party’s XP, and earns the leader’s award times its level over the leader’s.\n\nFor followers: +2 with a stronghold, −1 for a wandering life, and −1 for having caused followers’ deaths. They earn no XP.\n\n|Score|Cohort’s level|Followers, from 1st level up\n${followingTable}`,
  }),
];
