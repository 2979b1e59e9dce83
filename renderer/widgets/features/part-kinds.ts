import { flagIds } from '#shared/model/flags';
import type { Part, PartOf } from '#shared/model/part';

/** Each kind of part, as it starts out. */
export const partKinds: { [Kind in Part['kind']]: { label: string; blank: PartOf<Kind> } } = {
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
  flag: { label: 'Allow or forbid', blank: { kind: 'flag', flag: flagIds[0] } },
  counter: { label: 'Keep a counter', blank: { kind: 'counter', name: 'Points', start: 0 } },
  action: { label: 'Offer an action', blank: { kind: 'action', label: 'New action', steps: [] } },
  power: {
    label: 'Give a power',
    blank: { kind: 'power', power: { key: 'own-power', name: 'New power', outcomes: [] } },
  },
};

/** A power's uses are counted by its key, so each new one has its own. */
export const freshPart = (blank: Part): Part =>
  blank.kind === 'power'
    ? { ...blank, power: { ...blank.power, key: `own-${crypto.randomUUID().slice(0, 8)}` } }
    : blank;
