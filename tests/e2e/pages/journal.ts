import type { Page } from '@playwright/test';
import { openScreen } from './campaigns';

export function journalOf(page: Page) {
  const note = page.getByRole('region', { name: 'Note', exact: true });
  return {
    note,
    field: note.getByRole('textbox', { name: 'Notes' }),
    text: note.getByRole('article'),
    recap: page.getByRole('region', { name: 'Recap' }),
    found: page.getByRole('region', { name: 'Found' }),
    open: () => openScreen(page, 'Journal'),
    pick: (title: string) =>
      page.getByRole('list', { name: 'Game nights' }).getByRole('button', { name: title }).click(),
    search: (words: string) => page.getByRole('searchbox').fill(words),
  };
}
