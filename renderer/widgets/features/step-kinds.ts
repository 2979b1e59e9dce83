import type { Step, StepOf } from '#shared/model/step';
import { outcomeKinds, outcomeLabel, titled } from '../powers/outcome-kinds';
import type { StepScope } from './vocabulary';

type Kind = Exclude<Step['kind'], 'outcome'>;

export const blankTable = () => ({ die: 6, rows: [{ from: 1, to: 6, title: 'Nothing' }] });
const branches = { success: [], failure: [] };

/** Each kind of step, as it starts out. */
const kinds: { [Each in Kind]: [label: string, blank: Omit<StepOf<Each>, 'kind'>] } = {
  save: ['Ask a save', { save: 'fort', dc: '15', ...branches }],
  check: ['Ask a check', { skill: 'Concentration', dc: '15', ...branches }],
  if: ['Only if', { condition: 'is_pc', ...branches }],
  table: ['Roll on a table', { table: blankTable() }],
  counter: ['Change a counter', { counter: '', amount: '1' }],
  remember: ['Remember or ask a number', { name: 'Result', amount: '1d6' }],
  later: ['Wait, and then', { rounds: '1', steps: [] }],
  hp: ['Set hit points', { amount: '0' }],
  life: ['Disable, fell or kill', { state: 'dying' }],
  stabilize: ['Become stable', {}],
  lose: ['Lower an ability for good', { ability: 'con', amount: '1' }],
  'lose-level': ['Take levels', { amount: '1' }],
  undo: ['Take something back', { what: 'negative-levels' }],
  xp: ['Give or take XP', { amount: '100' }],
  coins: ['Give or take gold', { amount: '100' }],
  item: ['Give an item', { name: 'Torch', amount: '1' }],
  adjustment: ['Change the level adjustment', { amount: '-1' }],
  weapon: ['Drop or break the weapon', {}],
  initiative: ['Change its initiative', { amount: '-5' }],
  'reroll-initiative': ['Roll initiative again', {}],
  provoke: ['Provoke attacks of opportunity', {}],
  object: ['Stop unless you allow it', { text: '' }],
};

export const stepLabel = (step: Step): string =>
  step.kind === 'outcome' ? outcomeLabel(step.outcome) : kinds[step.kind][0];

/** In three groups: those that decide what follows, those that a power has too, and the rest. */
export function blankSteps({ title, counters }: StepScope): Step[][] {
  const counter = Object.keys(counters).at(-1) ?? '';
  const own = Object.entries(kinds).map(
    ([kind, [, blank]]) => ({ kind, ...blank, ...(kind === 'counter' && { counter }) }) as Step,
  );
  const first = own.findIndex(({ kind }) => kind === 'hp');
  return [
    own.slice(0, first),
    outcomeKinds.map(({ blank }) => ({ kind: 'outcome', outcome: titled(blank, title) })),
    own.slice(first),
  ];
}
