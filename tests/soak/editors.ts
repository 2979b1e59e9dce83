import { encountersOf } from '../e2e/pages/encounters';
import { houseRulesPage } from '../e2e/pages/house-rules';
import { journalOf } from '../e2e/pages/journal';

export const typed = (count) => `Typed ${count}`;

/** Where text is kept before it is a step. `make` is the command that gives each its first, and `open` finds its field. */
export const editors = {
  note: {
    make: { type: 'note.save', id: 'typed', title: 'Soak', text: typed(0) },
    async open(page) {
      const journal = journalOf(page);
      await journal.open();
      await journal.pick('Soak');
      await journal.note.getByRole('radio', { name: 'Write' }).click();
      return journal.field;
    },
  },
  encounter: {
    make: { type: 'encounter.save', id: 'typed', name: 'Soak', notes: typed(0) },
    async open(page) {
      const encounters = encountersOf(page);
      await encounters.open();
      await encounters.list.getByRole('button', { name: 'Soak' }).click();
      return encounters.editor.getByLabel('Notes');
    },
  },
  rule: {
    make: { type: 'rules.set', rules: { 'own-typed': { on: false, own: { title: typed(0), parts: [] } } } },
    async open(page) {
      const rules = houseRulesPage(page);
      await rules.open();
      await rules.select(/^Typed/);
      return page.getByLabel('Rule’s name');
    },
  },
};
