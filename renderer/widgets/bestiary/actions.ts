import { omit } from 'es-toolkit';
import type { CreatureView } from '#shared/views/creature-view';
import { foesText } from '#shared/model/challenge';
import type { OwnMonster } from '#shared/model/monster';
import { client, type Command } from '../../client/client.svelte';
import { saveFile } from '../../client/files.svelte';
import { navigation } from '../../client/navigation.svelte';
import { toast } from '../../ui/toasts.svelte';
import { pictureUrl } from '../pictures/pictures';
import { arrivalOf, library, type LibraryEntry, type LibraryMonster, type Printed } from './library.svelte';

type Filed = Extract<Command, { type: 'monster.save' }>['monsters'][number];

/** `also` is done in the same step. */
export async function saveMonsters(monsters: Filed[], also: Command | false = false): Promise<boolean> {
  const saved = await client.runTogether([{ type: 'monster.save', monsters }, also]);
  await library.load();
  return saved;
}

/** One of the DM's own with the text that it was read from, which the library leaves out. */
export async function recordOf({ id, own }: LibraryEntry): Promise<OwnMonster | null> {
  const result = own && (await client.attempt('document', { kind: 'monster', id }));
  return result && result.ok ? (result.value as OwnMonster | null) : null;
}

/** Saves a monster with some changes, and shows it. A built-in one is always copied. */
export async function saveChanged(monster: LibraryMonster, changes: Partial<Filed>, copy = false): Promise<boolean> {
  const id = copy || !monster.own ? crypto.randomUUID() : monster.id;
  const saved = await saveMonsters([{ ...monster, ...(await recordOf(monster)), ...changes, id }]);
  if (saved) navigation.subject = id;
  return saved;
}

export const joining = (monster: Printed, count: number): Command => ({
  type: 'fight.add',
  ...arrivalOf(monster),
  count,
});

export async function addToFight(monster: Printed, count: number): Promise<boolean> {
  const added = await client.run(joining(monster, count));
  if (added) toast(`Added ${foesText([{ name: monster.name, count }])} to the fight.`);
  return added;
}

export async function addToRoster(monster: Printed) {
  if (await client.run({ type: 'party.add', ...arrivalOf(monster), role: 'npc' }))
    toast(`${monster.name} is on the Party screen, as a named NPC.`);
}

/** Its totals, spells and gear, and none of its wounds or effects. */
export async function fileInBestiary({ name, sheet, build, defenses, gear, portrait }: CreatureView) {
  const url = portrait && (await pictureUrl(portrait));
  const possessions = gear?.map((item) => omit(item, ['spent']));
  const id = crypto.randomUUID();
  const filed = {
    id,
    name,
    sheet: { ...sheet, ...(build?.templates?.length && { defenses }), possessions },
    portrait: url ? { id: '', url } : null,
  };
  if (await saveMonsters([filed]))
    toast(`${name} is in the bestiary.`, { action: { label: 'Show', run: () => navigation.go('Bestiary', id) } });
}

export async function exportMonsters(fileName: string, ids?: string[]) {
  const result = await client.attempt('exportBestiary', { name: fileName, ids });
  if (result.ok) await saveFile(result.value.name, result.value.text);
}
