import { groupBy, minBy, sortBy } from 'es-toolkit';
import type { PlayersView, PublicCreature } from '#shared/views/players-view';
import { isNumbered } from '../widgets/creature/numbered';

/** One member of the party, or all of the foes that share a name. */
export interface Row {
  key: string;
  name: string;
  members: PublicCreature[];
  /** The member whose turn comes soonest. The row stands at its place in the order. */
  first: PublicCreature;
  /** The turns until then: 0 is now and 1 next. Null if it will have none. */
  wait: number | null;
}

/** As many rows as fit at the size that can be read across a room. */
export const USUAL_ROWS = 10;
const LEAST_FOE_ROWS = 3;

function waitsOf({ creatures, turn }: Pick<PlayersView, 'creatures' | 'turn'>): Map<number, number> {
  if (!turn) return new Map();
  const start = Math.max(
    0,
    creatures.findIndex(({ id }) => id === turn.next),
  );
  const coming = [...creatures.slice(start), ...creatures.slice(0, start)].filter(
    ({ id, side, down, health }) => id !== turn.active && !(side === 'foe' ? down : health === 'Dead'),
  );
  const waits = new Map(coming.map(({ id }, index) => [id, index + 1]));
  return turn.active === null ? waits : waits.set(turn.active, 0);
}

const kindOf = ({ name }: PublicCreature) => (isNumbered(name) ? name.replace(/ \d+$/, '') : name);

/** The party always has its rows. Where the foes' do not fit, those who wait longest give theirs up and are counted. */
export function orderRows(view: Pick<PlayersView, 'creatures' | 'turn'>): { rows: Row[]; unlisted: number } {
  const waits = waitsOf(view);
  const waitOf = ({ id }: PublicCreature) => waits.get(id) ?? Infinity;
  const groups = groupBy(view.creatures, (each) => (each.side === 'foe' ? `foes ${kindOf(each)}` : `ally ${each.id}`));
  const all = Object.entries(groups).map(([key, members]): Row => {
    const first = minBy(members, waitOf) ?? (members[0] as PublicCreature);
    return {
      key,
      name: members.length > 1 ? kindOf(first) : first.name,
      members,
      first,
      wait: waits.get(first.id) ?? null,
    };
  });
  const foes = sortBy(
    all.filter(({ first }) => first.side === 'foe'),
    [({ first }) => waitOf(first)],
  );
  const left = new Set(foes.slice(Math.max(LEAST_FOE_ROWS, USUAL_ROWS - (all.length - foes.length))));
  return {
    rows: sortBy(
      all.filter((row) => !left.has(row)),
      [({ first }) => view.creatures.indexOf(first)],
    ),
    unlisted: [...left].flatMap(({ members }) => members).filter(({ down }) => !down).length,
  };
}
