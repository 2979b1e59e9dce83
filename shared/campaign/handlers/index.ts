import { reader } from '../handler';
import { awardHandlers } from './awards';
import { backupHandlers } from './backups';
import { buildingHandlers } from './building';
import { campaignHandlers } from './campaigns';
import { castingHandlers } from './casting';
import { creatureHandlers } from './creatures';
import { forecastHandlers } from './forecast';
import { gearHandlers } from './gear';
import { labHandlers } from './lab';
import { journalHandlers } from './journal';
import { libraryHandlers } from './library';
import { monsterEditingHandlers } from './monster-editing';
import { encounterHandlers } from './encounters';
import { pictureHandlers } from './pictures';
import { playHandlers } from './play';
import { recordHandlers } from './records';
import { referenceHandlers } from './reference';
import { rollTableHandlers } from './roll-tables';
import { ruleHandlers } from './rules';
import { treasureHandlers } from './treasure';

/** Every request that the DM's window can make. The contract's types are derived from this map. */
export const handlers = {
  /** A window sends this once it has painted, so that the service is loaded before the DM needs it. */
  ready: reader({}, () => {}),
  ...awardHandlers,
  ...backupHandlers,
  ...buildingHandlers,
  ...campaignHandlers,
  ...castingHandlers,
  ...creatureHandlers,
  ...forecastHandlers,
  ...gearHandlers,
  ...labHandlers,
  ...journalHandlers,
  ...libraryHandlers,
  ...monsterEditingHandlers,
  ...encounterHandlers,
  ...pictureHandlers,
  ...playHandlers,
  ...recordHandlers,
  ...referenceHandlers,
  ...rollTableHandlers,
  ...ruleHandlers,
  ...treasureHandlers,
};
export type Handlers = typeof handlers;
