import { abilities, statNames } from '#shared/model/vocabulary';

export const abilityOptions: Record<string, string> = {
  '': '—',
  ...Object.fromEntries(abilities.map((ability) => [ability, statNames[ability]])),
};

/** What is already chosen stays on the list, even if the campaign no longer has it. */
export function entryOptions(entries: { name: string; forbidden?: string }[], chosen: string): Record<string, string> {
  const options = entries.map(({ name, forbidden }) => [name, forbidden ? `${name} (needs leave)` : name || '—']);
  return Object.fromEntries(
    entries.some(({ name }) => name === chosen) ? options : [[chosen, chosen || '—'], ...options],
  );
}
