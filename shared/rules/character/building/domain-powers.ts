import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { adjusted } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import { HOUR, MINUTE } from '../../../model/time';
import { classLevel, spendDailyUse } from '../../resolution/attacks/features';
import { actionOnOne } from '../../fight/offers';
import { actions, type Action } from '../../points/offers';
import { addEffect, detach } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { slay } from '../../creature/injury/death-effects';
import { hitPoints, isLiving } from '../../creature/injury/thresholds';
import { spentOf } from '../../resolution/powers/resources';
import { touchAttack } from '../../resolution/powers/touch';
import { powerPrepared } from '../../points/powers';
import { d20Rolled, type D20Roll } from '../../points/statistics';
import { succeeds } from '../../creature/statistics/checks';
import type { Stats } from '../../creature/statistics/stats';
import { after } from '../../creature/agenda';
import { unhindered } from './unhindered';

/** The domain that casts spells with each descriptor at +1 caster level. */
const STRONGER: Record<string, string> = {
  chaotic: 'chaos domain',
  evil: 'evil domain',
  good: 'good domain',
  lawful: 'law domain',
  healing: 'healing domain',
  divination: 'knowledge domain',
};

const WARD = 'protective-ward';

const granted = (domain: string, id: string, label: string, summary: string): Omit<Action, 'run'> => ({
  id,
  label,
  summary,
  group: 'Domain',
  when: ({ stats }) => stats.has(`${domain} domain`),
});

/** Spends the day's one use, and returns the cleric's level. */
function invoke(table: Table, cleric: Creature, power: string): number {
  const stats = table.stats(cleric);
  spendDailyUse(table, cleric, power, 1);
  return classLevel(stats, 'cleric') || stats.level;
}

function deathTouch(table: Table, cleric: Creature, target: Creature): void {
  if (!isLiving(table.stats(target))) refuse(`${target.name} is not alive, so a death touch does nothing.`);
  takeAction(table, cleric, 'standard', () => {
    const level = invoke(table, cleric, 'death touch');
    if (!touchAttack(table, cleric, target, 'Death touch', 'melee').hit) return;
    const roll = table.rollFormula(cleric, 'Death touch: hit points that it reaches', `${level}d6`);
    const left = hitPoints(table, target);
    table.log?.(
      'plain',
      'The touch comes to ',
      roll,
      ` against ${left} hp${roll.total < left ? ', and does nothing' : ''}.`,
    );
    if (roll.total >= left) slay(table, target, `${cleric.name}’s death touch`, level);
  });
}

const FORTUNE = 'good fortune';
const hasFortune = (stats: Stats, cleric: Creature) =>
  stats.has('luck domain') && spentOf(cleric, `feature:${FORTUNE}`) === 0;

/** Spends the day's reroll on a die that the DM has had rolled again. */
export const spendFortune = (table: Table, cleric: Creature): void => void invoke(table, cleric, FORTUNE);

/** Asking after every die would slow each turn, so only a failed save does. */
function offerFortune(roll: D20Roll): void {
  const { table, creature, kind, label, natural, result } = roll;
  if (kind !== 'save' || table.secret || !hasFortune(table.stats(creature), creature) || succeeds(roll)) return;
  const question = `${label}: ${result.total}. Reroll it with ${FORTUNE}?`;
  if (table.choose(creature, question, { no: 'No', yes: 'Reroll, once a day' }) === 'no') return;
  spendFortune(table, creature);
  const modifier = result.total - natural;
  roll.natural = table.roll({ by: creature, label: `${label}, again`, sides: 20, modifier }).amount;
  roll.result = adjusted(result, roll.natural + modifier, `Rerolled as ${roll.natural}`);
}

/** The granted powers that are not a smite or a turning. */
export const domainPowers: Chapter = {
  changes: [
    stage(powerPrepared, 'caster level', (use) => {
      const { table, creature, power } = use;
      if (!creature || power.origin !== 'spell') return;
      const stats = table.stats(creature);
      if (power.tags?.some((tag) => Object.hasOwn(STRONGER, tag) && stats.has(`${STRONGER[tag]}`))) use.casterLevel++;
    }),
    offer(
      actions,
      actionOnOne(
        granted('death', 'death-touch', 'Death touch', 'Kills if 1d6 a level reaches its hit points.'),
        deathTouch,
      ),
    ),
    offer(actions, {
      ...granted('strength', 'feat-of-strength', 'Feat of strength', 'The cleric’s level to Strength for a round.'),
      run({ table, creature }) {
        const amount = invoke(table, creature, 'feat of strength');
        addEffect(table, creature, {
          key: 'feat-of-strength',
          name: 'Feat of strength',
          features: [modifying([{ stat: 'str', type: 'enhancement', amount }])],
          ends: after(table, 1),
        });
      },
    }),
    offer(actions, {
      ...granted('protection', WARD, 'Protective ward', 'The cleric’s level on the next save within an hour.'),
      targets: 'one',
      run: ({ table, creature, targets: [target = creature] }) =>
        takeAction(table, creature, 'standard', () => {
          const amount = invoke(table, creature, 'protective ward');
          addEffect(table, target, {
            key: WARD,
            name: 'Protective ward',
            source: creature.id,
            features: [modifying([{ stat: 'saves', type: 'resistance', amount }])],
            ends: after(table, HOUR),
          });
        }),
    }),
    ...unhindered,
    stage(d20Rolled, 'reroll', offerFortune),
    offer(actions, {
      ...granted(
        'luck',
        'good-fortune',
        'Good fortune',
        'Counts the day’s reroll for a die that the app never saw. For any other, use Amend.',
      ),
      when: ({ stats, creature }) => hasFortune(stats, creature),
      run: ({ table, creature }) => spendFortune(table, creature),
    }),
    offer(actions, {
      ...granted('animal', 'speak-with-animals', 'Speak with animals', 'Once a day, for a minute a level.'),
      run: ({ table, creature }) =>
        takeAction(table, creature, 'standard', () => {
          const ends = after(table, MINUTE * invoke(table, creature, 'speak with animals'));
          addEffect(table, creature, { key: 'speak-with-animals', name: 'Speak with animals', ends });
        }),
    }),
    stage(d20Rolled, 'bonus', ({ table, creature, kind }) => {
      if (kind === 'save' && creature.effects.some(({ key }) => key === WARD))
        detach(table, creature, ({ key }) => key === WARD);
    }),
  ],
};
