import { campaignHandlers } from './campaigns';
import { creatureHandlers } from './creatures';
import { libraryHandlers } from './library';
import { playHandlers } from './play';
import { recordHandlers } from './records';
import { ruleHandlers } from './rules';

/** Every request that the DM's window can make. The contract's types are derived from this map. */
export const handlers = {
  ...campaignHandlers,
  ...creatureHandlers,
  ...libraryHandlers,
  ...playHandlers,
  ...recordHandlers,
  ...ruleHandlers,
};
export type Handlers = typeof handlers;
