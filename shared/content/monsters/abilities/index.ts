import { groupBy, once } from 'es-toolkit';
import { featureId } from '../../../model/feature-text';
import { dragonAbilities } from '../dragons/abilities';
import { naturalAbilities } from '../natural/abilities';
import { planarAbilities } from '../planar/abilities';
import { templateAbilities } from '../templated/abilities';
import { unnaturalAbilities } from '../unnatural/abilities';
import type { AbilityEntry } from './ability';
import * as afflicting from './afflicting';
import * as bruteForce from './brute-force';
import { createSpawn, summon } from './calling';
import * as celestial from './celestial';
import * as defenses from './defenses';
import * as grappling from './grappling';
import * as senses from './senses';
import { alternateForm, changeShape } from './shapes';
import { distraction } from './subtypes';

/** Every special attack and quality of the built-in monsters. */
export const monsterAbilities: AbilityEntry[] = [
  ...[afflicting, bruteForce, celestial, defenses, grappling, senses].flatMap((file): AbilityEntry[] =>
    Object.values(file),
  ),
  ...[alternateForm, changeShape, createSpawn, distraction, summon],
  ...dragonAbilities,
  ...naturalAbilities,
  ...planarAbilities,
  ...templateAbilities,
  ...unnaturalAbilities,
];

const byId = once(
  () =>
    new Map([
      ...monsterAbilities.flatMap((each) =>
        each.about.of ? [] : each.about.aliases.map((alias) => [featureId(alias), each] as const),
      ),
      ...monsterAbilities.map((each) => [each.about.id, each] as const),
    ]),
);

export const abilityWithId = (id = ''): AbilityEntry | undefined => byId().get(id);

const byName = once(() => {
  const pairs = monsterAbilities.flatMap((each) =>
    [each.about.name, ...each.about.aliases].map((name) => ({ key: featureId(name), each })),
  );
  return new Map(Object.entries(groupBy(pairs, ({ key }) => key)));
});

/** The abilities that a stat block may mean by a name. First comes that of a monster whose name is in `holder`, and then the shared one. */
export function abilitiesNamed(name: string, holder = ''): AbilityEntry[] {
  const fit = ({ about: { of } }: AbilityEntry) => (!of ? 1 : featureId(holder).includes(featureId(of)) ? 0 : 2);
  return (byName().get(featureId(name)) ?? []).map(({ each }) => each).sort((one, other) => fit(one) - fit(other));
}
