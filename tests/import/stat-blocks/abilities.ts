import { readdirSync } from 'node:fs';
import { monsterNamed } from '#shared/content/monsters';
import { entryOfFeature } from '#shared/content/monsters/holdings';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { readReference, referencePath } from '../../support/reference';
import { asCopied } from './pages';

/** Each entry of the SRD that has a stat block, as a browser copies it. */
export const everyEntry = () =>
  readdirSync(referencePath('srd/monsters'))
    .flatMap((file) => readReference(`srd/monsters/${file}`).split(/^(?=## )/m))
    .filter((entry) => /Hit Dice:?\s*<\/t/.test(entry) && /Initiative:?\s*<\/t/.test(entry))
    .map(asCopied);

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => one.localeCompare(other)))
    : value;

/** Each power and each ability that has rules, with the weapon that has it and all of its figures. */
export function abilitiesOf({ features, powers, attacks }) {
  const holders = [
    ['', features, powers],
    ...attacks.map((each) => [`${each.range}:${each.damage}`, each.features ?? [], each.riders]),
  ];
  const lines = holders.flatMap(([weapon, features, powers]) => [
    ...powers.map(
      ({ name, dcAbility, ...power }) =>
        `${name} ${weapon} ${JSON.stringify({ origin: 'supernatural', ...power }, sorted)}`,
    ),
    ...features.flatMap((feature) => {
      const entry = entryOfFeature(feature);
      if (!entry || /^spell/.test(entry.about.id)) return [];
      const figures = Object.entries(entry.figures).map(([key, usual]) => feature.params?.[key] ?? usual);
      return `${entry.about.name} ${weapon} ${figures}`;
    }),
  ]);
  return [...new Set(lines)];
}

/** Every creature that is read from the SRD and is in the bestiary, with the abilities in which the two differ. */
export function comparisons() {
  return everyEntry()
    .flatMap((text) => readStatBlocks(text))
    .flatMap(({ name, sheet, remarks }) => {
      const builtIn = monsterNamed(name) ?? monsterNamed(sheet.monster ?? '');
      if (!builtIn) return [];
      const [read, wanted] = [abilitiesOf(sheet), abilitiesOf(builtIn.sheet)];
      const [extra, missing] = [
        read.filter((each) => !wanted.includes(each)),
        wanted.filter((each) => !read.includes(each)),
      ];
      return { name, remarks, extra, missing, agrees: extra.length + missing.length === 0, sheet };
    });
}
