// Evocations whose damage takes more than a save and a roll.
import type { Chapter } from '../../../engine/house-rule';
import { stack } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Power, Resolution } from '../../../model/power';
import { after, schedule } from '../../../rules/creature/agenda';
import { isGone } from '../../../rules/creature/injury/life';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resolveOn, usePower } from '../../../rules/resolution/powers/powers';
import { immunityTo } from '../../../rules/resolution/powers/targeting';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import type { Provenance } from '../../../model/provenance';
import { withMetamagic } from '../../feats/metamagic';
import { condition, cue, damage, half, lasting, negates, script } from '../notation';
import { sizeStep } from '../../../rules/resolution/attacks/features';
import { confirms, forOne } from './spell-actions';

export const beams = (): [color: string, tags: string[], Resolution][] => [
  ['red', ['fire'], { save: half('ref'), outcomes: [damage('20', 'fire')] }],
  ['orange', ['acid'], { save: half('ref'), outcomes: [damage('40', 'acid')] }],
  ['yellow', ['electricity'], { save: half('ref'), outcomes: [damage('80', 'electricity')] }],
  [
    'green',
    ['poison'],
    {
      save: negates('fort'),
      outcomes: [{ kind: 'death', outright: true }],
      onSave: [{ kind: 'ability', ability: 'con', amount: '1d6' }],
    },
  ],
  ['blue', ['petrification'], { save: negates('fort'), outcomes: [condition('petrified')] }],
  [
    'indigo',
    ['mind-affecting'],
    {
      save: negates('will'),
      outcomes: [lasting(null, { key: 'insanity', name: 'Insanity', conditions: ['confused'] })],
    },
  ],
  ['violet', [], { save: negates('will'), outcomes: [script('send-away')] }],
];

export function prismaticSpray(use: Use, target: Creature): void {
  const { table, user, power } = use;
  const roll = () => table.roll({ by: user, label: `Which beam strikes ${target.name}`, sides: 8 }).amount;
  const single = (): number => {
    for (let face = roll(); ; face = roll()) if (face < 8) return face;
  };
  const first = roll();
  for (const face of first < 8 ? [first] : [single(), single()]) {
    const [color, own, resolution] = beams()[face - 1] ?? [];
    if (!own || !resolution || target.life === 'dead') continue;
    const beam = { ...power, tags: [...(power.tags ?? []), ...own], instantaneous: true };
    const immunity = immunityTo(table.stats(target), beam, resolution);
    table.log?.(
      'plain',
      `The ${color} beam strikes ${target.name}${immunity ? `, who is immune to ${immunity}` : ''}.`,
    );
    if (!immunity) resolveOn({ ...use, power: beam }, target, resolution);
  }
}

/** A sphere's fire is rolled once for all. One that strikes its target allows it no save. */
export function meteorSwarm(use: Use, target: Creature): void {
  const { table, user, targets, switches } = use;
  const aimed = user
    ? table.number(user, `Meteors aimed at ${target.name}`, target === targets[0] ? 4 : 0, { max: 4 })
    : 0;
  const within = aimed === 4 ? 4 : table.number(null, `Blasts that reach ${target.name}`, 4, { min: aimed, max: 4 });
  for (let meteor = 0; meteor < within && target.life !== 'dead'; meteor++) {
    const own: Use = {
      ...use,
      rollOnce: (what, dice, whom, place) => use.rollOnce(what, dice, whom, 10 * meteor + place),
    };
    const strike = user && meteor < aimed ? touchAttack(table, user, target, 'Meteor', 'ranged', switches) : null;
    const fire = damage('6d6', 'fire');
    if (!strike?.hit) resolveOn(own, target, { save: half('ref'), outcomes: [fire] });
    else applyOutcomes(own, target, [fire, damage(`${2 * strike.multiplier}d6`, 'bludgeoning')]);
  }
}

/** A holy word and its like send home the extraplanar, if their speaker is at home. */
export function banishingWord(use: Use, target: Creature): void {
  const { table, user } = use;
  const isAbroad = (creature: Creature) =>
    table.stats(creature).answersTo('vs extraplanar') || !!table.state.fight?.combatants[creature.id]?.summoned;
  if (isGone(target) || !isAbroad(target)) return;
  if (!confirms(table, `Banishing ${target.name}: is the caster on its home plane?`, !user || !isAbroad(user))) return;
  resolveOn(use, target, {
    save: { kind: 'will', modifiers: [{ amount: -4, label: use.power.name }] },
    outcomes: [script('send-away', { choice: 'Banished for at least 24 hours' })],
  });
}

