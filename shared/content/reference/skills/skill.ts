import { armorCheckSkills, skillNamed, skillTitle, synergies } from '../../../model/tables/skills';
import { statNames } from '../../../model/vocabulary';
import { rule, type Rule } from '../rule';

const helped = (skill: string, circumstance?: string) => skillTitle(skill) + (circumstance ? `, ${circumstance}` : '');

/** Its key ability and its synergies come from the table that the rules read. */
export function skill(name: string, time: string, retry: string, text: string, aliases?: string[]): Rule {
  const key = name.toLowerCase();
  const known = skillNamed(key);
  const isIt = (other: string) => skillNamed(other)?.name === key;
  const field = (other: string) => (other === key ? '' : `${other.slice(key.length + 1)} `);
  const marks = [
    ...(known ? [statNames[known.ability]] : []),
    ...((known?.trainedOnly ?? true) ? ['trained only'] : []),
    ...(armorCheckSkills.includes(key) ? [`${key === 'swim' ? 'double ' : ''}armor check penalty`] : []),
  ];
  const figures: Rule['figures'] = [
    ['Time', time],
    ['Try again', retry],
    [
      '+2 from 5 ranks in',
      synergies.flatMap(([from, to, when]) => (isIt(to) ? field(to) + helped(from, when) : [])).join('; '),
    ],
    [
      '5 ranks give +2 on',
      synergies.flatMap(([from, to, when]) => (isIt(from) ? field(from) + helped(to, when) : [])).join('; '),
    ],
  ];
  const details = {
    aliases,
    brief: marks.join('; '),
    figures: figures.filter(([, value]) => value),
    filters: marks.map((mark) => mark.toLowerCase()),
    ...(known && { left: ['Set the DC and the modifiers of the moment, and play out the result.'] }),
  };
  return rule(name, details, text);
}
