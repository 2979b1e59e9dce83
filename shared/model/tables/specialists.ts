import type { Level } from '../build';
import { schools } from '../vocabulary';
import { sentenceCase } from '../words';

/** The names of a specialist wizard's choices, which are made at the class's first level. */
export const SPECIALTY = 'Specialty';
const PROHIBITED = ['Prohibited school', 'Second prohibited school'];

export const specialties = schools.filter((school) => school !== 'universal').map(sentenceCase);

/** A diviner gives up one school, any other specialist two, and nobody gives up divination. */
export const prohibitionsFor = (specialty: string | undefined) =>
  PROHIBITED.slice(0, !specialty ? 0 : specialty === 'Divination' ? 1 : 2).map((name) => ({
    name,
    options: specialties.filter((school) => school !== specialty && school !== 'Divination'),
    optional: false,
  }));

export const prohibitedIn = ({ choices }: Pick<Level, 'choices'>): string[] =>
  prohibitionsFor(choices[SPECIALTY]).flatMap(({ name }) => choices[name] ?? []);
