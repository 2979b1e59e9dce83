// The code of the powers that move and shape matter and energy.
import { add, asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import { defaultAttack } from '../../../../model/defaults';
import type { Params } from '../../../../model/feature';
import { flagged } from '../../../../model/flags';
import { modifying } from '../../../../model/passive-features';
import type { Outcome, Power } from '../../../../model/power';
import { DAY } from '../../../../model/time';
import { after, nextTurnOf } from '../../../../rules/creature/agenda';
import { addEffect, effectWith, endEffect, endEffects } from '../../../../rules/creature/effects';
import { alter } from '../../../../rules/creature/injury/damage';
import { killOutright } from '../../../../rules/creature/injury/death-effects';
import { hitPoints } from '../../../../rules/creature/injury/thresholds';
import { isFromSpell } from '../../../../rules/creature/provenance';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { baseAttackBonus } from '../../../../rules/creature/statistics/numbers';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { castingDisturbed, powerArriving, powerLanded } from '../../../../rules/points/abilities';
import { attackTerms, damageTerms, strikeResolved, swingPrepared, type Swing } from '../../../../rules/points/attacks';
import { damageIncoming, type Harm } from '../../../../rules/points/injury';
import { powerPrepared, type PowerScript } from '../../../../rules/points/powers';
import { unlistedBlow } from '../../../../rules/resolution/attacks/blows';
import { sizeStep } from '../../../../rules/resolution/attacks/features';
import { strikeAt } from '../../../../rules/resolution/attacks/strike';
import { dispel, dispelCheck } from '../../../../rules/resolution/powers/dispelling';
import { applyOutcomes, leave } from '../../../../rules/resolution/powers/outcomes';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { isFriendly } from '../../../../rules/resolution/powers/targeting';
import { isSpell, type Use } from '../../../../rules/resolution/powers/use';
import { launcherOf } from '../../../../model/tables/weapons';
import { bonus, damage, half, script } from '../../../spells/notation';
import { resolveAs } from '../../../spells/standing/answers';
import { byChance, leaveLasting, spanOf, useUp } from '../../../spells/standing/lasting';
import { paramsOf, remember } from '../../../spells/standing/memory';
import { confirms, forOne, resume, spellAction } from '../../../spells/standing/spell-actions';
import { energyDice, type PsionicEnergy } from '../../notation';

const saveAgainst = (type: PsionicEnergy) => half(type === 'cold' ? 'fort' : 'ref');
const totalOf = ({ parts }: Harm) => parts.reduce((sum, { amount }) => sum + amount.total, 0);

/** An augmented dispel says so by a limit above 10, and its check is that much higher. */
export const strongerDispel = stage(powerPrepared, 'caster level', (use) => {
  const [outcome] = use.power.key === 'dispel-psionics' ? use.power.outcomes : [];
  if (outcome?.kind === 'dispel' && outcome.most > 10)
    use.casterLevel = Math.min(use.casterLevel, 10) + outcome.most - 10;
});

function controlBody(use: Use, target: Creature): void {
  const { table, user } = use;
  const [master, puppet] = [user && table.stats(user), table.stats(target)];
  const wit = Math.max(0, master?.modifier('int') ?? 0);
  const features = [
    { id: 'puppet', params: { amount: wit, bab: master ? baseAttackBonus(master).total : 0 } },
    modifying(
      bonus(wit - Math.max(0, Math.min(puppet.modifier('dex'), puppet.sheet.maxDex ?? Infinity)), 'untyped', 'ac'),
    ),
  ];
  leaveLasting(use, target, spanOf(use), { features });
}

/** What takes a blow from its own figures to the manifester's. */
const inPlaceOf = (terms: Swing['blow']['toHit'], wanted: number) =>
  term(
    wanted -
      terms
        .filter(({ type, label }) => type !== 'enhancement' && label !== 'Size')
        .reduce((sum, { amount }) => sum + amount, 0),
    'Control body',
  );

function dismissEctoplasm(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  for (const { id, name, tags, casterLevel: against = 1 } of table.snapshot(target.effects))
    if (tags?.includes('ectoplasm') && dispelCheck(table, user, Math.min(10, casterLevel), name, against))
      endEffect(table, target, id);
  const stats = table.stats(target);
  const changed = stats.features.has('ectoplasmic');
  if (!changed && !(stats.sheet.type === 'Construct' && confirms(table, `Is ${target.name} made of ectoplasm?`, true)))
    return;
  const guard = stats.features.paramsOf('dispelling-buffer').find(({ choice }) => choice === 'ectoplasm')?.amount;
  if (
    rollSave(
      table,
      target,
      'will',
      use.dc(),
      'dismiss ectoplasm',
      use.power.tags,
      guard ? [term(guard, 'Ecto protection')] : undefined,
    )
  )
    return;
  if (changed && byChance(table, user, 'Thrown to the Astral Plane', 50, `${target.name} is lost there.`))
    applyOutcomes(use, target, [script('send-away')]);
  else killOutright(table, target, 'dismiss ectoplasm');
}

/** The damage of the blast is known once it has landed. */
export const pushBack = on(powerLanded, ({ table, creature, target, use, dealt }) => {
  const [blast] = use.power.key === 'energy-push' ? use.power.outcomes : [];
  if (
    blast?.kind !== 'damage' ||
    target.life === 'dead' ||
    sizeStep(table.stats(target)) > sizeStep(table.stats(creature)) + 1
  )
    return;
  if (rollAbilityCheck(table, target, 'str', use.dc()).made) return;
  const feet = 5 + 5 * Math.floor(dealt / 5);
  table.log?.('cue', `${target.name} is pushed back ${feet} feet.`);
  if (confirms(table, `Does ${target.name} hit something solid within ${feet} feet?`, false))
    resolveAs({ ...forOne(use, target), critical: false }, target, {
      outcomes: [damage(`${/\d+/.exec(blast.amount)?.[0] ?? 2}d6`, 'bludgeoning')],
    });
});

function energyWall(use: Use, target: Creature, { choice, again }: Params): void {
  const type = choice as PsionicEnergy;
  const places = {
    through: 'In it, or passing through',
    near: 'Within 10 ft. of its open side',
    far: 'Within 20 ft. of its open side',
  };
  const { through, ...beside } = places;
  const place = use.table.choose(null, `${target.name}: where is it?`, again ? { ...beside, through } : places);
  const amount = energyDice(place === 'far' ? 1 : 2, type) + (place === 'through' ? ' + min(cl, 20)' : '');
  resolveAs(forOne(use, target), target, { save: saveAgainst(type), outcomes: [damage(amount, type)] });
}

function eradicate(use: Use, target: Creature): void {
  const { table } = use;
  for (const effect of table.snapshot(target.effects))
    if (effect.conditions?.includes('invisible') && (isFromSpell(effect) || !effect.origin))
      endEffect(table, target, effect.id);
  if (!table.stats(target).is('invisible')) return;
  leave(use, target, {
    key: 'dim-outline',
    name: 'A dim outline',
    features: [{ parts: flagged('cannot-be-invisible') }],
    ends: use.user ? nextTurnOf(table, use.user) : after(table, 1),
  });
}

export const forceScripts: Record<string, PowerScript['run']> = {
  'control-body': controlBody,
  'dismiss-ectoplasm': dismissEctoplasm,
  'energy-wall': energyWall,
  'eradicate-invisibility': eradicate,
  'buffered-dispel': (use, target, { amount = 5, most = 10 }) =>
    dispel({ ...use, casterLevel: Math.min(use.casterLevel, Number(most)) - amount }, target, Number(most)),
};

const RETORT = 'energy-retort';

function retort(table: Table, bearer: Creature, foe: Creature): void {
  const effect = effectWith(bearer, RETORT);
  const { choice, dc, aim, round } = paramsOf(effect, RETORT);
  if (!effect || foe === bearer || foe.life === 'dead' || (table.state.fight?.started && round === table.state.now))
    return;
  remember(table, bearer, RETORT, { round: table.state.now });
  const { power, casterLevel, provenance } = resume(table, effect, [foe]);
  const type = choice as PsionicEnergy;
  const burst: Power = {
    ...power,
    touch: 'ranged',
    touchModifiers: [
      { amount: Number(aim) - table.stats(bearer).modifier('dex'), label: 'Key ability, in place of Dexterity' },
    ],
    spellResistance: true,
    resistanceBonus: type === 'electricity' ? 2 : 0,
    save: { ...saveAgainst(type), dc: Number(dc) },
    outcomes: [damage(energyDice(4, type), type)],
  };
  usePower(table, bearer, burst, [foe], { settledLevel: casterLevel, provenance });
}

function wearCocoon(harm: Harm): void {
  const { table, creature } = harm;
  const cocoon = effectWith(creature, 'cocooned');
  const hardness = harm.properties.includes('sonic') && harm.properties.includes('psychokinesis') ? 0 : 8;
  const through = Math.max(0, totalOf(harm) - hardness);
  if (!cocoon) return;
  table.log?.('plain', `The cocoon takes it: ${through} past its hardness.`);
  harm.parts = [];
  if (through > 0) useUp(table, creature, cocoon, through);
}

const discorporate = ({ amount = 0 }: Params) =>
  stage(damageIncoming, 'overflow', (harm) => {
    const { table, creature } = harm;
    const dealt = totalOf(harm);
    if (dealt < hitPoints(table, creature)) return;
    endEffects(table, creature, ['fiery-discorporation']);
    if (!rollSave(table, creature, 'will', 5 + dealt, 'the blow', [], amount ? [term(amount, 'Augmented')] : undefined))
      return;
    for (const part of harm.parts) alter(harm, part, 0, 'Fiery discorporation');
    harm.parts = [];
    addEffect(table, creature, {
      key: 'discorporated',
      name: 'Discorporated',
      conditions: ['dazed'],
      features: [{ id: 'sealed-off' }],
      ends: after(table, DAY),
    });
  });

const SHOTS = 'ectoplasmic-shots';
const isShot = ({ blow }: Swing) => !!launcherOf(blow.weapon);

export const forceFeatures: FeatureDefinition[] = [
  {
    id: 'in-shambler',
    name: 'Ectoplasmic shambler',
    changes: () => [stage(castingDisturbed, 'add', ({ dcs }) => void dcs.push(15))],
  },
  { id: 'fiery-discorporation', name: 'Fiery discorporation', changes: (params) => [discorporate(params)] },
  {
    id: 'cocooned',
    name: 'Ectoplasmic cocoon',
    changes: () => [
      stage(damageIncoming, 'save', wearCocoon),
      stage(powerArriving, 'answer', (arrival) => {
        const { table, creature, use, resolution } = arrival;
        if (use.user === creature || use.power.key === 'dismiss-ectoplasm') return;
        const outcomes = resolution.outcomes.filter(({ kind }) => kind === 'damage');
        arrival.resolution = { outcomes };
        if (outcomes.length === 0)
          table.log?.('plain', `${use.power.name} cannot reach ${creature.name} in the cocoon.`);
      }),
    ],
  },
  {
    id: 'puppet',
    name: 'Control body',
    parts: flagged('defends-only'),
    changes: ({ amount = 0, bab = 0 }) => [
      add(attackTerms, ({ blow }) => inPlaceOf(blow.toHit, Number(bab) + amount)),
      add(damageTerms, ({ blow }) => inPlaceOf(blow.toDamage, amount)),
    ],
  },
  {
    id: 'controlled-object',
    name: 'Control object',
    changes: () => [
      spellAction(
        'controlled-object',
        { label: 'Slam with the object', targets: 'one' },
        ({ table, targets }, bearer) => {
          const stats = table.stats(bearer);
          const slam = unlistedBlow(stats, {
            ...defaultAttack(),
            name: 'Controlled object',
            weapon: { kind: 'slam' },
            damage: '1d6',
            strength: 0,
            types: ['bludgeoning'],
          });
          const wit = term(stats.modifier('int'), 'Intelligence');
          strikeAt(table, bearer, targets[0] ?? refuse('Select whom it slams.'), {
            ...slam,
            toHit: [...baseAttackBonus(stats).terms, wit],
            toDamage: [wit],
          });
        },
      ),
    ],
  },
  {
    id: 'dispelling-buffer',
    name: 'Dispelling buffer',
    changes: ({ amount = 5 }) => [
      stage(powerArriving, 'answer', (arrival) => {
        const buffered = (each: Outcome) =>
          each.kind === 'dispel' ? script('buffered-dispel', { amount, most: each.most }) : each;
        arrival.resolution = { ...arrival.resolution, outcomes: arrival.resolution.outcomes.map(buffered) };
      }),
    ],
  },
  {
    id: RETORT,
    name: 'Energy retort',
    changes: () => [
      asOther(
        on(
          strikeResolved,
          ({ table, creature, target, hit, blow }) =>
            void (hit && !blow.situation('spell') && retort(table, target, creature)),
        ),
      ),
      asOther(
        on(powerLanded, ({ table, creature, target, use, saved, dealt }) => {
          if (
            !isFriendly(use.power) &&
            use.power.key !== RETORT &&
            (dealt > 0 || !saved) &&
            (isSpell(use.power) || !use.power.passive)
          )
            retort(table, target, creature);
        }),
      ),
    ],
  },
  {
    id: SHOTS,
    name: 'Bolt',
    changes: ({ amount = 1 }) => [
      add(attackTerms, (swing) => isShot(swing) && term(amount, 'Bolt', 'enhancement')),
      add(damageTerms, (swing) => isShot(swing) && term(amount, 'Bolt', 'enhancement')),
      stage(swingPrepared, 'circumstances', (swing) => void (isShot(swing) && swing.countsAs.push('magic'))),
      on(strikeResolved, (strike) => {
        const effect = effectWith(strike.creature, SHOTS);
        if (effect && isShot(strike)) useUp(strike.table, strike.creature, effect);
      }),
    ],
  },
];
