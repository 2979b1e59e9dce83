import { on, stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { featuresFrom } from '../../model/feature-text';
import { flagged } from '../../model/flags';
import { modifying } from '../../model/passive-features';
import { HOUR } from '../../model/time';
import { GASEOUS } from '../../model/vocabulary';
import { attach, detach } from '../../rules/creature/effects';
import { effectEnded } from '../../rules/points/effects';
import { after } from '../../rules/creature/agenda';
import { damageIncoming, destructionNear, lifeChanged, type TableContext } from '../../rules/points/injury';
import { die, setLife } from '../../rules/creature/injury/life';
import { setHitPoints } from '../../rules/creature/injury/thresholds';

const MIST = 'forced-mist';
const COFFIN = 'in-its-coffin';
const FLIGHT = 20;

const isBeaten = ({ creature }: TableContext) => creature.life === 'defeated';

function turnToMist({ table, creature }: TableContext): void {
  table.log?.('cue', `${creature.name} turns to mist, and has two hours to reach its coffin.`);
  setHitPoints(table, creature, 0);
  attach(table, creature, {
    key: MIST,
    name: 'Gaseous form',
    summary: 'No damage harms it. End this effect when it reaches its coffin.',
    features: [
      ...featuresFrom(GASEOUS, 'no spellcasting'),
      { parts: flagged('fights-while-dying') },
      modifying([{ stat: 'speed', amount: FLIGHT - creature.sheet.speed }]),
    ],
    visible: true,
    ends: after(table, 2 * HOUR),
  });
  setLife(table, creature, 'defeated');
}

function endFlight({ table, creature }: TableContext): void {
  const question = `Has ${creature.name} reached its coffin?`;
  if (table.choose(null, question, { yes: 'Yes', no: 'No, it is destroyed' }) === 'no')
    return die(table, creature, 'kept from its coffin');
  attach(table, creature, {
    key: COFFIN,
    name: 'In its coffin',
    summary: 'Helpless for an hour. A stake through the heart slays it.',
    ends: after(table, HOUR),
  });
}

/** A vampire at 0 hit points flees to its coffin, and an hour there gives it back the first of them. */
export const mistFeature: FeatureDefinition = {
  // What is left of “gaseous at 0 hp” once its number is read.
  id: 'gaseous-at-hp',
  name: 'Gaseous at 0 hp',
  changes: () => [
    stage(destructionNear, 'avert', (fall) => {
      fall.averted = true;
      if (!isBeaten(fall)) turnToMist(fall);
    }),
    stage(damageIncoming, 'save', (harm) => {
      if (!isBeaten(harm)) return;
      harm.table.log?.('plain', `Wounds can do no more to ${harm.creature.name}.`);
      harm.parts = [];
      return 'stop';
    }),
    on(effectEnded, (ended) => {
      const { table, creature, effect } = ended;
      if (!isBeaten(ended)) return;
      if (effect.key === MIST) endFlight(ended);
      if (effect.key === COFFIN) setHitPoints(table, creature, 1);
    }),
    on(lifeChanged, ({ table, creature, from }) => {
      if (from === 'defeated') detach(table, creature, ({ key }) => key === MIST || key === COFFIN);
    }),
  ],
};
