import { pipeline } from '../../engine/points';
import type { Creature, Effect } from '../../model/creature';
import type { Outcome } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import type { FormSort } from '../../model/vocabulary';
import type { Stats } from '../creature/statistics/stats';

export interface FormChoice {
  creature: Creature;
  stats: Stats;
  form: Sheet;
  casterLevel: number;
  wild: Extract<Outcome, { kind: 'form' }>['wild'];
  sort?: FormSort;
  /** What the book holds against the form, in words that follow “is”. */
  problem: string | null;
  /** What the effect holds while it lasts. */
  gained: Pick<Effect, 'form' | 'features'>;
}

/** A power is about to give a creature another body. */
export const formChosen = pipeline<FormChoice>('form-chosen', 'A new form is chosen')('alter');

/** What a creature in another body still has of its own. A stage takes out what belonged to the old body. */
export const bodyLeft = pipeline<{ creature: Creature; sheet: Sheet; form: Sheet }>(
  'body-left',
  'A creature is in another form',
)('alter');
