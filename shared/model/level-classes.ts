import type { Level } from './build';

type Taken = Pick<Level, 'className' | 'secondClass'>;

/** Whether a level was taken in a class, alone or as one of two. */
export const isLevelIn = ({ className, secondClass }: Taken, name: string): boolean =>
  className.toLowerCase() === name.toLowerCase() || secondClass?.toLowerCase() === name.toLowerCase();
