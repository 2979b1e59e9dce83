// Plays a rule on a copy of one character, move by move. Each request plays every move again, so nothing is kept.
import { maxBy, pick, uniqBy } from 'es-toolkit';
import { diceFrom, seedGenerator } from '../../engine/dice';
import { refuse, Refusal } from '../../engine/refusal';
import { valuesOf } from '../../engine/settings';
import { Table } from '../../engine/table';
import { ruleChangesSchema, withChanges } from '../../house-rules/commands';
import { rulesetFor, rulesIn } from '../../house-rules/registry';
import { formulaName } from '../../formula/names';
import type { LogLine } from '../../model/log';
import type { Ask } from '../../model/questions';
import type { State } from '../../model/state';
import { roles } from '../../model/vocabulary';
import { count, id, z } from '../../model/zod';
import { answered } from '../answers';
import type { Command } from '../commands';
import { play } from '../play';
import { changesTo, type Preview } from '../preview';
import { newSession, type Attempted } from '../session';
import { happeningsFor, type Happening } from './happenings';

const moveSchema = z.object({
  happening: z.string().max(300),
  amount: count.max(1_000_000).default(0),
  /** By each question's key. Null leaves a die to the app. */
  replies: z.record(z.string(), z.union([z.number(), z.string(), z.null()])).default({}),
});
export type Move = z.infer<typeof moveSchema>;

export const rehearsalShape = {
  id,
  changes: ruleChangesSchema,
  creature: id,
  /** For the dice that are left to the app, which must not give away the campaign's next ones. */
  seed: z.int(),
  moves: z.array(moveSchema).max(100),
};

export interface MovePlayed {
  label: string;
  lines: LogLine[];
  changes: Preview['creatures'][number]['changes'];
  remarks: string[];
  refusal?: string;
}

const FOE = 'Sparring partner';
const foeSheet = {
  hp: 60,
  ac: 15,
  touch: 10,
  flatFooted: 15,
  bab: 5,
  attacks: [{ name: 'Sword', bonus: 8, damage: '1d8+3', types: ['slashing' as const] }],
};

const tableAt = (state: State) => new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });

interface Progress {
  state: State;
  lines: LogLine[];
  asks: Ask[];
}

/** Plays as far as a question that has no reply. Without `replies`, the app answers them all. */
function run(state: State, commands: Command[], replies?: Move['replies']): Progress {
  const lines: LogLine[] = [];
  for (const [index, command] of commands.entries()) {
    let next: Attempted | null = { command, answers: {}, mode: replies ? 'typed' : 'app', scope: `#${index}` };
    while (next) {
      const { session, generator, done, asking }: ReturnType<typeof play> = play(newSession(state), next);
      state = { ...session.state, generator };
      lines.push(...(done?.lines ?? []));
      if (!asking) break;
      const asks = asking.asks.filter(({ key }) => replies && !(key in replies));
      if (asks.length > 0) return { state, lines: [...lines, ...asking.lines], asks };
      next = answered(asking, replies ?? Object.fromEntries(asking.asks.map(({ key }) => [key, null])));
    }
  }
  return { state, lines, asks: [] };
}

/** Starts or ends the bout, in which the character goes first. */
function staged(state: State, creature: string, inFight: boolean | undefined): State {
  if (inFight === undefined || inFight === !!state.fight) return state;
  if (!inFight) return run(state, [{ type: 'fight.end' }]).state;
  const joined = run(state, [
    { type: 'fight.addParty', creatures: [creature] },
    { type: 'fight.add', name: FOE, sheet: foeSheet },
  ]).state;
  return run(joined, [
    { type: 'fight.initiative', creature, initiative: 20 },
    { type: 'fight.initiative', creature: foeIn(joined, creature), initiative: 10 },
    { type: 'fight.start' },
  ]).state;
}

const foeIn = ({ creatures }: State, hero: string) =>
  Object.values(creatures).find(({ id, name }) => id !== hero && name === FOE)?.id ?? '';

function actionsUsed(before: State, after: State, creature: string): string | undefined {
  const [was, is] = [before, after].map(({ fight }) => fight?.combatants[creature]?.spent);
  const used = [
    ...(is?.standard && !was?.standard ? ['the standard action'] : []),
    ...((is?.moves ?? 0) > (was?.moves ?? 0) ? ['a move action'] : []),
  ];
  return used.length > 0 ? `It took ${used.length > 1 ? 'the full round' : used[0]}.` : undefined;
}

function playMove(state: State, creature: string, happening: Happening, { amount, replies }: Move) {
  const label = `${state.creatures[creature]?.name} ${happening.label}`;
  try {
    const before = staged(state, creature, happening.inFight);
    const { state: after, lines, asks } = run(before, happening.commands(foeIn(before, creature), amount), replies);
    if (asks.length > 0) return { state, asks, played: { label, lines, changes: [], remarks: [] } };
    const remarks = [actionsUsed(before, after, creature), happening.remark?.(tableAt(after))].flatMap(
      (remark) => remark ?? [],
    );
    return { state: after, asks, played: { label, lines, changes: changesTo(creature, before, after), remarks } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { state, asks: [], played: { label, lines: [], changes: [], remarks: [], refusal: error.message } };
  }
}

export function rehearse(campaign: State, input: z.output<z.ZodObject<typeof rehearsalShape>>) {
  const { id, creature } = input;
  const hero = campaign.creatures[creature] ?? refuse('That creature is no longer here.');
  const choices = withChanges(campaign.rules, input.changes);
  const choice = { settings: {}, scope: [...roles], ...choices[id], on: true };
  const rule =
    rulesIn({ ...choices, [id]: choice }).find((each) => each.id === id) ?? refuse('There is no such house rule.');
  const alone: State = {
    ...campaign,
    generator: seedGenerator(input.seed),
    creatures: { [creature]: hero },
    party: [creature],
    fight: null,
    paused: {},
    areas: undefined,
  };
  let { state } = run(alone, [{ type: 'rules.set', rules: { ...input.changes, [id]: choice } }]);

  const settings = valuesOf(rule.settings, choice.settings);
  const switches = Object.fromEntries(
    (rule.parts?.(settings) ?? []).flatMap((part) =>
      part.kind === 'switch' && part.on === 'attack' ? [[formulaName(part.name), part.name]] : [],
    ),
  );
  const open = () => {
    const table = tableAt(state);
    return uniqBy(happeningsFor(table, table.creature(creature), { title: rule.title, switches }), ({ id }) => id);
  };

  const played: MovePlayed[] = [];
  let asks: Ask[] = [];
  for (const move of input.moves) {
    const happening = open().find(({ id }) => id === move.happening) ?? refuse('That cannot happen any more.');
    const result = playMove(state, creature, happening, move);
    ({ state, asks } = result);
    played.push(result.played);
    if (asks.length > 0) break;
  }

  const points = new Set(rule.changes(settings).map(({ point }) => point.id));
  const happenings = open();
  const fit = ({ group, shows }: Happening) =>
    group === 'This rule' ? points.size : [...points].filter((point) => shows?.test(point)).length;
  return {
    happenings: happenings.map((each) => pick(each, ['id', 'label', 'group', 'amount'])),
    suggested: (maxBy(happenings, fit) as Happening).id,
    /** The rule is not for creatures of this one's kind. */
    exempt: rule.scoped !== false && !choice.scope.includes(hero.role),
    played,
    asks,
  };
}
