import type { Outcome, Power } from '../../model/power';
import type { Ability, ConditionId, Save } from '../../model/vocabulary';

/** Such as `1d6 con`. */
export type AbilityLoss = `${string} ${Ability}`;

export const power = (name: string, outcomes: Outcome[], rest: Partial<Power> = {}): Power => ({
  key: name.toLowerCase().replaceAll(/\W+/g, '-'),
  name,
  outcomes,
  ...rest,
});

export const cue = (text: string): Outcome => ({ kind: 'cue', text });

function loss(text: AbilityLoss, drain = false): Outcome {
  const [amount = '', ability] = text.split(' ');
  return { kind: 'ability', ability: ability as Ability, amount, ...(drain && { drain }) };
}

export const energyDrain = (dc: number, levels = 1, feeds = 5): Power =>
  power('Energy drain', [{ kind: 'negative-levels', amount: `${levels}`, dc: `${dc}`, feeds }], {
    tags: ['energy drain'],
  });

export const abilityDamage = (name: string, amount: AbilityLoss, rest?: Partial<Power>): Power =>
  power(name, [loss(amount)], rest);

export const abilityDrain = (name: string, amount: AbilityLoss, rest?: Partial<Power>): Power =>
  power(name, [loss(amount, true)], { tags: ['ability drain'], ...rest });

export const save = (kind: Save, dc: number): Pick<Power, 'save'> => ({ save: { kind, dc } });

/** A save, or a condition. Without `rounds` it lasts until removed. */
export const inflicts = (
  name: string,
  kind: Save,
  dc: number,
  condition: ConditionId,
  rounds?: string,
  ...tags: string[]
): Power => power(name, [{ kind: 'condition', condition, ...(rounds && { rounds }) }], { ...save(kind, dc), tags });

export const paralysis = (dc: number, rounds: string, ...tags: string[]): Power =>
  inflicts('Paralysis', 'fort', dc, 'paralyzed', rounds, 'paralysis', ...tags);

export const disease = (name: string, dc: number, incubation: string, ...damage: AbilityLoss[]): Power =>
  power(name, [cue(`${damage.join(' and ')} damage, after ${incubation}.`)], {
    ...save('fort', dc),
    tags: ['disease'],
  });

/** What the DM settles by hand, after the save if there is one. */
export const special = (name: string, text: string, rest?: Partial<Power>): Power => power(name, [cue(text)], rest);

export const rend = (amount: string): Power => power('Rend', [{ kind: 'damage', amount, type: 'slashing' }]);
