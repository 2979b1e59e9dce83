import { afflictionCommands } from './afflictions/commands';
import { attackCommands } from './attacks/commands';
import { bestiaryCommands } from './bestiary/commands';
import { buildCommands } from './building/commands';
import { contentCommands } from './building/content-commands';
import { campaignCommands } from './bookkeeping/commands';
import { pictureCommands } from './bookkeeping/pictures';
import { creatureCommands } from './creatures/commands';
import { drainCommands } from './drain/commands';
import { effectCommands } from './effects/commands';
import { encounterCommands } from './encounters/commands';
import { experienceCommands } from './experience/commands';
import { fightCommands } from './fight/commands';
import { orderCommands } from './fight/order-commands';
import { gearCommands } from './gear/commands';
import { spellCommands } from './spells/commands';
import { injuryCommands } from './injury/commands';
import { powerCommands } from './powers/commands';
import { restCommands } from './rest/commands';
import { returnCommands } from './return/commands';
import { rollCommands } from './rolls/commands';
import { timeCommands } from './time/commands';

export const bookCommands = {
  ...afflictionCommands,
  ...attackCommands,
  ...bestiaryCommands,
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
  ...injuryCommands,
  ...orderCommands,
  ...pictureCommands,
  ...powerCommands,
  ...restCommands,
  ...returnCommands,
  ...rollCommands,
  ...timeCommands,
};
