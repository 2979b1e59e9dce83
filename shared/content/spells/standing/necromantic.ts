// Curses, diseases and the other necromancies that need code.
import { asOther, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { stack } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { MINUTE, WEEK } from '../../../model/time';
import { abilities, hitDiceOf, statNames } from '../../../model/vocabulary';
import { after } from '../../../rules/creature/agenda';
import { addEffect, attach, conditionEffect, effectWith, endEffect } from '../../../rules/creature/effects';
import { loseHitPoints } from '../../../rules/creature/injury/dying';
import { hitPoints, isLiving } from '../../../rules/creature/injury/thresholds';
import { LASTING } from '../../../rules/creature/provenance';
import { deathOf } from '../../../rules/downtime/return/time-dead';
import { strikeResolved } from '../../../rules/points/attacks';
import { turnStarted } from '../../../rules/points/fight';
import { powerPrepared } from '../../../rules/points/powers';
import { returnWeighed } from '../../../rules/points/return';
import { afflict } from '../../../rules/resolution/afflictions/afflictions';
import { applyOutcomes, grantTemporaryHp, leave } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { pick } from '../../../rules/resolution/attacks/arms';
import { diseases } from '../../afflictions';
import { cue, lasting, negates, penalty } from '../notation';
import { loose } from './flames';
import { spellAction } from './spell-actions';

const curse = (name: string, features: ReturnType<typeof modifying>[]) => ({
  name,
  outcomes: [
    lasting(null, {
      key: `cursed-${name.toLowerCase().replaceAll(' ', '-')}`,
      name: `Cursed (${name})`,
      tags: ['curse'],
      features,
    }),
  ],
});

/** What bestow curse and a mark of justice can lay on a creature. */
export const curses = (): { name: string; outcomes: Outcome[] }[] => [
  curse('All rolls', [modifying(penalty(-4, 'attack', 'saves', 'skills', 'checks'))]),
  ...abilities.map((ability) => curse(statNames[ability], [modifying(penalty(-6, ability))])),
  curse('Lost turns', [{ id: 'loses-turns' }]),
  curse('Another curse', []),
];

/** The caster gains only if the victim has died. */
export function deathKnell(use: Use, victim: Creature): void {
  const { table, user } = use;
  // A death gets its provenance only once the power that caused it is over.
  if (!user || !victim.death?.deathEffect || victim.death.provenance) return;
  const ends = () => after(table, 10 * MINUTE * Math.max(1, hitDiceOf(victim.sheet)));
  grantTemporaryHp(use, user, use.roll('temporary hit points', '1d8').total, ends());
  const features = [modifying([...penalty(2, 'str'), ...penalty(1, 'casterLevel')])];
  leave(use, user, { key: 'death-knell', name: 'Death knell', features, ends: ends() });
}

export function deathwatch({ table }: Use, target: Creature): void {
  const stats = table.stats(target);
  const alive = hitPoints(table, target) <= 3 ? 'fragile' : 'fighting off death';
  const unliving = stats.sheet.type === 'Undead' ? 'undead' : 'neither alive nor dead';
  table.log?.('cue', `${target.name} is ${target.life === 'dead' ? 'dead' : isLiving(stats) ? alive : unliving}.`);
}

export function contagion(use: Use, target: Creature, { choice }: Params): void {
  const disease = diseases.find(({ name }) => name === choice) ?? refuse('There is no such disease.');
  afflict(use.table, target, disease, provenanceOf(use), true);
}

export function poison(use: Use, target: Creature): void {
  const dose = [{ kind: 'ability', ability: 'con', amount: '1d10' } as const];
  const dc = use.roll('DC', '10 + floor(cl / 2) + wis').total;
  afflict(use.table, target, { type: 'poison', name: 'Poison', dc, initial: dose, secondary: dose }, provenanceOf(use));
}

export function spectralHand(use: Use, caster: Creature): void {
  const { table, casterLevel } = use;
  const points = use.roll('hit points', '1d4').total;
  loseHitPoints(table, caster, points, 'a spectral hand');
  leave(use, caster, {
    key: 'spectral-hand',
    name: 'Spectral hand',
    summary: `It has ${points} hp and AC ${22 + Math.max(0, table.stats(caster).modifier('int'))}.`,
    features: [{ id: 'spectral-hand' }],
    afterwards: [{ kind: 'heal', amount: `${points}` }],
    ends: after(table, casterLevel * MINUTE),
  });
}

export function soulBind(use: Use, target: Creature): void {
  const { table, casterLevel } = use;
  if (table.state.now - deathOf(target).at > casterLevel)
    refuse(`${target.name} has been dead for more than ${casterLevel} rounds.`);
  const bound = lasting(null, {
    key: 'soul-bind',
    name: 'Soul bound',
    tags: [LASTING],
    features: [{ id: 'soul-bound' }],
  });
  resolveOn(use, target, { save: negates('will'), outcomes: [bound] });
}

export function speakWithDead(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  const { undead, body } = deathOf(target);
  if (undead || body || target.effects.some(({ key }) => key === 'questioned'))
    return table.log?.('plain', `${target.name}’s corpse cannot answer.`);
  attach(table, target, { key: 'questioned', name: 'Questioned in death', tags: [LASTING], ends: after(table, WEEK) });
  const leanings = ['vs good', 'vs evil', 'vs lawful', 'vs chaotic'];
  const alike =
    !!user && leanings.every((tag) => table.stats(user).answersTo(tag) === table.stats(target).answersTo(tag));
  const outcomes = [cue(`it answers up to ${Math.floor(casterLevel / 2)} questions, for ${casterLevel} minutes.`)];
  resolveOn(use, target, { save: alike ? undefined : negates('will'), outcomes });
}

export const necromanticFeatures: FeatureDefinition[] = [
  {
    id: 'loses-turns',
    name: 'Loses half its turns',
    changes: () => [
      on(turnStarted, ({ table, creature }) => {
        const roll = table.roll({ by: creature, label: 'The curse', sides: 100, against: 'above 50' });
        const lost = roll.amount <= 50;
        table.log?.(
          'cue',
          `${creature.name} is cursed (`,
          stack([roll]),
          `) and ${lost ? 'takes no action' : 'acts normally'}.`,
        );
        if (lost) addEffect(table, creature, conditionEffect('dazed', after(table, 1)));
      }),
    ],
  },
  {
    id: 'mark-of-justice',
    name: 'Mark of justice',
    changes: () => [
      spellAction('mark-of-justice', { label: 'The mark of justice is set off' }, (use, bearer, mark) => {
        const { outcomes = [] } = pick(use.table, null, 'Which curse?', curses(), ({ name }) => name) ?? {};
        endEffect(use.table, bearer, mark.id);
        applyOutcomes(use, bearer, outcomes);
      }),
    ],
  },
  {
    id: 'carrion-stench',
    name: 'Carrion stench',
    changes: ({ dc }) => [
      spellAction(
        'carrion-stench',
        { label: 'Its stench reaches others', summary: 'Select those within 10 ft. of it.', targets: 'many' },
        (use, _, { ends }) => {
          const rounds = `${Math.max(1, (ends?.at ?? 0) - use.table.state.now)}`;
          loose(use, use.targets, {
            tags: ['necromancy', 'poison'],
            area: { shape: 'radius', feet: 10 },
            affects: 'living and not(self)',
            save: { kind: 'fort', dc: Number(dc) },
            outcomes: [
              lasting(rounds, {
                key: 'stench',
                name: 'Sickened by the stench',
                conditions: ['sickened'],
                tags: ['poison'],
              }),
            ],
          });
        },
      ),
    ],
  },
  {
    id: 'halted',
    name: 'Halted until attacked',
    changes: () => [
      asOther(
        on(strikeResolved, ({ table, target }) => {
          const spell = effectWith(target, 'halted');
          if (spell) endEffect(table, target, spell.id);
        }),
      ),
    ],
  },
  {
    id: 'spectral-hand',
    name: 'Spectral hand',
    changes: () => [
      stage(powerPrepared, 'power', (use) => {
        const { touch, origin, level = 0, touchModifiers = [] } = use.power;
        if (touch !== 'melee' || origin !== 'spell' || level > 4) return;
        use.power = { ...use.power, touchModifiers: [...touchModifiers, { amount: 2, label: 'Spectral hand' }] };
      }),
      spellAction('spectral-hand', { label: 'The spectral hand is destroyed' }, ({ table }, bearer, hand) => {
        delete hand.afterwards;
        endEffect(table, bearer, hand.id);
      }),
    ],
  },
  {
    id: 'soul-bound',
    name: 'Soul bound',
    changes: () => [
      stage(returnWeighed, 'weigh', ({ obstacles }) => void obstacles.push('the soul is bound in a gem')),
    ],
  },
];
