// Heads, arms and strands that can be cut off.
import { sumBy } from 'es-toolkit';
import { add, asOther, offer, on, stage, type Change } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { stack, term } from '../../../../engine/stacking';
import type { Creature } from '../../../../model/creature';
import { featureId } from '../../../../model/feature-text';
import { DAY } from '../../../../model/time';
import type { DamageType } from '../../../../model/vocabulary';
import { plural } from '../../../../model/words';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach, endEffect } from '../../../../rules/creature/effects';
import { dealDamage, harmOf } from '../../../../rules/creature/injury/damage';
import { die } from '../../../../rules/creature/injury/life';
import { attackDeclared, attackTerms, opportunityAllowance } from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { damaged, type TableContext, type Taken } from '../../../../rules/points/injury';
import { manoeuvrePrepared, severableLimbs } from '../../../../rules/points/manoeuvres';
import { pick } from '../../../../rules/resolution/attacks/arms';
import type { ReadyBlow } from '../../../../rules/resolution/attacks/blows';
import { prepareSwing } from '../../../../rules/resolution/attacks/strike';
import { rollWeaponDamage } from '../../../../rules/resolution/attacks/weapon-damage';
import { cue, damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { effectOn, othersInFight, type Occasion } from '../../abilities/toolkit';
import { breath, effect, power } from '../../special-attacks';
import { whenUsed } from '../../abilities/targets';

const LOST = 'limbs-lost';
const STUMP = 'stump';

/** How many of a weapon's limbs it has beyond those that it began with, which is usually none or fewer. */
const changeIn = ({ effects }: Creature, name: string): number =>
  Number(effects.find(({ key }) => key === `${LOST}-${featureId(name)}`)?.features?.[0]?.params?.amount ?? 0);

function setChange({ table, creature }: TableContext, name: string, amount: number, words: string, rounds?: number) {
  const key = `${LOST}-${featureId(name)}`;
  detach(table, creature, (effect) => effect.key === key);
  const ends = rounds === undefined ? null : after(table, rounds);
  if (amount !== 0)
    attach(table, creature, { key, name: words, features: [{ params: { amount } }], visible: true, ends });
}

/** Deals a blow's damage to one limb, and says whether that is now through. */
function cutsThrough(
  { table, creature: foe, target: owner }: Occasion,
  blow: ReadyBlow,
  name: string,
  hp: number,
): boolean {
  const key = `cut-${featureId(name)}`;
  const rolled = rollWeaponDamage(prepareSwing(table, foe, owner, blow));
  const wounds = rolled.total + (effectOn(owner, key)?.points ?? 0);
  table.log?.(
    'harm',
    `${owner.name}’s ${name.toLowerCase()} takes `,
    rolled,
    ` damage, and has ${Math.max(0, hp - wounds)} of ${hp} hp.`,
  );
  detach(table, owner, (effect) => effect.key === key);
  if (wounds < hp)
    attach(table, owner, { key, name: `${name}: ${hp - wounds} of ${hp} hp`, points: wounds, ends: null });
  return wounds >= hp;
}

const hurtBody = ({ table, creature }: TableContext, amount: number, cause: string) =>
  void dealDamage({ ...harmOf(table, creature, cause, stack([term(amount, cause)]), 'untyped') });

function limb(name: string, count: number, hp: number): Change[] {
  const label = name.toLowerCase();
  return [
    offer(severableLimbs, {
      name,
      weapon: label,
      isLeft: ({ creature }) => count + changeIn(creature, name) > 0,
      strike({ table, creature: foe, target: creature }, blow) {
        if (!cutsThrough({ table, creature: foe, target: creature }, blow, name, hp)) return;
        const lost = 1 - changeIn(creature, name);
        const { total: days } = table.rollFormula(null, `Days until the ${label} grows back`, '1d10+10');
        setChange({ table, creature }, name, -lost, `${plural(lost, label)} lost`, days * DAY);
        hurtBody({ table, creature }, Math.floor(hp / 2), `A severed ${label}`);
      },
    }),
    stage(attackDeclared, 'blows', (declared) => {
      let left = count + changeIn(declared.creature, name);
      declared.blows = declared.blows.filter(({ weapon }) => weapon.kind !== label || left-- > 0);
    }),
  ];
}

export const severableArms = ability({
  name: 'Severable limbs',
  kind: 'quality',
  figures: { tentacles: 8, hp: 10, arms: 0, armHp: 10 },
  brief: ({ hp, arms, armHp }) => `a tentacle has ${hp} hp${arms ? `, and an arm ${armHp}` : ''}`,
  description:
    'A foe can use Sunder on one limb as though it were a weapon. Cutting it off costs the creature half of the limb’s hit points, and the attack that it made. It grows back in 1d10+10 days.',
  changes: ({ tentacles, hp, arms, armHp }) => [
    ...limb('Tentacle', tentacles, hp),
    ...(arms ? limb('Arm', arms, armHp) : []),
  ],
});

type Heads = { heads: number; sears: string };

const headsOf = (creature: Creature, { heads }: Heads) => heads + changeIn(creature, 'Head');
const stumpsOf = ({ effects }: Creature) => effects.filter(({ key }) => key === STUMP);

function setHeads(context: TableContext, figures: Heads, count: number): void {
  const more = count - figures.heads;
  setChange(context, 'Head', more, plural(count, 'head'), more > 0 ? DAY : undefined);
}

function dieIfHeadless({ table, creature }: TableContext, figures: Heads): void {
  if (creature.life !== 'dead' && headsOf(creature, figures) === 0 && stumpsOf(creature).length === 0)
    die(table, creature, 'the loss of every head');
}

function behead({ table, creature: foe, target: creature }: Occasion, blow: ReadyBlow, figures: Heads): void {
  if (!blow.attack.types.includes('slashing')) return table.log?.('plain', 'Only a slashing weapon takes off a head.');
  const hp = Math.floor(creature.sheet.hp / figures.heads);
  if (!cutsThrough({ table, creature: foe, target: creature }, blow, 'Head', hp)) return;
  setHeads({ table, creature }, figures, headsOf(creature, figures) - 1);
  const mayBurn = blow.attack.extra.length > 0 || (blow.features?.all.length ?? 0) > 0;
  const question = `Does the same blow deal 5 or more ${figures.sears} damage?`;
  if (!mayBurn || table.choose(foe, question, { no: 'No', yes: 'Yes, the stump is seared' }) === 'no') {
    const { total } = table.rollFormula(null, 'Rounds until two heads grow', '1d4');
    addEffect(table, creature, { key: STUMP, name: 'Stump', visible: true, ends: after(table, total) });
  }
  hurtBody({ table, creature }, Math.floor(hp / 2), 'A severed head');
  dieIfHeadless({ table, creature }, figures);
}

function sear({ table, creature, parts, properties }: Taken, figures: Heads): void {
  const stumps = stumpsOf(table.snapshot(creature));
  const burning = parts.filter(({ types }) => types.some((type) => figures.sears.split(' or ').includes(type)));
  if (stumps.length === 0 || sumBy(burning, ({ amount }) => amount.total) < 5) return;
  const ways = { one: 'One stump', none: 'No, it struck the body' };
  const options = properties.includes('area') ? { all: 'Every stump', ...ways } : ways;
  const seared =
    { all: stumps, one: stumps.slice(0, 1), none: [] }[table.choose<string>(null, 'Does it sear a stump?', options)] ??
    [];
  detach(table, creature, ({ id }) => seared.some((stump) => stump.id === id));
  if (seared.length > 0)
    table.log?.('plain', `${plural(seared.length, 'stump')} of ${creature.name}’s will grow no more.`);
  dieIfHeadless({ table, creature }, figures);
}

export const hydraHeads = ability({
  name: 'Many heads',
  nature: 'Ex',
  figures: { heads: 5, sears: 'fire or acid' },
  brief: ({ heads, sears }) => `${heads}; ${sears} sears a stump`,
  description:
    'Every head bites in each attack, even after a move or a charge, and each can make an attack of opportunity.\n\nA foe can use Sunder with a slashing weapon on a head, which has an equal share of the creature’s full hit points. Losing one costs the body half of that share. In 1d4 rounds two grow from the stump, up to twice the first number, unless the stump first takes 5 points of the damage given. That needs a touch attack, an area, or the energy of the severing blow. Extra heads wither in a day.\n\nThe creature dies when every head is off and every stump is seared, or when its body is slain.',
  changes: (figures) => [
    offer(severableLimbs, {
      name: 'Head',
      weapon: 'bite',
      isLeft: ({ creature }) => headsOf(creature, figures) > 0,
      strike: (manoeuvre, blow) => behead(manoeuvre, blow, figures),
    }),
    stage(attackDeclared, 'blows', (declared) => {
      const [bite] = declared.blows;
      if (bite?.weapon.kind !== 'bite' || declared.switches.opportunity) return;
      const count = headsOf(declared.creature, figures);
      if (count === 0) refuse(`${declared.creature.name} has no head to bite with.`);
      // Fewer than all of them are left of a full attack whose target fell.
      const isWhole = !declared.full || declared.blows.length === figures.heads;
      if (isWhole) declared.blows = Array.from({ length: count }, () => bite);
    }),
    stage(opportunityAllowance, 'alter', (allowed) => void (allowed.count = headsOf(allowed.stats.creature, figures))),
    on(damaged, (taken) => sear(taken, figures)),
    on(effectEnded, (ended) => {
      const { table, creature, effect } = ended;
      if (effect.key !== STUMP) return;
      if (effect.ends && effect.ends.at > table.state.now) return dieIfHeadless(ended, figures);
      setHeads(ended, figures, Math.min(2 * figures.heads, headsOf(creature, figures) + 2));
      table.log?.('harm', `New heads spring from the stump, and ${creature.name} has ${headsOf(creature, figures)}.`);
    }),
  ],
});

export const hydraBreath = ability({
  name: 'Breath weapon',
  of: 'Hydra',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 17, heads: 5, type: 'fire' },
  description:
    'Once in 1d4 rounds every head breathes a jet 20 feet long and 10 feet wide and high. Each jet deals 3d6 damage, or half on a Reflex save. The DC is 10 + half the first number of heads + the Constitution modifier.',
  powers: ({ dc, heads, type }) => breath({ shape: 'line', feet: 20 }, `${3 * heads}d6`, type as DamageType, dc),
  changes: ({ heads, type }) => [
    whenUsed('hydra-breath-weapon', (_, { table, creature }) => {
      const most = heads + changeIn(creature, 'Head');
      const jets = table.number(creature, 'How many heads breathe on them?', most, { max: most });
      return { outcomes: [damage(jets > 0 ? `${3 * jets}d6` : '0', type as DamageType)] };
    }),
  ],
});

