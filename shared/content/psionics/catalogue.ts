// The book's powers, and those pasted from the DM's books.
import { keyOf } from '../spells/notation';
import type { Ruleset } from '../../engine/ruleset';
import type { PastedPower } from '../../model/content';
import type { PowerCatalogue } from '../../rules/points/powers';
import { psionicPower, psionicPowers } from './powers';
import type { PsionicDefinition } from './definition';

const listing = ({ name, levels, own: { summary, discipline } }: PsionicDefinition) => ({
  name,
  summary,
  discipline,
  levels,
});

const pastedIn = (rules: Ruleset): PastedPower[] => rules.content?.books?.powers ?? [];

export const pastedPower = (rules: Ruleset, key: string): PastedPower | undefined =>
  pastedIn(rules).find(({ power }) => power.key === key);

export const catalogueFor = (rules: Ruleset): PowerCatalogue => ({
  all: () => [
    ...psionicPowers.map(listing),
    ...pastedIn(rules).map(({ name, summary, discipline, levels }) => ({ name, summary, discipline, levels })),
  ],
  find(name) {
    const definition = psionicPower(keyOf(name));
    return definition ? { ...listing(definition), power: definition.power } : pastedPower(rules, keyOf(name));
  },
});
