import { flagIds } from '#shared/model/flags';
import type { Part, PartOf } from '#shared/model/part';

import { blankTable } from './step-kinds';

/** Each kind of part, as it starts out. The `rare` ones are in a menu, and some are only for a house `rule`. */
export const partKinds: { [Kind in Part['kind']]: { label: string; blank: PartOf<Kind>; rare?: true | 'rule' } } = {
  trigger: {
    label: 'When something happens',
    blank: { kind: 'trigger', point: 'strike-resolved', case: 'critical', steps: [] },
  },
  modifier: { label: 'Add a modifier', blank: { kind: 'modifier', modifier: { stat: 'attack', amount: '1' } } },
  defense: { label: 'Give a defense', blank: { kind: 'defense', defenses: {} } },
  number: { label: 'Replace a number', blank: { kind: 'number', point: 'death-threshold', formula: '-10' } },
  stage: {
    label: 'Adjust a number',
    blank: { kind: 'stage', point: 'damage-incoming', case: 'damage', formula: 'damage' },
  },
  instead: { label: 'Replace an outcome', blank: { kind: 'instead', point: 'massive-failure', steps: [] } },
  flag: { label: 'Allow or forbid', blank: { kind: 'flag', flag: flagIds[0] } },
  counter: { label: 'Keep a counter', blank: { kind: 'counter', name: 'Points', start: 0 } },
  pool: { label: 'Keep a pool', blank: { kind: 'pool', name: 'Reserve', size: 'level', refill: { point: 'rested' } } },
  action: { label: 'Offer an action', blank: { kind: 'action', label: 'New action', steps: [] } },
  power: {
    label: 'Give a power',
    blank: { kind: 'power', power: { key: 'own-power', name: 'New power', outcomes: [] } },
  },
  value: { label: 'Name a formula', blank: { kind: 'value', name: 'Grit', formula: 'level + con' }, rare: true },
  table: { label: 'Share a table', blank: { kind: 'table', name: 'Mishaps', table: blankTable() }, rare: true },
  switch: { label: 'Add a switch', blank: { kind: 'switch', name: 'Called shot', on: 'attack' }, rare: true },
  reduction: { label: 'Add to damage reduction', blank: { kind: 'reduction', amount: '1' }, rare: true },
  feat: { label: 'Add a feat', blank: { kind: 'feat', name: 'New feat', parts: [] }, rare: 'rule' },
  award: {
    label: 'Offer a story award',
    blank: { kind: 'award', name: 'Good play', amount: '50 * level' },
    rare: 'rule',
  },
};

/** A power's uses are counted by its key, so each new one has its own. */
export const freshPart = (blank: Part): Part =>
  blank.kind === 'power'
    ? { ...blank, power: { ...blank.power, key: `own-${crypto.randomUUID().slice(0, 8)}` } }
    : blank;
