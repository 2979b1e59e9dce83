import type { CreatureType } from './vocabulary';

/** A spell that brings back the dead. */
export interface ReturnSpell {
  name: string;
  lowestCasterLevel: number;
  /** How long dead the creature may be: so many days, or so many for each caster level. */
  days?: number;
  daysPerLevel?: number;
  /** The material, and its price in gold pieces. */
  material: string;
  price: number;
  /** The least of the body that it needs. */
  needs: 'whole' | 'remains' | 'nothing';
  newBody?: true;
  /** Whether the book takes a level for it. */
  costsLevel: boolean;
  /** And having been made undead. */
  undoesDeathEffects: boolean;
  fullHitPoints: boolean;
  cannotReturn: readonly CreatureType[];
}
