// What wards do to the blows and the spells that come at their bearers.
import { asOther, on, stage, type Change } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import { effectWith, endEffect, endEffects } from '../../../rules/creature/effects';
import { alter, dealDamage } from '../../../rules/creature/injury/damage';
import { isGone } from '../../../rules/creature/injury/life';
import { overrule, spendAction } from '../../../rules/fight/acting';
import { powerArriving, powerLanded, type Arrival } from '../../../rules/points/abilities';
import { attackDeclared, hitScored, strikeResolved, swingPrepared } from '../../../rules/points/attacks';
import { damageIncoming, type DamagePart, type TableContext } from '../../../rules/points/injury';
import { powerLoosed } from '../../../rules/points/powers';
import { endCasting } from '../../../rules/resolution/powers/keeping-up';
import { isOffensive } from '../../../rules/resolution/powers/offence';
import { isFriendly } from '../../../rules/resolution/powers/targeting';
import { isSpell, type Use } from '../../../rules/resolution/powers/use';
import { feature } from '../notation';
import { leaveLasting, spanOf } from '../standing/lasting';
import { getsPast, remember, savesAgainst } from '../standing/memory';
import { chooseSpell, lowestLevel, spellsUpTo } from '../standing/other-spells';

const SANCTUARY = 'sanctuary';
const HIDDEN = 'hidden-from';
const SHARED = 'shield other';

export function stopArrival(arrival: Arrival, why: string): void {
  arrival.stopped = true;
  arrival.table.log?.('plain', `${why} keeps ${arrival.use.power.name.toLowerCase()} from ${arrival.creature.name}.`);
}

/** A stage that stops the spells which `stops` picks out. */
export const stopsSpells = (why: string, stops: (use: Use, bearer: Creature) => boolean): Change =>
  stage(powerArriving, 'answer', (arrival) => {
    if (!arrival.stopped && isSpell(arrival.use.power) && stops(arrival.use, arrival.creature))
      stopArrival(arrival, why);
  });

export const isTargetedDispel = ({ power, targets }: Use): boolean =>
  targets.length === 1 && power.outcomes.some(({ kind }) => kind === 'dispel');

function sanctuary({ dc }: Params): Change[] {
  function admits(table: Table, bearer: Creature, attacker: Creature): boolean {
    const passes = getsPast(table, bearer, SANCTUARY, attacker, (effect) => savesAgainst(table, attacker, effect, dc));
    if (!passes) table.log?.('plain', `${attacker.name} cannot bring itself to attack ${bearer.name}.`);
    return passes;
  }
  return [
    asOther(
      stage(attackDeclared, 'permission', (declared) => {
        const { table, creature, target, full } = declared;
        if (admits(table, target, creature)) return;
        declared.blows = [];
        if (!full) spendAction(table, creature, declared.cost);
        return 'stop';
      }),
    ),
    // Attacks of opportunity and the touches of maneuvers are never declared.
    asOther(
      stage(hitScored, 'negate', (strike) => {
        if (admits(strike.table, strike.target, strike.creature)) return;
        strike.hit = false;
        return 'stop';
      }),
    ),
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use } = arrival;
      const { user, power } = use;
      const direct = (!power.area || isTargetedDispel(use)) && !power.passive && !!power.origin && isOffensive(power);
      if (direct && user && user.side !== creature.side && !admits(table, creature, user)) arrival.stopped = true;
    }),
  ];
}

/** `choice` is the type of creature that cannot perceive the bearer. With a `dc`, those that have minds get a save. */
const hiddenFrom = ({ choice, dc, ...settled }: Params): Change[] => [
  asOther(
    stage(attackDeclared, 'permission', ({ table, creature, target }) => {
      const stats = table.stats(creature);
      if (!stats.answersTo(`vs ${choice}`)) return;
      const thinks = dc !== undefined && stats.score('int') !== null;
      const sees = getsPast(
        table,
        target,
        HIDDEN,
        creature,
        (effect) => thinks && savesAgainst(table, creature, effect, dc),
      );
      const casting = effectWith(target, HIDDEN)?.castingId;
      for (const other of Object.values(table.state.creatures))
        if (casting && effectWith(other, HIDDEN)?.castingId === casting)
          remember(table, other, HIDDEN, { [creature.id]: Number(sees) });
      if (!sees) overrule(table, creature, `${creature.name} cannot perceive ${target.name}.`);
    }),
  ),
  asOther(
    stage(swingPrepared, 'critical range', (swing) => {
      if (settled[swing.creature.id] === 0) swing.missChance = Math.max(swing.missChance, 50);
    }),
  ),
];

function breakForAll({ table, creature, target }: TableContext & { target: Creature }, hostile: boolean): void {
  const effect = table.snapshot(effectWith(creature, 'broken-for-all'));
  if (!effect || !hostile || target === creature) return;
  endCasting(table, effect);
  endEffect(table, creature, effect.id);
}

