// What lasting spells do to attacks, by the ids that their effects carry.
import { asOther, on, stage } from '../../engine/points';
import { stack } from '../../engine/stacking';
import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';
import { bySize, SIZE_MODIFIERS } from '../../model/vocabulary';
import { endEffect } from '../../rules/creature/effects';
import { succeeds } from '../../rules/creature/statistics/checks';
import { hitScored, missChanceRolled, spellAimed, strikeResolved, type Strike } from '../../rules/points/attacks';
import { ignoresIllusions } from '../../rules/resolution/attacks/sight';

type Aim = Pick<Strike, 'table' | 'creature' | 'target'> & { automatic?: boolean };

function isFooled({ table, creature, target, automatic }: Aim): boolean {
  if (automatic || creature === target || table.stats(target).is('invisible')) return false;
  const attacker = table.stats(creature);
  return !attacker.is('blinded') && !ignoresIllusions(attacker);
}

/** Rolls for which of the images the blow was aimed at, and destroys it if it was a false one. */
function strikesFigment({ table, creature, target }: Aim, destroys = true): boolean {
  const spell = target.effects.find(({ features }) => features?.some(({ id }) => id === 'figments'));
  if (!spell?.points) return false;
  const roll = table.roll({
    by: creature,
    label: 'Which image',
    sides: spell.points + 1,
    against: '1 is the real one',
  });
  if (roll.amount === 1) return false;
  if (destroys) spell.points--;
  table.log?.('plain', 'It strikes a figment (', stack([roll]), `), and ${target.name} has ${spell.points} left.`);
  if (spell.points === 0) endEffect(table, target, spell.id);
  return true;
}

/** The die for the image is rolled only for a blow that is good enough to hit a figment. */
const figments = [
  stage(hitScored, 'negate', (strike) => {
    if (!isFooled(strike) || !strikesFigment(strike)) return;
    strike.hit = false;
    return 'stop';
  }),
  on(strikeResolved, (strike) => {
    if (strike.hit || !isFooled(strike) || succeeds(strike.roll)) return;
    const defender = strike.table.stats(strike.target);
    const needs = 10 + bySize(SIZE_MODIFIERS, defender.size) + defender.modifier('dex');
    if (succeeds({ ...strike.roll, needs })) strikesFigment(strike);
  }),
  // A spell that needs no attack roll must pick an image too. Only one that deals damage destroys a false one.
  stage(spellAimed, 'divert', (aim) => {
    const does = (what: string) => aim.power.outcomes.some(({ kind }) => kind === what);
    if (isFooled(aim) && !does('dispel')) aim.astray ||= strikesFigment(aim, does('damage'));
  }),
].map(asOther);

export const combatSpellFeatures: FeatureDefinition[] = [
  { id: 'figments', name: 'Mirror image', changes: () => figments },
  { id: 'freedom-of-movement', name: 'Freedom of movement', parts: flagged('cannot-be-held') },
  { id: 'outlined', name: 'Faerie fire', parts: flagged('outlined') },
  { id: 'see-invisibility', name: 'See invisibility', parts: flagged('sees-invisible') },
  { id: 'true-seeing', name: 'True seeing', parts: flagged('sees-invisible', 'sees-through-illusions') },
  {
    id: 'true-strike',
    name: 'True strike',
    changes: () => [stage(missChanceRolled, 'alter', (chance) => void (chance.percent = 0))],
  },
];
