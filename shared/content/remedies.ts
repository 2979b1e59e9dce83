import type { RemedyId } from '../model/vocabulary';

export interface Remedy {
  name: string;
  lowestCasterLevel: number;
  summary: string;
  /** Diamond dust, in gold pieces. */
  price?: number;
}

// prettier-ignore
export const remedies: Record<RemedyId, Remedy> = {
  'lesser-restoration': { name: 'lesser restoration', lowestCasterLevel: 3, summary: 'Cures 1d4 damage to one ability or ends a magical penalty to it, and eases fatigue by a step.' },
  restoration: { name: 'restoration', lowestCasterLevel: 7, price: 100, summary: 'Ends negative levels, ability damage, fatigue and one ability’s drain. Gives back a level drained within a day for each caster level.' },
  'greater-restoration': { name: 'greater restoration', lowestCasterLevel: 13, summary: 'Ends every negative level, all ability loss, fatigue and confusion. Gives back the levels drained within a week for each caster level.' },
  heal: { name: 'heal', lowestCasterLevel: 11, summary: 'Cures 10 hp for each caster level, up to 150, with ability damage, poison, disease and most conditions.' },
  'neutralize-poison': { name: 'neutralize poison', lowestCasterLevel: 5, summary: 'Stops every poison, and keeps new ones off for 10 minutes for each caster level.' },
  'remove-disease': { name: 'remove disease', lowestCasterLevel: 5, summary: 'Cures every disease, but not the damage already done.' },
};
