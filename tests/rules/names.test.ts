import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { expect, test } from 'vitest';
import { armors, weapons } from '#shared/content/items/arms';
import { bookItems } from '#shared/content/items/catalogue';
import { monsters } from '#shared/content/monsters';
import { allSpells } from '#shared/content/spells';
import { rulesetFor } from '#shared/house-rules/registry';
import { contentFor } from '#shared/rules/creature/content';

const folder = join(import.meta.dirname, '../../shared/rules');

/** Names of entries that are also the rulebook's ordinary words. */
const ordinary = [
  ...['agile', 'aid', 'command', 'confusion', 'destruction', 'dodge', 'energy drain', 'harm', 'heal', 'magic weapon'],
  ...['fly', 'jump', 'knock', 'mending', 'light', 'mount', 'poison', 'identify', 'mislead', 'screen'],
  // The rules of coming back speak of these in their advice.
  ...['raise dead', 'resurrection', 'true resurrection'],
  ...['endurance', 'resistance', 'restoration', 'run', 'shield', 'slow', 'spell resistance'],
  // A kind of armor, of missile weapon and of bonus, a state of the body, and what the rule of energy drain makes of its victim.
  ...['buckler', 'sling', 'haste', 'gaseous form', 'wight', 'ghost'],
];

test('no code in the book’s rules names a feat, class, item, spell or monster', () => {
  const { feats, classes } = contentFor(rulesetFor({}), null);
  const names = [
    feats.all,
    classes.all,
    weapons,
    armors,
    bookItems().flatMap(({ item }) => (item.kind === 'worn' && item.aura && !item.cursed ? item : [])),
    allSpells(),
    monsters,
  ]
    .flatMap((entries) => entries.map(({ name }) => name.toLowerCase()))
    .filter((name) => !ordinary.includes(name));
  const pattern = new RegExp(
    `\\b(${names.map((name) => escapeRegExp(name).replaceAll(' ', '[ -]')).join('|')})\\b`,
    'gi',
  );
  const found = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => {
      const code = readFileSync(join(folder, file), 'utf8').replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
      return [...new Set(code.match(pattern))].map((name) => `${file}: ${name}`);
    });
  expect(found).toEqual([]);
});
