import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { everyCreature } from '../../model/every-creature';
import { pictureId } from '../../model/picture-id';
import type { State } from '../../model/state';
import { id, name, pictureUrl } from '../../model/zod';

/** Returns the picture's id. One that the campaign already has keeps its name, and is not written again. */
export function keepPicture(table: Table, name: string, url: string): string {
  const id = pictureId(url);
  const { pictures } = table.state;
  if (!pictures[id]) {
    pictures[id] = { name, size: url.length };
    table.put('picture', id, { url });
  }
  return id;
}

const listed = ({ pictures }: State, id: string) => pictures[id] ?? refuse('That picture is no longer here.');

export const pictureCommands = {
  'picture.save': command(
    { url: pictureUrl, name: name.default('Picture'), portraitOf: id.optional() },
    (table, { url, name, portraitOf }) => {
      const id = keepPicture(table, name, url);
      if (!portraitOf) return `Add the picture “${listed(table.state, id).name}”`;
      const creature = table.creature(portraitOf);
      creature.portrait = id;
      return `Give ${creature.name} a portrait`;
    },
  ),
  /** Like any move of the curtain it is no step, so undo reaches the mistake behind it. */
  'picture.show': command({ url: pictureUrl, name: name.default('Picture') }, (table, { url, name }) => {
    table.undoable = false;
    table.state.curtain = { kind: 'picture', picture: keepPicture(table, name, url) };
    return 'Show the players a picture';
  }),
  'picture.rename': command({ id, name }, ({ state }, { id, name }) => {
    listed(state, id).name = name;
    return `Rename a picture to “${name}”`;
  }),
  /** If the players are looking at it, their screen goes blank: the fight behind it stays hidden. */
  'picture.delete': command({ id }, (table, { id }) => {
    const { state } = table;
    const { name } = listed(state, id);
    delete state.pictures[id];
    table.put('picture', id, null);
    for (const { creature } of everyCreature(state)) if (creature.portrait === id) creature.portrait = null;
    return `Delete the picture “${name}”`;
  }),
};
