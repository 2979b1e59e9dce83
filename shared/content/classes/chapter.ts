import { countBy, partition, sumBy, uniqBy } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { byTheBook, stage } from '../../engine/points';
import type { Feature } from '../../model/feature';
import { featureFrom, featureName } from '../../model/feature-text';
import { contentInForce, listsInForce, sheetDerived, type Step } from '../../rules/points/building';
import { classes } from './classes';
import { auraOfCourage } from './features/paladin';
import { prestigeClasses } from './prestige';
import { domains } from './domains';
import { addSneakAttacks, rogueTimers } from './features/rogue';
import { lapses } from '../../rules/character/building/lapses';
import { weapons } from '../items/arms';
import { spellListings } from '../spells/listings';

/** A built sheet shows what several classes' features come to: one sneak attack, and improved uncanny dodge for two. */
function combined(features: readonly Feature[]): Feature[] {
  const [sneaks, all] = partition(features, ({ id }) => id === 'sneak-attack');
  const params = sneaks.map((each) => each.params ?? {});
  const level = sumBy(params, (each) => each.level ?? 0);
  for (const { dice } of addSneakAttacks(params))
    all.push({ id: 'sneak-attack', name: `sneak attack +${dice}`, params: { dice, level } });
  if (all.filter(({ id }) => id === 'uncanny-dodge').length > 1) all.push(featureFrom('improved uncanny dodge'));
  return uniqBy(all, featureName);
}

/** Each naming of a foe, as a new favored enemy or as the one to improve, is worth +2. */
function favoredEnemies(steps: readonly Step[]): Feature[] {
  const named = steps.flatMap(({ record, characterClass }) =>
    characterClass.choices.flatMap(({ name, favoredEnemy }) => (favoredEnemy && record.choices[name]) || []),
  );
  return Object.entries(countBy(named, (foe) => foe.toLowerCase())).map(([foe, times]) =>
    featureFrom(`favored enemy (${foe}) +${2 * times}`),
  );
}

export const characterClasses: Chapter = {
  timers: rogueTimers,
  changes: [
    ...[lapses, auraOfCourage].flatMap(({ changes = [] }) => changes),
    byTheBook(listsInForce, ({ content }) => ({
      spells: () => [...spellListings(), ...content.spells.all],
      weapons: () => [...weapons, ...content.items.all.filter(({ weapon }) => weapon)],
    })),
    stage(contentInForce, 'add', ({ content }) => {
      content.classes.add([...classes, ...prestigeClasses]);
      content.domains.add(domains);
    }),
    stage(sheetDerived.finish, 'add', ({ sheet, steps }) => {
      sheet.features = [...combined(sheet.features), ...favoredEnemies(steps)];
    }),
  ],
};
