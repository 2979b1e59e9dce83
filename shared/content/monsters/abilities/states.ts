// What monsters' abilities leave on a creature, where that has rules of its own.
import { asOther, on, stage, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { DAY } from '../../../model/time';
import { after, schedule } from '../../../rules/creature/agenda';
import { endEffect } from '../../../rules/creature/effects';
import { rollD20, succeeds } from '../../../rules/creature/statistics/checks';
import { rollAbilityCheck, rollSkill } from '../../../rules/creature/statistics/skills';
import { overrule } from '../../../rules/fight/acting';
import { castingDisturbed, powerArriving, type Arrival } from '../../../rules/points/abilities';
import { strikeResolved, swingPrepared } from '../../../rules/points/attacks';
import type { NewEffect } from '../../../rules/points/effects';
import { damageIncoming, type Harm, type TableContext } from '../../../rules/points/injury';
import { chooseWeapon, meleeWeapons } from '../../../rules/resolution/attacks/arms';
import type { ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { prepareSwing, swingBonus } from '../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../rules/resolution/attacks/weapon-damage';
import { outwrestles } from '../../../rules/resolution/manoeuvres/grapple';
import { takeHold } from '../../../rules/resolution/manoeuvres/holds';
import { isSpell } from '../../../rules/resolution/powers/use';
import { action, effectOn } from './toolkit';

/** Runs with the effect that holds a feature, and the creature that caused it. If that has gone, the effect ends. */
const against =
  (key: string, run: (context: TableContext, other: Creature, free: () => void) => void) => (context: TableContext) => {
    const { table, creature } = context;
    const effect = effectOn(creature, key);
    const other = table.state.creatures[effect?.source ?? ''];
    const free = () => endEffect(table, creature, effect?.id ?? '');
    return other ? run(context, other, free) : free();
  };

const cuts = ({ grip, attack }: ReadyBlow) =>
  grip === 'light' && attack.types.some((type) => type === 'slashing' || type === 'piercing');

const swallowed = ({ hp = 1, ac = 10 }: Params): Change[] => [
  action(
    'Cut a way out',
    { summary: `${hp} damage with a light piercing or slashing weapon, against AC ${ac}.` },
    against('swallowed', ({ table, creature }, swallower, free) => {
      const all = meleeWeapons(table.stats(creature));
      if (!all.some(cuts)) overrule(table, creature, `${creature.name} has no light piercing or slashing weapon.`);
      const blow = chooseWeapon(table, creature, all.some(cuts) ? all.filter(cuts) : all);
      const swing = prepareSwing(table, creature, swallower, blow);
      const roll = rollD20(table, creature, 'attack', blow.attack.name, swingBonus(swing), Number(ac));
      table.log?.(
        'plain',
        `${creature.name} ${succeeds(roll) ? 'cuts' : 'fails to cut'} the gullet: `,
        roll.result,
        ` against AC ${ac}.`,
      );
      if (!succeeds(roll)) return;
      const dealt = dealWeaponDamage(swing);
      const inside = effectOn(creature, 'swallowed');
      if (inside && (inside.points = (inside.points ?? 0) + dealt) >= Number(hp)) free();
    }),
  ),
  action(
    'Climb out of the gullet',
    { summary: 'A grapple check, which leads back to the jaws.' },
    against('swallowed', ({ table, creature }, swallower, free) => {
      if (!outwrestles(table, creature, swallower)) return;
      free();
      takeHold(table, swallower, creature);
    }),
  ),
];

function webbed({ dc = 10, burst = 4 }: Params): Change[] {
  const tear = (passes: (context: TableContext) => boolean) => (context: TableContext) => {
    if (passes(context)) endEffect(context.table, context.creature, effectOn(context.creature, 'webbed')?.id ?? '');
  };
  const [slip, force] = [Number(dc), Number(dc) + Number(burst)];
  return [
    action(
      'Slip out of the web',
      { summary: `Escape Artist DC ${slip}.` },
      tear(({ table, creature }) => rollSkill(table, creature, 'escape artist', slip).made),
    ),
    action(
      'Burst the web',
      { summary: `Strength DC ${force}.` },
      tear(({ table, creature }) => rollAbilityCheck(table, creature, 'str', force).made),
    ),
  ];
}

const ETHEREAL = 'ethereal-creature';

export const etherealState: Omit<NewEffect, 'ends'> = {
  key: ETHEREAL,
  name: 'Ethereal',
  summary: 'It cannot touch the Material Plane. From there only force, abjurations and gazes reach it.',
  conditions: ['invisible'],
  features: [{ id: ETHEREAL }],
};

export const isEthereal = (table: Table, creature: Creature | null): boolean =>
  !!creature && table.stats(creature).features.has(ETHEREAL);

function partPower(arrival: Arrival): void {
  const { table, creature, use } = arrival;
  const { user, power } = use;
  if (arrival.stopped || !user || isEthereal(table, user) === isEthereal(table, creature)) return;
  const crosses = power.passive === 'gaze' || power.tags?.some((tag) => tag === 'force' || tag === 'abjuration');
  arrival.stopped = !(crosses && isEthereal(table, creature));
  if (arrival.stopped) table.log?.('plain', `${power.name} cannot reach ${creature.name}, who is on another plane.`);
}

function partBlow(harm: Harm): 'stop' | void {
  const { table, creature, source, strike } = harm;
  if (!strike || isEthereal(table, source) === isEthereal(table, creature)) return;
  harm.parts = harm.parts.filter(({ types }) => types.includes('force') && isEthereal(table, creature));
  if (harm.parts.length > 0) return;
  table.log?.('plain', `The blow cannot reach ${creature.name}, who is on another plane.`);
  return 'stop';
}

/** As a *lesser globe of invulnerability*. */
export const wardsOffLesserSpells = stage(powerArriving, 'answer', (arrival) => {
  const { power, user } = arrival.use;
  if (arrival.stopped || !isSpell(power) || (power.level ?? Infinity) > 3 || user === arrival.creature) return;
  arrival.stopped = true;
  arrival.table.log?.('plain', `The protective aura keeps ${power.name.toLowerCase()} from ${arrival.creature.name}.`);
});

const breakMenace = on(strikeResolved, ({ table, creature, target, hit }) => {
  const effect = creature.effects.find(({ key, source }) => key === 'menaced' && source === target.id);
  if (!hit || !effect) return;
  schedule(table, creature, {
    kind: 'safe',
    label: `Safe from ${target.name}’s aura`,
    due: after(table, DAY),
    data: `${target.id} ${effect.power}`,
  });
  endEffect(table, creature, effect.id);
});

export const abilityStates: FeatureDefinition[] = [
  { id: 'swallowed', name: 'Swallowed', changes: swallowed },
  { id: 'webbed', name: 'Webbed', changes: webbed },
  { id: 'menaced', name: 'Menaced', changes: () => [breakMenace] },
  { id: 'in-protective-aura', name: 'In a protective aura', changes: () => [wardsOffLesserSpells] },
  {
    id: 'in-a-swarm',
    name: 'In a swarm',
    changes: () => [stage(castingDisturbed, 'add', ({ dcs }) => void dcs.push(20))],
  },
  {
    id: 'looking-away',
    name: 'Looking away',
    changes: ({ choice, amount = 20 }) => [
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.target.id === choice && !swing.table.stats(swing.creature).hasFlag('needs-no-sight'))
          swing.missChance = Math.max(swing.missChance, amount);
      }),
    ],
  },
  {
    id: ETHEREAL,
    name: 'Ethereal',
    changes: () =>
      [stage(powerArriving, 'answer', partPower), stage(damageIncoming, 'save', partBlow)].flatMap((each) => [
        each,
        asOther(each),
      ]),
  },
];