const STRAND = 'caught-by-strand';
const strandOn = (target: Creature, { id }: Creature) =>
  target.effects.find(({ key, source }) => key === STRAND && source === id);

export const strands = ability({
  name: 'Strands',
  nature: 'Ex',
  description:
    'The creature shoots up to six sticky strands, each a ranged touch attack out to 50 feet. A foe can use Sunder on one, which has 10 hit points. That provokes nothing, and the creature has −4 on its roll if the strand holds someone. Losing one does it no harm, and it grows another on its next turn as a free action.',
  changes: () => [
    asOther(
      stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
        if (manoeuvre.kind !== 'sunder') return;
        manoeuvre.provokes = false;
        const holds = othersInFight({ table: manoeuvre.table, creature: manoeuvre.target }).some((each) =>
          strandOn(each, manoeuvre.target),
        );
        if (holds) manoeuvre.terms.push(term(4, 'The strand is taut'));
      }),
    ),
    offer(severableLimbs, {
      name: 'Strand',
      weapon: 'strand',
      isLeft: () => true,
      strike({ table, creature: foe, target: creature }, blow) {
        if (!cutsThrough({ table, creature: foe, target: creature }, blow, 'Strand', 10)) return;
        const caught = othersInFight({ table, creature }).filter((each) => strandOn(each, creature));
        const freed = pick(table, foe, 'Whom did that strand hold?', caught, ({ name }) => name);
        if (freed) endEffect(table, freed, strandOn(freed, creature)?.id ?? '');
      },
    }),
  ],
});

export const drag = ability({
  name: 'Drag',
  nature: 'Ex',
  dcAbility: 'str',
  figures: { dc: 19 },
  brief: ({ dc }) => `Strength DC ${dc}, Escape Artist DC ${dc + 4}`,
  description:
    'A strand that hits sticks fast, and in each later round pulls its victim 10 feet closer without provoking attacks. A Strength or Escape Artist check breaks free. The creature can pull in a victim that is within 10 feet and bite it at +4 in the same round. The DCs rest on Strength.',
  powers: ({ dc }) =>
    power('Drag', [
      effect('Caught by strand', {
        tags: ['encounter'],
        escape: { action: 'standard', test: { kind: 'str', dc, slip: dc + 4 } },
        eachTurn: { outcomes: [cue('the strand pulls it 10 feet closer.')] },
      }),
    ]),
});

export const dragsToItsJaws = ability({
  name: 'Waiting jaws',
  nature: 'Ex',
  description: 'The creature has +4 on a bite at a victim that one of its strands has pulled in.',
  changes: () => [
    add(
      attackTerms,
      ({ creature, target, blow }) =>
        blow.weapon.kind === 'bite' && !!strandOn(target, creature) && term(4, 'Pulled in'),
    ),
  ],
});