/** Half of the bearer's damage goes to the creature with the id that `takerOf` gives. */
export const sharingDamage = (label: string, takerOf: (bearer: Creature) => string | undefined): Change =>
  stage(damageIncoming, 'conversion', (harm) => {
    const { table, creature } = harm;
    const caster = table.state.creatures[takerOf(creature) ?? ''];
    if (!caster || caster === creature || isGone(caster) || harm.cause === SHARED) return;
    const parts = harm.parts.flatMap((part): DamagePart[] => {
      const whole = part.amount.total;
      alter(harm, part, whole / 2, label);
      const rest = whole - part.amount.total;
      return rest > 0
        ? [
            {
              types: ['untyped'],
              amount: stack([term(rest, `Shared with ${creature.name}`)]),
              nonlethal: part.nonlethal,
            },
          ]
        : [];
    });
    if (parts.length > 0) dealDamage({ table, creature: caster, source: null, cause: SHARED, parts, properties: [] });
  });

// prettier-ignore
const PLANAR_TRAVEL = ['astral-projection', 'blink', 'ethereal-jaunt', 'etherealness', 'gate', 'shadow-walk', 'dismissal', 'banishment'];
const isPlanarTravel = ({ key, tags }: Power) => PLANAR_TRAVEL.includes(key) || !!tags?.includes('teleportation');

/** With `choice`, summoning fails too. */
const anchored = ({ choice }: Params): Change[] => [
  stage(powerArriving, 'answer', (arrival) => {
    if (!arrival.stopped && isPlanarTravel(arrival.use.power)) stopArrival(arrival, 'The bar on planar travel');
  }),
  stage(powerLoosed, 'fail', (loosed) => {
    const { table, creature, power } = loosed;
    const travels = isPlanarTravel(power) && (isFriendly(power) || power.targets === '0');
    if (!travels && !(choice && power.tags?.includes('summoning'))) return;
    loosed.lost = true;
    table.log?.('harm', `${power.name} fails: the way between the planes is barred to ${creature.name}.`);
  }),
];

export const wardFeatures: FeatureDefinition[] = [
  { id: SANCTUARY, name: 'Sanctuary', changes: sanctuary },
  { id: HIDDEN, name: 'Hidden from a kind', changes: hiddenFrom },
  {
    id: 'broken-for-all',
    name: 'Ends for all on an attack',
    changes: () => [
      on(strikeResolved, (strike) => breakForAll(strike, true)),
      on(powerLanded, (landed) =>
        breakForAll(landed, !isFriendly(landed.use.power) && landed.target.side !== landed.creature.side),
      ),
    ],
  },
  {
    id: 'shield-other',
    name: 'Shield other',
    changes: () => [sharingDamage('Shield other', (bearer) => effectWith(bearer, 'shield-other')?.source)],
  },
  { id: 'anchored', name: 'Barred from planar travel', changes: anchored },
  {
    id: 'entropic-shield',
    name: 'Entropic shield',
    changes: () => [
      asOther(
        stage(swingPrepared, 'critical range', (swing) => {
          if (swing.blow.attack.range === 'ranged') swing.missChance = Math.max(swing.missChance, 20);
        }),
      ),
    ],
  },
  {
    id: 'arrow-ward',
    name: 'Protection from arrows',
    // Its damage reduction lets `melee` through.
    changes: () => [
      stage(damageIncoming, 'save', (harm) => {
        if (harm.strike?.blow.attack.range !== 'ranged') harm.properties = [...harm.properties, 'melee'];
      }),
    ],
  },
  {
    id: 'in-a-globe',
    name: 'In a globe of invulnerability',
    changes: ({ amount = 3 }) => [stopsSpells('The globe', ({ power }) => (power.level ?? Infinity) <= amount)],
  },
  {
    id: 'immune-to-named-spells',
    name: 'Spell immunity',
    changes: ({ choice = '' }) => [
      stopsSpells(
        'Spell immunity',
        ({ power }) =>
          !!power.spellResistance &&
          !isFriendly(power) &&
          choice.split(' ').includes(power.counteredBy?.[0] ?? power.key),
      ),
    ],
  },
];

/** The script: `amount` is the highest level of spell. */
export function grantSpellImmunity(use: Use, target: Creature, { amount = 4 }: Params): void {
  let open = spellsUpTo(use, amount, lowestLevel, ({ power }) => !!power.spellResistance && !isFriendly(power));
  const chosen = Array.from({ length: Math.max(1, Math.min(10, Math.floor(use.casterLevel / 4))) }, (_, index) => {
    const spell = chooseSpell(use, `which is spell ${index + 1}?`, open);
    open = open.filter((each) => each !== spell);
    return spell.power;
  });
  endEffects(use.table, target, ['spell-immunity']);
  leaveLasting(use, target, spanOf(use), {
    key: 'spell-immunity',
    name: `Immune to ${chosen.map(({ name }) => name.toLowerCase()).join(', ')}`.slice(0, 200),
    features: [feature('immune-to-named-spells', undefined, { choice: chosen.map(({ key }) => key).join(' ') })],
  });
}
