import { createDraft, finishDraft } from 'immer';
import { Table } from '../engine/table';
import { rulesetFor } from '../house-rules/registry';
import type { Creature } from '../model/creature';
import type { LogLine } from '../model/log';
import type { State } from '../model/state';
import { figure, sentenceCase } from '../model/words';
import { figureKeys, figures, type FigureKey } from '../rules/resolution/figures';
import { pointsText } from '../rules/character/experience/progress';
import type { Stats } from '../rules/creature/statistics/stats';
import { attackBonus } from '../rules/resolution/attacks/blows';
import { fullAttacks } from '../rules/resolution/attacks/routines';
import { creatureNumbers, creatureView, type CreatureNumbers } from '../views/creature-view';
import { perform } from './commands';
import { snapshot } from './play';
import { prospects } from './prospects';

export interface Preview {
  lines: LogLine[];
  /** Whose numbers would move, and how. */
  creatures: { id: string; name: string; changes: { label: string; before: string; after: string }[] }[];
}

interface Compared extends CreatureNumbers, Pick<Creature, 'life' | 'negativeLevels'> {
  fullAttacks: { bonus: number }[][];
}

/** Less than a whole view, since a change of rules needs it for every creature in the campaign. */
const compared = (stats: Stats): Compared => ({
  ...creatureNumbers(stats),
  life: stats.creature.life,
  negativeLevels: stats.creature.negativeLevels,
  fullAttacks: fullAttacks(stats).map((routine) => routine.map((blow) => ({ bonus: attackBonus(stats, blow).total }))),
});

/** `fate` is what the death threshold meant before the change, which labels it on both sides. */
function facts(view: Compared, fate = view.fate): [label: string, value: string][] {
  const shown = (value: number | null) => (value === null ? '—' : figure(value));
  const figureFact = (key: FigureKey): [string, string] =>
    key === 'deadAt'
      ? [`${sentenceCase(fate)} at`, `${fate === view.fate ? '' : `${view.fate} at `}${shown(view.figures[key])}`]
      : [figures[key].label, shown(view.figures[key])];
  return [
    ['State', view.life === 'up' ? 'in action' : view.life],
    ['Level', shown(view.level)],
    ['Experience', pointsText(view.progress)],
    ['Hit points', shown(view.hp)],
    ['Negative levels', shown(view.negativeLevels.length)],
    ...figureKeys.map(figureFact),
    ['Marks', view.badges.join(', ') || 'none'],
    ['Attacks', view.fullAttacks.map((routine) => routine.map(({ bonus }) => shown(bonus)).join('/')).join(', ')],
  ];
}

const VITAL_FACTS = ['State', 'Level', 'Experience', 'Hit points', 'Negative levels', 'Marks'];

const differences = (was: [label: string, value: string][], is: Map<string, string>) =>
  was.flatMap(([label, before]) => {
    const after = is.get(label) ?? '—';
    return after === before ? [] : { label, before, after };
  });

/** How one creature's numbers differ between two states. */
export function changesTo(id: string, before: State, after: State): Preview['creatures'][number]['changes'] {
  const [was = [], is] = [before, after].map((state) => {
    const [rules, creature] = [rulesetFor(state), state.creatures[id]];
    return creature && facts(compared(rules.derive(creature, rules)));
  });
  // A helpless body has no Dexterity, which would bury the news under every number that follows from it.
  const fell = [before, after].some(({ creatures }) => !['up', 'disabled'].includes(creatures[id]?.life ?? ''));
  return differences(was, new Map(is)).filter(({ label }) => !fell || VITAL_FACTS.includes(label));
}

/** What a command would do if every die came up highest and every choice took its default. Nothing is kept. */
export function preview(state: State, command: { type: string }): Preview {
  const draft = createDraft(state) as State;
  const before = rulesetFor(state);
  const table = new Table(draft, before, { dice: { die: (sides) => sides, save: () => [] }, record: true, snapshot });
  perform(table, command);
  table.settle();
  const after = finishDraft(draft) as State;
  const creatures = Object.values(state.creatures).flatMap((creature) => {
    const changed = after.creatures[creature.id];
    if (!changed || (creature.life === 'dead' && changed.life === 'dead')) return [];
    if (changed === creature && table.rules === before) return [];
    const ahead = (at: State) =>
      table.rules !== before && state.party.includes(creature.id) ? prospects(at, creature.id) : [];
    // Someone who comes back is compared with how they stood in life, not with a helpless body.
    const was = creatureView(creature.life === 'dead' ? { ...creature, life: 'up' } : creature, before);
    const now = new Map([...facts(compared(table.rules.derive(changed, table.rules)), was.fate), ...ahead(after)]);
    const changes = differences([...facts({ ...was, life: creature.life }), ...ahead(state)], now);
    return changes.length > 0 ? { id: creature.id, name: creature.name, changes } : [];
  });
  return { lines: table.lines, creatures };
}
