// A cleric's domains on a sheet of totals, which lists their granted powers among its features.
import { uniq } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { Ruleset } from '../../../engine/ruleset';
import { initialsOf } from '../../../model/alignment';
import type { CharacterClass, Domain, SpellEntry } from '../../../model/content';
import { featureFrom } from '../../../model/feature-text';
import type { Spellcasting } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import { contentFor } from '../../../rules/creature/content';
import { featuresAt } from '../../../rules/creature/statistics/granted';
import type { Content } from '../../../rules/points/building';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import type { Chance } from '../../npcs/chance';
import { withChanges } from '../following';

/** The domains that an alignment allows: those `asked` for, then one that only such an alignment can have, then any. */
export function domainsFor(
  content: Content,
  alignment: string,
  chance: Chance,
  asked: readonly string[] = [],
): string[] {
  const initials = initialsOf(alignment) ?? 'N';
  const isOpen = ({ forbidden, prerequisites: { alignments, ...others } = {} }: Domain) =>
    !forbidden && Object.keys(others).length === 0 && (!alignments?.length || alignments.includes(initials));
  const open = chance.shuffled(content.domains.all.filter(isOpen));
  const own = open.filter(({ prerequisites }) => prerequisites).slice(0, 1);
  return uniq([...asked, ...[...own, ...open].map(({ name }) => name)]);
}

const markOf = ({ name }: Domain) => featureFrom(`${name.toLowerCase()} domain`);

export const domainsIn = ({ features }: Sheet, rules: Ruleset): Domain[] =>
  contentFor(rules, null).domains.all.filter((domain) => features.some(({ id }) => id === markOf(domain).id));

/** As many domains as the class gives, with those that it has already. */
export function withDomains(
  sheet: Sheet,
  { name, domains = 0 }: CharacterClass,
  asked: readonly string[],
  chance: Chance,
  rules: Ruleset,
): Sheet {
  const held = domains > 0 ? domainsIn(sheet, rules) : [];
  if (held.length >= domains) return sheet;
  const content = contentFor(rules, null);
  const added = domainsFor(content, sheet.alignment, chance, asked)
    .map((each) => content.domains.get(each) ?? refuse(`This campaign has no domain “${each}”.`))
    .filter((domain) => !held.includes(domain))
    .slice(0, domains - held.length);
  const level = sheet.classes.find((each) => each.name === name)?.level ?? 1;
  const features = added.flatMap((domain) => {
    const given = domain.traits.flatMap((trait) =>
      (trait.from ?? 1) <= level ? featuresAt(trait, level, sheet.abilities) : [],
    );
    return given.some(({ id }) => id === markOf(domain).id) ? given : [markOf(domain), ...given];
  });
  const weapon = sheet.attacks.find(({ natural, touch, weapon }) => !natural && !touch && weapon.kind)?.weapon.kind;
  const feats = weapon ? added.flatMap(({ bonusFeats = [] }) => bonusFeats.map((feat) => `${feat} (${weapon})`)) : [];
  return withChanges(
    sheet,
    { features: [...sheet.features, ...features], feats: uniq([...sheet.feats, ...feats]) },
    rules,
  );
}

export const spellsInForce = (rules: Ruleset): SpellEntry[] =>
  [...contentFor(rules, null).spells.all, ...catalogueOf({ rules, creature: null }).bookEntries()].filter(
    ({ forbidden }) => !forbidden,
  );

/** A spell in the domain slot of each level that has none, from each domain in turn. */
export function withDomainSpells(
  held: Spellcasting['spells'],
  domains: readonly Domain[],
  slots: readonly number[],
  rules: Ruleset,
): Spellcasting['spells'] {
  if (domains.length === 0) return held;
  const all = spellsInForce(rules);
  const added = slots.flatMap((count, level) => {
    if (level === 0 || count === 0 || held.some((spell) => spell.level === level)) return [];
    const granted = domains.flatMap(({ name }) => all.find(({ levels }) => levels[name] === level) ?? []);
    const spell = granted[level % granted.length];
    return spell ? { name: spell.name, level, prepared: 1, domain: true } : [];
  });
  return [...held, ...added];
}
