import type { Names } from '#shared/formula/names';
import type { Outcome } from '#shared/model/power';
import { modifying } from '#shared/model/passive-features';
import { abilities, statNames } from '#shared/model/vocabulary';

/** The outcomes that the form can make, each as it starts out. */
export const outcomeKinds: { label: string; blank: Outcome }[] = [
  { label: 'Deal damage', blank: { kind: 'damage', amount: '1d6', type: 'untyped' } },
  { label: 'Heal', blank: { kind: 'heal', amount: '1d8' } },
  { label: 'Apply a condition', blank: { kind: 'condition', condition: 'shaken', rounds: '1' } },
  {
    label: 'Apply a bonus or penalty',
    blank: {
      kind: 'effect',
      effect: { key: 'effect', name: 'Effect', features: [modifying([{ stat: 'attack', amount: '-2' }])] },
    },
  },
  { label: 'Damage an ability', blank: { kind: 'ability', ability: 'con', amount: '1' } },
  { label: 'Give temporary hit points', blank: { kind: 'temporary-hp', amount: '5', rounds: '10' } },
  { label: 'Give negative levels', blank: { kind: 'negative-levels', amount: '1', dc: '15' } },
  { label: 'End an effect or condition', blank: { kind: 'remove', what: ['fatigued'] } },
  { label: 'Kill, as a death effect', blank: { kind: 'death' } },
  { label: 'Remind the DM', blank: { kind: 'cue', text: '' } },
];

export const outcomeLabel = ({ kind }: Outcome): string =>
  outcomeKinds.find(({ blank }) => blank.kind === kind)?.label ?? 'A special effect';

export const saveNames = { none: 'No save', fort: statNames.fort, ref: statNames.ref, will: statNames.will };

export const abilityNames = Object.fromEntries(abilities.map((ability) => [ability, statNames[ability]]));

/** What a power's formulas may name. */
export const powerNames: Names = {
  cl: 'Caster level',
  level: 'The user’s level or Hit Dice',
  ...Object.fromEntries(abilities.map((ability) => [ability, `The user’s ${statNames[ability]} modifier`])),
};

export const tagsIn = (text: string): string[] => text.split(',').flatMap((tag) => tag.trim().toLowerCase() || []);

/** Names a bonus or penalty. Those of one name overlap rather than stack. */
export function titled(outcome: Outcome, title: string): Outcome {
  if (outcome.kind !== 'effect') return outcome;
  const name = title.slice(0, 90);
  return { ...outcome, effect: { ...outcome.effect, name, key: `own-${name.trim().toLowerCase()}` } };
}
