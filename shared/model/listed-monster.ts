import type { FiledMonster } from './monster';
import type { Sheet } from './sheet';

/** As much of a sheet as a list shows or filters by. */
export type Glance = Partial<Pick<Sheet, 'cr' | 'hp' | 'type' | 'size'>>;
export const glanceAt = ({ cr, hp, type, size }: Glance): Glance => ({ cr, hp, type, size });

/** One of the DM's own monsters, without the text that it was read from. */
export interface ListedMonster extends Omit<FiledMonster, 'sheet' | 'original' | 'remarks'> {
  glance: Glance;
  /** As JSON, which is stored and sent several times as quickly as its many small objects, and parsed only when wanted. */
  sheet: string;
}
