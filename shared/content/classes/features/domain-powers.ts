import { offer, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { adjusted } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import { HOUR, MINUTE } from '../../../model/time';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { actionOnOne } from '../../../rules/fight/offers';
import { actions, rerolls, type Action } from '../../../rules/points/offers';
import { addEffect, detach } from '../../../rules/creature/effects';
import { takeAction } from '../../../rules/fight/acting';
import { slay } from '../../../rules/creature/injury/death-effects';
import { hitPoints, isLiving } from '../../../rules/creature/injury/thresholds';
import { spentOf } from '../../../rules/resolution/powers/resources';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import { addedSpellLists, powerPrepared } from '../../../rules/points/powers';
import { d20Rolled, type D20Roll } from '../../../rules/points/statistics';
import { succeeds } from '../../../rules/creature/statistics/checks';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { after } from '../../../rules/creature/agenda';
import { clericLevel, domainLevel, once } from './levels';
import { smiting } from './smite';
import { channel, channelsNegative } from './turning';
import { unhindered } from './unhindered';
import { rollDice } from '../../../rules/creature/statistics/dice';

const WARD = 'protective-ward';
const FORTUNE = 'good fortune';

const granted = (id: string, label: string, summary: string): Omit<Action, 'run'> => ({
  id,
  label,
  summary,
  group: 'Domain',
});

/** Spends the day's one use, and returns the cleric's level. */
function invoke(table: Table, cleric: Creature, power: string, params: Params): number {
  spendDailyUse(table, cleric, power, 1);
  return domainLevel(table.stats(cleric), params);
}

function deathTouch(table: Table, cleric: Creature, target: Creature, params: Params): void {
  if (!isLiving(table.stats(target))) refuse(`${target.name} is not alive, so a death touch does nothing.`);
  takeAction(table, cleric, 'standard', () => {
    const level = invoke(table, cleric, 'death touch', params);
    if (!touchAttack(table, cleric, target, 'Death touch', 'melee').hit) return;
    const roll = table.rollFormula(cleric, 'Death touch: hit points that it reaches', `${Math.max(1, level)}d6`);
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

const hasFortune = (cleric: Creature) => spentOf(cleric, `feature:${FORTUNE}`) === 0;
const spendFortune = (table: Table, cleric: Creature) => spendDailyUse(table, cleric, FORTUNE, 1);

/** Asking after every die would slow each turn, so only a failed save does. */
function offerFortune(roll: D20Roll): void {
  const { table, creature, kind, label, natural, result } = roll;
  if (kind !== 'save' || table.secret || !hasFortune(creature) || succeeds(roll)) return;
  const question = `${label}: ${result.total}. Reroll it with ${FORTUNE}?`;
  if (table.choose(creature, question, { no: 'No', yes: 'Reroll, once a day' }) === 'no') return;
  spendFortune(table, creature);
  const modifier = result.total - natural;
  roll.natural = rollDice({
    table,
    creature,
    kind,
    roll: { by: creature, label: `${label}, again`, sides: 20, modifier },
  }).amount;
  roll.result = adjusted(result, roll.natural + modifier, `Rerolled as ${roll.natural}`);
}

/** Its spells are on its holder's list, for scrolls, wands and staffs. */
const domain = (name: string, changes: (params: Params) => Change[] = () => []): FeatureDefinition => ({
  id: `${name.toLowerCase()}-domain`,
  name: `${name} domain`,
  combine: once,
  changes: (params) => [offer(addedSpellLists, { list: name }), ...changes(params)],
});

/** It casts spells with this descriptor at +1 caster level. Two such domains add no more than one. */
const STRONGER = {
  Chaos: 'chaotic',
  Evil: 'evil',
  Good: 'good',
  Law: 'lawful',
  Healing: 'healing',
  Knowledge: 'divination',
};
const strongerWith = (stats: Stats, tags: readonly string[] = []) =>
  Object.entries(STRONGER).find(
    ([name, tag]) => tags.includes(tag) && stats.features.has(`${name.toLowerCase()}-domain`),
  )?.[0];

const stronger = (name: string) =>
  domain(name, () => [
    stage(powerPrepared, 'caster level', (use) => {
      const { table, creature, power } = use;
      if (creature && power.origin === 'spell' && strongerWith(table.stats(creature), power.tags) === name)
        use.casterLevel++;
    }),
  ]);

/** An element's domain rebukes its own creatures and turns those of its opposite. */
const element = (name: string, opposite: string) =>
  domain(name, () => [
    channel({ kind: opposite, rebuking: false, domain: name }),
    channel({ kind: name.toLowerCase(), rebuking: true, domain: name }),
  ]);

export const domainFeatures: FeatureDefinition[] = [
  ...Object.keys(STRONGER).map(stronger),
  element('Air', 'earth'),
  element('Earth', 'air'),
  element('Fire', 'water'),
  element('Water', 'fire'),
  domain('Animal', (params) => [
    offer(actions, {
      ...granted('speak-with-animals', 'Speak with animals', 'Once a day, for a minute a level.'),
      run: ({ table, creature }) =>
        takeAction(table, creature, 'standard', () => {
          const ends = after(table, MINUTE * invoke(table, creature, 'speak with animals', params));
          addEffect(table, creature, { key: 'speak-with-animals', name: 'Speak with animals', ends });
        }),
    }),
  ]),
  domain('Death', (params) => [
    offer(
      actions,
      actionOnOne(
        granted('death-touch', 'Death touch', 'Kills if 1d6 a level reaches its hit points.'),
        (table, cleric, target) => deathTouch(table, cleric, target, params),
      ),
    ),
  ]),
  domain('Destruction', (params) =>
    smiting('destruction-domain', (stats) => ({ toHit: 4, damage: domainLevel(stats, params), uses: 1 })),
  ),
  domain('Luck', () => [
    stage(d20Rolled, 'reroll', offerFortune),
    offer(rerolls, {
      label: 'Good fortune',
      summary: 'The Luck domain’s reroll, once a day.',
      isLeft: hasFortune,
      spend: spendFortune,
    }),
    offer(actions, {
      ...granted(
        'good-fortune',
        'Good fortune',
        'Counts the day’s reroll for a die that the app never saw. For any other, use Amend.',
      ),
      when: ({ creature }) => hasFortune(creature),
      run: ({ table, creature }) => spendFortune(table, creature),
    }),
  ]),
  domain('Magic', (params) => [
    offer(addedSpellLists, {
      list: 'Wizard',
      levels: (stats) => Math.max(1, Math.floor(clericLevel(stats, params) / 2)),
    }),
  ]),
  domain('Plant', () => [channel({ kind: 'plant', rebuking: true, domain: 'Plant' })]),
  domain('Protection', (params) => [
    offer(actions, {
      ...granted(WARD, 'Protective ward', 'The cleric’s level on the next save within an hour.'),
      targets: 'one',
      run: ({ table, creature, targets: [target = creature] }) =>
        takeAction(table, creature, 'standard', () => {
          const amount = invoke(table, creature, 'protective ward', params);
          addEffect(table, target, {
            key: WARD,
            name: 'Protective ward',
            source: creature.id,
            features: [{ id: WARD }, modifying([{ stat: 'saves', type: 'resistance', amount }])],
            ends: after(table, HOUR),
          });
        }),
    }),
  ]),
  {
    id: WARD,
    name: 'Protective ward',
    changes: () => [
      stage(d20Rolled, 'bonus', ({ table, creature, kind }) => {
        if (kind === 'save') detach(table, creature, ({ key }) => key === WARD);
      }),
    ],
  },
  domain('Strength', (params) => [
    offer(actions, {
      ...granted('feat-of-strength', 'Feat of strength', 'The cleric’s level to Strength for a round.'),
      run({ table, creature }) {
        const amount = invoke(table, creature, 'feat of strength', params);
        addEffect(table, creature, {
          key: 'feat-of-strength',
          name: 'Feat of strength',
          features: [modifying([{ stat: 'str', type: 'enhancement', amount }])],
          ends: after(table, 1),
        });
      },
    }),
  ]),
  domain('Sun', () => [
    channel({ kind: 'undead', rebuking: false, greater: true }, (stats) => !channelsNegative(stats)),
  ]),
  domain('Travel', unhindered),
  domain('Trickery'),
  domain('War'),
];