export function fissure(use: Use, target: Creature): void {
  const { table } = use;
  const roll = table.roll({ by: null, label: `A fissure under ${target.name}`, sides: 100, against: '25 or less' });
  table.log?.('plain', `A fissure under ${target.name}, on 25 or less: `, stack([roll]), '.');
  if (roll.amount > 25) return;
  const fallen = lasting('1', {
    key: 'in-a-fissure',
    name: 'In a fissure',
    afterwards: [{ kind: 'cue', text: 'the fissure closes, and kills it if it is still inside.' }],
  });
  resolveOn(use, target, { save: { kind: 'ref', dc: 20 }, outcomes: [fallen] });
}

/** The third round of a storm of vengeance. */
export function stormBolt(use: Use, target: Creature): void {
  const caster = use.table.state.creatures[use.provenance?.source ?? ''];
  const foes = use.targets.filter(({ side }) => side !== (caster?.side ?? 'party'));
  if (!confirms(use.table, `Does one of the six bolts strike ${target.name}?`, foes.slice(0, 6).includes(target)))
    return;
  resolveOn(forOne(use, target), target, { save: half('ref'), outcomes: [damage('10d6', 'electricity')] });
}

interface Bead {
  blast: Power;
  provenance: Provenance;
}

/** `dice` is the damage of the blast to come. */
export function setBead(use: Use, caster: Creature, { dice = '' }: Params): void {
  const { table, power } = use;
  const rounds = table.number(caster, 'Rounds until it explodes', 1, { min: 1, max: 5 });
  const { key, name, origin, level, tags, area, metamagic = [] } = table.snapshot(power);
  const plain: Power = {
    key,
    name,
    origin,
    level,
    tags: [...(tags ?? []), 'fire'],
    area,
    spellResistance: true,
    save: { ...half('ref'), dc: use.dc() },
    outcomes: [damage(dice, 'fire')],
  };
  const blast = { ...plain, outcomes: withMetamagic(plain, metamagic).outcomes };
  const data = JSON.parse(JSON.stringify({ blast, provenance: provenanceOf(use) } satisfies Bead));
  schedule(table, caster, {
    kind: 'bead',
    label: `${name} explodes`,
    due: after(table, rounds),
    data,
    posthumous: true,
  });
}

export const beadTimers: Chapter['timers'] = {
  bead({ table, creature, timer }) {
    const { blast, provenance } = table.snapshot(timer).data as unknown as Bead;
    const present = Object.keys(table.state.fight?.combatants ?? table.state.creatures)
      .map((id) => table.creature(id))
      .filter((each) => !isGone(each));
    const caught = table.each(present, ({ name }) => confirms(table, `${blast.name}: is ${name} in the blast?`, false));
    table.log?.('plain', `${timer.label}.`);
    const held = { casterLevel: provenance.casterLevel ?? 1, touches: 0 };
    usePower(
      table,
      creature,
      blast,
      present.filter((_, index) => caught[index]),
      { held, provenance },
    );
  },
};

/** What a gust of wind does to a Medium or smaller creature that has failed its save. */
export function blownBack(use: Use, target: Creature, { choice }: Params): void {
  const step = sizeStep(use.table.stats(target));
  const carried = (feet: number) => cue(`it is blown back ${feet} ft., or to the end of the gust.`);
  const roll = (dice: string) => use.roll('distance', dice, target).total;
  const bruises = (dice: string) => damage(dice, 'untyped', { nonlethal: true });
  const own = forOne(use, target);
  if (choice === 'flying' && step >= -1) applyOutcomes(own, target, [carried(roll('1d6') * (step === 0 ? 5 : 10))]);
  else if (choice === 'flying') applyOutcomes(own, target, [carried(10 * roll('2d6')), bruises('2d6')]);
  else if (step >= -1) applyOutcomes(own, target, [step === 0 ? condition('checked', '1') : condition('prone')]);
  else {
    const tens = roll('1d4');
    applyOutcomes(own, target, [carried(10 * tens), bruises(`${tens}d4`), condition('prone')]);
  }
}
