import { flagIds } from '#shared/model/flags';
import type { Part, PartOf } from '#shared/model/part';
import type { UsageKind, UsageWords } from '#shared/features/usages';
import { patched } from '../../ui/patched';
import { blankTable } from './step-kinds';
import { firstSubject, type Vocabulary } from './vocabulary';

/** Each kind of part, as it starts out. The `rare` ones are in a menu, and some are only for a house `rule`. `about` is more words that find it. */
export const partKinds: {
  [Kind in Part['kind']]: { label: string; blank: PartOf<Kind>; about?: string; rare?: true | 'rule' };
} = {
  trigger: {
    label: 'When something happens',
    blank: { kind: 'trigger', point: 'strike-resolved', case: 'critical', steps: [] },
  },
  modifier: {
    label: 'Add a modifier',
    about: 'bonus penalty attack damage AC armor class saves initiative speed skills hp ability scores',
    blank: { kind: 'modifier', modifier: { stat: 'attack', amount: '1' } },
  },
  defense: {
    label: 'Give a defense',
    about: 'DR damage reduction resistance immunity immune SR fast healing',
    blank: { kind: 'defense', defenses: {} },
  },
  number: { label: 'Replace a number', blank: { kind: 'number', point: 'death-threshold', formula: '-10' } },
  stage: {
    label: 'Adjust a number',
    blank: { kind: 'stage', point: 'damage-incoming', case: 'damage', formula: 'damage' },
  },
  instead: { label: 'Replace an outcome', blank: { kind: 'instead', point: 'massive-failure', steps: [] } },
  flag: { label: 'Allow or forbid', blank: { kind: 'flag', flag: flagIds[0] } },
  counter: {
    label: 'Keep a counter',
    about: 'hero luck fate points sanity honor reputation taint',
    blank: { kind: 'counter', name: 'Points', start: 0 },
  },
  pool: {
    label: 'Keep a pool',
    about: 'mana stamina points uses a day',
    blank: { kind: 'pool', name: 'Reserve', size: 'level', refill: { point: 'rested' } },
  },
  action: {
    label: 'Offer an action',
    about: 'new maneuver second wind',
    blank: { kind: 'action', label: 'New action', steps: [] },
  },
  power: {
    label: 'Give a power',
    blank: { kind: 'power', power: { key: 'own-power', name: 'New power', outcomes: [] } },
  },
  value: { label: 'Name a formula', blank: { kind: 'value', name: 'Grit', formula: 'level + con' }, rare: true },
  table: { label: 'Share a table', blank: { kind: 'table', name: 'Mishaps', table: blankTable() }, rare: true },
  switch: {
    label: 'Add a switch',
    about: 'called shot stance',
    blank: { kind: 'switch', name: 'Called shot', on: 'attack' },
    rare: true,
  },
  reduction: { label: 'Add to damage reduction', blank: { kind: 'reduction', amount: '1' }, rare: true },
  feat: { label: 'Add a feat', blank: { kind: 'feat', name: 'New feat', parts: [] }, rare: 'rule' },
  award: {
    label: 'Offer a story award',
    blank: { kind: 'award', name: 'Good play', amount: '50 * level' },
    rare: 'rule',
  },
};

/** A part that starts out at this number, event or outcome. */
export function partAt(kind: UsageKind, usage: UsageWords, vocabulary: Vocabulary): Part {
  const answer = { formula: usage.start, subject: firstSubject(usage, vocabulary) };
  const fields = { point: usage.point, case: usage.case, ...('formula' in partKinds[kind].blank && answer) };
  return patched<Part>(partKinds[kind].blank, fields);
}

/** A power's uses are counted by its key, so each new one has its own. */
export const freshPart = (blank: Part): Part =>
  blank.kind === 'power'
    ? { ...blank, power: { ...blank.power, key: `own-${crypto.randomUUID().slice(0, 8)}` } }
    : blank;
