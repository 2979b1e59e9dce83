// What spells that remake a body, or the ground under it, do while they last.
import { clamp } from 'es-toolkit';
import { add, offer, on, stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import type { Feature, Params } from '../../../model/feature';
import { featuresFrom } from '../../../model/feature-text';
import { flagged } from '../../../model/flags';
import { defending, modifying } from '../../../model/passive-features';
import { DAY } from '../../../model/time';
import { GASEOUS, type DamageType } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { after } from '../../../rules/creature/agenda';
import { contentFor } from '../../../rules/creature/content';
import { addEffect, attach, detach, effectWith, endEffect, endEffects } from '../../../rules/creature/effects';
import { alter, dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { killOutright } from '../../../rules/creature/injury/death-effects';
import { heal } from '../../../rules/creature/injury/healing';
import { isGone } from '../../../rules/creature/injury/life';
import { saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { overrule } from '../../../rules/fight/acting';
import { powerArriving } from '../../../rules/points/abilities';
import { swingPrepared, unarmedDice } from '../../../rules/points/attacks';
import type { ActionCost } from '../../../rules/points/fight';
import { damageIncoming, dyingRound, healed } from '../../../rules/points/injury';
import { movementGathered } from '../../../rules/points/movement';
import { powerLoosed } from '../../../rules/points/powers';
import { skillAttempted, statistic } from '../../../rules/points/statistics';
import type { Use } from '../../../rules/resolution/powers/use';
import { feature, penalty } from '../notation';
import { byChance, scoreOfOne, useUp } from '../standing/lasting';
import { confirms, spellAction } from '../standing/spell-actions';

/** A body whose fists hit as clubs do, and which cannot drink. `failure` is its chance of arcane spell failure. */
export const bodyOf = (material: string, failure: number) => [
  offer(unarmedDice, '1d6'),
  stage(
    swingPrepared,
    'circumstances',
    (swing) => void (swing.blow.situation('unarmed') && !swing.switches.nonlethal && (swing.nonlethal = false)),
  ),
  stage(powerLoosed, 'fail', (cast) => {
    const { table, creature, power, casting } = cast;
    if (power.origin === 'potion')
      overrule(table, creature, `${creature.name} is made of ${material}, and cannot drink.`);
    const divine = casting && contentFor(table.rules, creature).classes.get(casting.className)?.magic !== 'arcane';
    if (power.origin === 'spell' && !divine && power.components?.includes('somatic') !== false)
      cast.lost ||= byChance(table, creature, 'Arcane spell failure', failure, 'The spell is lost.');
  }),
];

const ironBody = [
  ...bodyOf('iron', 50),
  stage(damageIncoming, 'scaling', (harm) => {
    for (const part of harm.parts)
      if (part.types.includes('acid') || part.types.includes('fire'))
        alter(harm, part, part.amount.total / 2, 'Iron body');
  }),
];

/** A Dexterity of 1 has the modifier of a 0, and leaves the tree able to end the spell. */
const tree = [
  scoreOfOne('dex', 'Tree shape'),
  add(statistic.ref, ({ stats }) =>
    term(stats.printed.modifier('dex') - stats.modifier('dex'), 'A tree saves as before'),
  ),
];

/** A natural armor bonus that the sheet declares would overlap a second one. */
const thickerHide = add(statistic.ac, ({ stats }) => {
  const own = stats.printed.standing('ac').map(({ term }) => (term.type === 'natural armor' ? term.amount : 0));
  return term(Math.max(0, ...own) + 2, 'Animal growth', 'natural armor');
});

const hardness = ({ amount = 0 }: Params) => [
  stage(damageIncoming, 'reduction', (harm) => {
    let left = amount;
    for (const part of harm.parts) {
      const stopped = Math.min(left, part.amount.total);
      alter(harm, part, part.amount.total - stopped, `Hardness ${amount}`);
      left -= stopped;
    }
  }),
];

const stasis = [
  stage(damageIncoming, 'save', (harm) => {
    harm.table.log?.('plain', `Time stands still for ${harm.creature.name}, and nothing harms it.`);
    harm.parts = [];
    return 'stop';
  }),
  stage(dyingRound, 'timing', (round) => void (round.loss = 0)),
  stage(powerArriving, 'answer', (arrival) => {
    if (arrival.use.power.tags?.includes('abjuration')) return;
    arrival.stopped = true;
    arrival.table.log?.(
      'plain',
      `Time stands still for ${arrival.creature.name}, and ${arrival.use.power.name.toLowerCase()} does nothing.`,
    );
  }),
];

/** What gaseous form and wind walk make of a body. */
export const mist = (): Feature[] => [
  ...featuresFrom(GASEOUS, 'no speech or hands'),
  feature('drifting'),
  defending({ reduction: [{ amount: 10, bypass: [['magic']] }], immunities: ['poison', 'critical hits', 'polymorph'] }),
];

const drifting = [
  stage(powerLoosed, 'fail', ({ table, creature, power }) => {
    if ((power.origin ?? 'supernatural') === 'supernatural' && power.aim !== 'self')
      overrule(table, creature, `${creature.name} is gaseous, and has no supernatural abilities.`);
    if (power.origin === 'item' || power.origin === 'potion')
      overrule(table, creature, `${creature.name} is gaseous, and cannot use an item.`);
  }),
  add(statistic.speed, ({ stats }) => term(10 - stats.sheet.speed, 'Gaseous')),
  stage(
    movementGathered,
    'grant',
    (gathered) => void (gathered.movement = { speed: 10, speedMode: 'fly', maneuverability: 'perfect' }),
  ),
];

export const stone = (): Feature[] => [
  feature('hardness', {}, { amount: 8 }),
  feature('cannot-attack'),
  feature('no-spellcasting'),
];

/** A spell whose subject goes in and out of another state as it likes. */
const switchable = (
  id: string,
  name: string,
  label: string,
  cost: ActionCost,
  state: () => Feature[],
): FeatureDefinition => ({
  id,
  name,
  changes: () => [
    spellAction(id, { label, cost }, ({ table }, creature, effect) => {
      const changed = (effect.features?.length ?? 0) > 1;
      effect.features = [feature(id), ...(changed ? [] : state())];
      table.changed(creature);
      table.log?.('plain', `${creature.name} ${changed ? 'takes its own form' : 'changes again'}.`);
    }),
  ],
});

const hurt = (table: Table, creature: Creature, cause: string, dice: string, type?: DamageType) =>
  dealDamage(harmOf(table, creature, cause, table.rollFormula(null, sentenceCase(cause), dice), type));

/** Leaving the stone by these ways is not the violent expulsion that the spell's end brings. */
const melded = [
  spellAction(
    'melded',
    { label: 'Step out of the stone' },
    ({ table }, creature, { id }) => {
      detach(table, creature, (effect) => effect.id === id);
      table.log?.('plain', `${creature.name} leaves the stone unharmed.`);
    },
    'melded:leave',
  ),
  spellAction('melded', { label: 'Suffer harm to the stone' }, ({ table }, creature, { id }) => {
    const fates = {
      broken: 'Partly destroyed, or stone to flesh',
      shaped: 'Stone shape',
      destroyed: 'Destroyed, or turned to mud',
    };
    const fate = table.choose(null, 'What befalls the stone?', fates);
    if (fate === 'broken') return endEffect(table, creature, id);
    if (fate === 'shaped') return void hurt(table, creature, 'stone shape', '3d6');
    detach(table, creature, (effect) => effect.id === id);
    if (!rollSave(table, creature, 'fort', 18, 'the stone’s ruin'))
      killOutright(table, creature, 'the ruin of its stone');
  }),
];

function crossSpikes(table: Table, creature: Creature, spikes: Effect, { amount, dc }: Params): void {
  const steps = Math.ceil(table.number(creature, 'Feet walked through the spikes', 5, { min: 5, max: 500 }) / 5);
  if (
    hurt(table, creature, 'spikes', `${steps}d${amount}`, 'piercing') === 0 ||
    isGone(creature) ||
    effectWith(creature, 'lamed')
  )
    return;
  if (rollSave(table, creature, 'ref', Number(dc), 'the spikes', saveTags(table, spikes))) return;
  const { speed } = table.stats(creature).sheet;
  addEffect(table, creature, {
    key: 'lamed',
    name: 'Lamed',
    summary: 'Half speed, until a cure spell or ten minutes’ care and a Heal check.',
    features: [feature('lamed'), modifying(penalty(5 * Math.floor(speed / 10) - speed, 'speed'))],
    escape: { action: 'full-round', test: { kind: 'heal', dc: Number(dc) } },
    ends: after(table, DAY),
  });
}

const MOST_BERRIES = 8;

/** The berries that a creature has eaten today are the `points` of an effect on it. */
function feedBerries({ table, targets }: Use, creature: Creature, berries: Effect): void {
  const [eater = creature] = targets;
  const most = berries.points ?? 1;
  const count = table.number(creature, 'Berries eaten', clamp(eater.wounds, 1, Math.min(most, MOST_BERRIES)), {
    min: 1,
    max: most,
  });
  const eaten =
    eater.effects.find(({ key }) => key === 'berries-eaten') ??
    attach(table, eater, { key: 'berries-eaten', name: 'Has eaten goodberries', ends: after(table, DAY) });
  const cured = Math.min(count, eater.wounds, MOST_BERRIES - (eaten.points ?? 0));
  eaten.points = (eaten.points ?? 0) + cured;
  if (cured > 0) heal(table, eater, stack([term(cured, 'Goodberries')]));
  useUp(table, creature, berries, count);
}

export const bodyFeatures: FeatureDefinition[] = [
  { id: 'iron-body', name: 'Iron body', parts: flagged('armed-when-unarmed'), changes: () => ironBody },
  {
    id: 'tree-shape',
    name: 'Tree shape',
    parts: flagged('cannot-attack', 'cannot-speak-or-gesture'),
    changes: () => tree,
  },
  { id: 'thicker-hide', name: 'Animal growth', changes: () => [thickerHide] },
  { id: 'hardness', name: 'Hardness', changes: hardness },
  { id: 'in-stasis', name: 'Temporal stasis', changes: () => stasis },
  { id: 'drifting', name: 'Drifting', changes: () => drifting },
  switchable('statue', 'Statue', 'Turn to stone, or back', 'free', stone),
  switchable('wind-walking', 'Wind walk', 'Finish turning to vapor, or back', 'full-round', mist),
  {
    id: 'reverting',
    name: 'Can change back',
    changes: ({ choice }) => [
      spellAction(
        'reverting',
        { label: 'Take its own form again', cost: choice as ActionCost },
        ({ table }, creature, { id }) => endEffect(table, creature, id),
      ),
    ],
  },
  { id: 'melded', name: 'Meld into stone', changes: () => melded },
  {
    id: 'among-spikes',
    name: 'Among spikes',
    changes: (params) => [
      spellAction('among-spikes', { label: 'Walk through the spikes' }, ({ table }, creature, spikes) =>
        crossSpikes(table, creature, spikes, params),
      ),
    ],
  },
  {
    id: 'lamed',
    name: 'Lamed',
    changes: () => [
      on(healed, ({ table, creature, magical }) => void (magical && endEffects(table, creature, ['lamed']))),
    ],
  },
  {
    id: 'goodberries',
    name: 'Goodberry',
    changes: () => [
      spellAction('goodberries', { label: 'Give out goodberries', targets: 'one' }, feedBerries, 'goodberries:give'),
      spellAction('goodberries', { label: 'Eat goodberries' }, (use, creature, berries) =>
        feedBerries({ ...use, targets: [] }, creature, berries),
      ),
    ],
  },
  {
    id: 'glibness',
    name: 'Glibness',
    changes: () => [
      stage(skillAttempted, 'circumstances', ({ table, creature, skill, circumstances }) => {
        if (skill === 'bluff' && confirms(table, `Is ${creature.name} trying to be believed?`, true))
          circumstances.push(term(30, 'Glibness'));
      }),
    ],
  },
];
