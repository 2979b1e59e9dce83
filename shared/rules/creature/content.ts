import { omit } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Entry, OwnContent } from '../../model/content';
import type { Creature } from '../../model/creature';
import { contentKinds } from '../../model/vocabulary';
import { contentInForce, type Content } from '../points/building';
import { catalogueInForce } from '../points/powers';

/** Entries by name, in any case. Entries are shared between campaigns, so one is replaced and never altered. */
export class EntryIndex<Item extends { name: string }> {
  private readonly byName = new Map<string, Item>();

  get(name: string): Item | undefined {
    return this.byName.get(name.toLowerCase());
  }

  add(items: readonly Item[]): void {
    for (const item of items) this.byName.set(item.name.toLowerCase(), item);
  }

  /** Does nothing if there is no such entry. */
  change(name: string, changes: Partial<Item> | ((item: Item) => Partial<Item>)): void {
    const item = this.get(name);
    if (item) this.add([{ ...item, ...(typeof changes === 'function' ? changes(item) : changes) }]);
  }

  get all(): Item[] {
    return [...this.byName.values()];
  }
}

/** Puts each spell that a class names on the list of that class. A name that nothing has becomes a spell that is only counted. */
function addOwnLists(rules: Ruleset, { classes, spells }: Content): void {
  const listing = classes.all.filter(({ ownList }) => ownList);
  if (listing.length === 0) return;
  const plain = rules.withContent(NOTHING);
  const book = plain.decide(catalogueInForce, { rules: plain, creature: null });
  for (const { name: className, ownList = [] } of listing) {
    for (const { name, levels } of book.bookEntries()) {
      const spell = Object.hasOwn(levels, className) && (spells.get(name) ?? book.entryNamed(name));
      if (spell && !spell.own) spells.add([{ ...spell, levels: omit(spell.levels, [className]) }]);
    }
    for (const [level, names] of ownList.entries())
      for (const name of names) {
        const found = spells.get(name) ?? book.entryNamed(name) ?? { name, school: 'universal', levels: {} };
        const spell = spells.get(found.name) ?? found;
        spells.add([{ ...spell, levels: { ...spell.levels, [className]: level } }]);
      }
  }
}

function gather(rules: Ruleset, own: OwnContent, creature: Creature | null): Content {
  const indexes = contentKinds.map((kind) => [kind, new EntryIndex<Entry>()] as const);
  const content = Object.fromEntries(indexes) as Content;
  const seen = new Set<Entry>();
  rules.pipe(contentInForce, { creature, content }, (rule) => {
    for (const [, index] of indexes) {
      if (rule) index.add(index.all.filter((entry) => !seen.has(entry)).map((entry) => ({ ...entry, rule })));
      for (const entry of index.all) seen.add(entry);
    }
  });
  const books: OwnContent = own.books ?? {};
  for (const [kind, index] of indexes) index.add(books[kind] ?? []);
  for (const [kind, index] of indexes) index.add((own[kind] ?? []).map((entry) => ({ ...entry, own: true })));
  addOwnLists(rules, content);
  return content;
}

const byRules = new WeakMap<Ruleset, Map<string | undefined, Content>>();

export function contentFor(rules: Ruleset, creature: Creature | null): Content {
  let byRole = byRules.get(rules);
  if (!byRole) byRules.set(rules, (byRole = new Map()));
  let content = byRole.get(creature?.role);
  if (!content) byRole.set(creature?.role, (content = gather(rules, rules.content ?? NOTHING, creature)));
  return content;
}

const NOTHING: OwnContent = {};

/** The same without the DM's own entries. */
export const builtInContent = (rules: Ruleset, creature: Creature | null): Content =>
  contentFor(rules.withContent(NOTHING), creature);
