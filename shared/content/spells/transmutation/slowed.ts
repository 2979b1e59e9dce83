import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { lasting, penalty } from '../notation';
import { halfSpeed, HINDERED } from '../standing/words';

/** What *slow* does, for all that slow as it does. */
export const slowed = (rounds: string): Outcome =>
  lasting(rounds, {
    name: 'Slow',
    summary: 'One move or standard action a turn at half speed; −1 on attacks, AC and Reflex.',
    conditions: ['staggered'],
    tags: [HINDERED],
    features: [modifying([...penalty(-1, 'attack', 'ac', 'ref'), ...halfSpeed])],
  });
