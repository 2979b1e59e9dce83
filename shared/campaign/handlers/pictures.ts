import { groupBy, uniq } from 'es-toolkit';
import type { DocumentValue } from '../../model/documents';
import { everyCreature } from '../../model/every-creature';
import { reader } from '../handler';

export const pictureHandlers = {
  /** The open campaign's pictures by name, each with whoever has it as a portrait. No picture itself is read. */
  pictures: reader({}, async ({ host, current }) => {
    const { state } = current.session;
    const prepared = (await host.store.documents(current.id, 'encounter')).flatMap(({ value }) => {
      const { name, groups } = value as DocumentValue<'encounter'>;
      return groups.map((group) => ({ name: `${group.name} in “${name}”`, portrait: group.portrait }));
    });
    const users = groupBy(
      [...everyCreature(state).map(({ creature }) => creature), ...prepared],
      ({ portrait }) => portrait ?? '',
    );
    return Object.entries(state.pictures)
      .map(([id, { name }]) => ({ id, name, portraitOf: uniq((users[id] ?? []).map((user) => user.name)) }))
      .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  }),
};
