// The code of the powers that change or mend a body.
import { asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { adjusted, stack, term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Params } from '../../../../model/feature';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { abilities, energyTypes, statNames, type Ability } from '../../../../model/vocabulary';
import { after, hasCome, nextTurnOf } from '../../../../rules/creature/agenda';
import { detach, effectWith, endEffects } from '../../../../rules/creature/effects';
import { cureAbilityDamage, harmAbility } from '../../../../rules/creature/injury/abilities';
import { alter, dealDamage, harmOf } from '../../../../rules/creature/injury/damage';
import { killOutright } from '../../../../rules/creature/injury/death-effects';
import { loseHitPoints } from '../../../../rules/creature/injury/dying';
import { heal } from '../../../../rules/creature/injury/healing';
import { castingDisturbed, powerLanded } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { effectEnded, remedyCast } from '../../../../rules/points/effects';
import { damaged, damageIncoming, healed } from '../../../../rules/points/injury';
import type { PowerScript } from '../../../../rules/points/powers';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { grantTemporaryHp, leave } from '../../../../rules/resolution/powers/outcomes';
import { usePower } from '../../../../rules/resolution/powers/powers';
import type { Use } from '../../../../rules/resolution/powers/use';
import { bonus, damage, only } from '../../../spells/notation';
import { leaveLasting, spanOf } from '../../../spells/standing/lasting';
import { paramsOf, remember } from '../../../spells/standing/memory';
import { spellAction } from '../../../spells/standing/spell-actions';
import { withMetamagic } from '../../../feats/metamagic';

const amountOf = (amount: number, label: string) => stack([term(amount, label)]);

function pickDamaged({ table, user }: Use, creature: Creature): Ability | undefined {
  const hurt = abilities.filter((ability) => creature.abilityDamage[ability]);
  if (hurt.length === 0) table.log?.('plain', `${creature.name} has no ability damage.`);
  return pick(table, user, 'Which score?', hurt, (ability) => statNames[ability]);
}

function animalAffinity(use: Use, target: Creature, { amount = 1 }: Params): void {
  let open = [...abilities];
  for (let left = amount; left > 0; left--) {
    const ability = pick(use.table, use.user, 'Which score?', open, (each) => statNames[each]) as Ability;
    open = open.filter((each) => each !== ability);
    leaveLasting(use, target, spanOf(use), {
      name: `Animal affinity (${statNames[ability]})`,
      features: [modifying(bonus(4, 'enhancement', ability))],
    });
  }
}

/** The affliction goes with its timers, which say how far it has come. */
function takeAffliction({ table, user }: Use, target: Creature): void {
  const held = table.snapshot(target.effects).filter(({ key }) => key === 'poison' || key === 'disease');
  const effect = pick(table, user, 'Which affliction?', held, ({ name }) => name);
  if (!effect || !user) return table.log?.('plain', `${target.name} has no poison or disease.`);
  const isOfIt = ({ data }: Creature['timers'][number]) =>
    (data as { effect?: string } | undefined)?.effect === effect.id;
  const timers = table.snapshot(target.timers);
  user.effects.push(structuredClone(effect));
  user.timers.push(...structuredClone(timers.filter(isOfIt)));
  target.timers = timers.filter((timer) => !isOfIt(timer));
  detach(table, target, ({ id }) => id === effect.id);
  table.changed(user);
  table.log?.('plain', `${effect.name} passes from ${target.name} to ${user.name}.`);
}

/** Asked once for all the targets, and only up to what the user has taken. */
const offered = new WeakMap<Use['targets'], number>();

function giveWounds(use: Use, target: Creature, { amount = 50, halved }: Params): void {
  const { table, user, targets, power } = use;
  const most = Math.min(amount, user?.wounds ?? amount);
  if (!offered.has(targets))
    offered.set(targets, most > 0 ? table.number(user, `Damage moved, up to ${most}`, most, { min: 0, max: most }) : 0);
  const moved = Math.floor((offered.get(targets) ?? 0) / (halved ? 2 : 1));
  loseHitPoints(table, target, moved, power.name.toLowerCase());
  if (user) heal(table, user, amountOf(moved, power.name));
}

export const bodyScripts: Record<string, PowerScript['run']> = {
  'animal-affinity': animalAffinity,
  'give-wounds': giveWounds,
  'take-affliction': takeAffliction,
  'purify-body'(use, target, { amount = 2 }) {
    const ability = pickDamaged(use, target);
    if (ability) cureAbilityDamage(use.table, target, ability, amount);
  },
  'take-wounds'(use, target, { dice = '2d10' }) {
    const { table, user, power } = use;
    const [strengthened] = withMetamagic(
      { key: power.key, name: power.name, outcomes: [damage(dice)] },
      power.metamagic ?? [],
    ).outcomes;
    const rolled = use.roll('healing', strengthened?.kind === 'damage' ? strengthened.amount : dice);
    const taken = Math.min(rolled.total, Math.max(target.wounds, target.nonlethal));
    heal(table, target, adjusted(rolled, taken, 'No more than its wounds'));
    if (user) loseHitPoints(table, user, Math.floor(taken / 2), power.name.toLowerCase());
  },
  'take-ability-damage'(use, target) {
    const { table, user, casterLevel } = use;
    const ability = pickDamaged(use, target);
    if (!ability) return;
    const most = Math.min(casterLevel, target.abilityDamage[ability] ?? 0);
    const points = table.number(user, `Points taken over, up to ${most}`, most, { min: 1, max: most });
    cureAbilityDamage(table, target, ability, points);
    if (user) harmAbility(table, user, ability, amountOf(points, use.power.name));
  },
  'empty-mind'(use, target, { amount = 2 }) {
    const features = [modifying(bonus(amount, 'untyped', 'will'))];
    leave(use, target, { key: use.power.key, name: use.power.name, features, ends: nextTurnOf(use.table, target) });
  },
};

export const feedOnAssimilated = on(powerLanded, ({ table, creature, target, use, dealt }) => {
  if (use.power.key !== 'assimilate' || dealt === 0) return;
  const whole = target.life === 'dead';
  grantTemporaryHp(use, creature, whole ? dealt : Math.floor(dealt / 2), after(table, HOUR));
  const gains = [
    ...bonus(4, 'untyped', ...abilities),
    ...only(['disguise', `as ${target.name}`.toLowerCase().slice(0, 60)], bonus(10, 'untyped', 'skills')),
  ];
  if (whole) leaveLasting(use, creature, `${HOUR}`, { name: 'Assimilated strength', features: [modifying(gains)] });
});

const inAffinity = ({ state }: Table, { id }: Creature) =>
  Object.values(state.creatures).filter((each) => each.id !== id && effectWith(each, 'in-affinity')?.source === id);

const SHARED = 'an affinity field';
const STORE = 'energy-store';

const storeEnergy = ({ amount = 10 }: Params) =>
  stage(damageIncoming, 'scaling', ({ table, creature, parts }) => {
    for (const type of energyTypes) {
      const part = parts.find(({ types }) => types.length === 1 && types[0] === type);
      const held = Number(paramsOf(effectWith(creature, STORE), STORE)[type] ?? 0);
      if (part) remember(table, creature, STORE, { [type]: held + Math.min(amount, part.amount.total) });
    }
  });

const dischargeEnergy = spellAction(
  STORE,
  { label: 'Fire the stored energy', cost: 'standard', targets: 'one', attacks: true },
  (use, bearer, effect) => {
    const { table, targets, casterLevel, switches, provenance } = use;
    const stored = (type: string) => Number(paramsOf(effect, STORE)[type] ?? 0);
    const type =
      pick(table, bearer, 'Which energy?', energyTypes.filter(stored), (each) => `${each}: ${stored(each)}`) ??
      refuse(`${bearer.name} has stored no energy.`);
    const target = targets[0] ?? refuse('Select whom the ray is fired at.');
    const amount = Math.min(stored(type), 3 * casterLevel);
    remember(table, bearer, STORE, { [type]: stored(type) - amount });
    const ray = {
      ...use.power,
      touch: 'ranged' as const,
      spellResistance: true,
      outcomes: [damage(`${amount}`, type)],
    };
    usePower(table, bearer, ray, [target], { settledLevel: casterLevel, provenance, switches });
  },
);

export const bodyFeatures: FeatureDefinition[] = [
  { id: STORE, name: 'Energy conversion', changes: (params) => [storeEnergy(params), dischargeEnergy] },
  { id: 'in-affinity', name: 'Affinity field', changes: () => [] },
  {
    id: 'affinity-field',
    name: 'Affinity field',
    changes: () => [
      on(damaged, ({ table, creature, cause, lethal, nonlethal }) => {
        // Two fields do not echo each other.
        for (const other of cause === SHARED ? [] : inAffinity(table, creature)) {
          loseHitPoints(table, other, lethal, SHARED);
          if (nonlethal > 0)
            dealDamage(harmOf(table, other, SHARED, amountOf(nonlethal, 'Affinity field'), 'untyped', true));
        }
      }),
      on(healed, ({ table, creature, restored }) => {
        for (const other of restored > 0 ? inAffinity(table, creature) : [])
          heal(table, other, amountOf(restored, 'Affinity field'));
      }),
    ],
  },
  {
    id: 'light-footed',
    name: 'Body equilibrium',
    changes: () => [
      stage(damageIncoming, 'scaling', (harm) => {
        if (harm.properties.includes('falling'))
          for (const part of harm.parts) alter(harm, part, part.amount.total / 2, 'Body equilibrium');
      }),
    ],
  },
  {
    id: 'ectoplasmic',
    name: 'Ectoplasmic form',
    changes: () => [stage(castingDisturbed, 'add', ({ dcs }) => void dcs.push(20))],
  },
  {
    id: 'empathic-feedback',
    name: 'Empathic feedback',
    changes: ({ amount = 5 }) => [
      asOther(
        on(strikeResolved, ({ table, creature, blow, dealt }) => {
          if (blow.attack.range === 'melee' && !table.stats(creature).immuneTo('mind-affecting'))
            loseHitPoints(table, creature, Math.min(amount, dealt), 'empathic feedback');
        }),
      ),
    ],
  },
  {
    id: 'evading',
    name: 'Evade burst',
    changes: () => [
      asOther(
        on(
          powerLanded,
          ({ table, target, use }) =>
            void (use.power.save?.kind === 'ref' && endEffects(table, target, ['evade-burst'])),
        ),
      ),
    ],
  },
  {
    id: 'decerebrated',
    name: 'Decerebrate',
    changes: () => [
      on(
        remedyCast,
        ({ table, creature, remedy }) =>
          void (remedy === 'greater-restoration' && endEffects(table, creature, ['decerebrate'])),
      ),
    ],
  },
];

/** Only running out of time kills. */
export const dieDecerebrated = on(effectEnded, ({ table, creature, effect }) => {
  if (effect.key === 'decerebrated' && effect.ends && hasCome(table.state, effect.ends))
    killOutright(table, creature, 'decerebration');
});
