import { afflictionCommands } from './resolution/afflictions/commands';
import { attackCommands } from './resolution/attacks/commands';
import { bestiaryCommands } from './bestiary/commands';
import { bookEntryCommands } from './bookkeeping/books';
import { buildCommands } from './character/building/commands';
import { contentCommands } from './character/building/content-commands';
import { campaignCommands } from './bookkeeping/commands';
import { pictureCommands } from './bookkeeping/pictures';
import { creatureCommands } from './character/roster-commands';
import { drainCommands } from './downtime/drain/commands';
import { effectCommands } from './resolution/effects/commands';
import { encounterCommands } from './fight/encounters/commands';
import { experienceCommands } from './character/experience/commands';
import { fightCommands } from './fight/commands';
import { orderCommands } from './fight/order-commands';
import { gearCommands } from './character/gear/commands';
import { spellCommands } from './character/spells/commands';
import { injuryCommands } from './creature/injury/commands';
import { powerCommands } from './resolution/powers/commands';
import { travelCommands } from './downtime/travel/commands';
import { restCommands } from './downtime/rest/commands';
import { returnCommands } from './downtime/return/commands';
import { rollCommands } from './resolution/rolls/commands';
import { timeCommands } from './downtime/time/commands';
import { knownPowerCommands } from './character/spells/known-powers';

export const bookCommands = {
  ...afflictionCommands,
  ...attackCommands,
  ...bestiaryCommands,
  ...bookEntryCommands,
  ...buildCommands,
  ...campaignCommands,
  ...contentCommands,
  ...creatureCommands,
  ...drainCommands,
  ...effectCommands,
  ...encounterCommands,
  ...experienceCommands,
  ...fightCommands,
  ...gearCommands,
  ...spellCommands,
  ...knownPowerCommands,
  ...injuryCommands,
  ...orderCommands,
  ...pictureCommands,
  ...powerCommands,
  ...restCommands,
  ...travelCommands,
  ...returnCommands,
  ...rollCommands,
  ...timeCommands,
};
