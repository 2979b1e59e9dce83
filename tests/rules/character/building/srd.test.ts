import { expect } from 'vitest';
import { classes } from '#shared/content/classes/classes';
import { feats } from '#shared/content/feats';
import { built, levels } from '../../../support/builds';
import { readReference, referenceTest } from '../../../support/reference';
import { scene } from '../../../support/scene';
import { prestigeClasses } from '#shared/content/classes/prestige';

const classPages = () =>
  ['character-classes-i', 'character-classes-ii', 'npc-classes', 'prestige-classes']
    .map((name) => readReference(`srd/rules/${name}.md`))
    .join('\n');

const sectionOf = (name) =>
  classPages()
    .split(/^## /m)
    .find((text) => text.startsWith(`${name}\n`));

/** The cells of a level's row in the class's table. */
function rowOf(name, level) {
  const table = sectionOf(name)
    .split(new RegExp(`Table ?: The ${name}`))[1]
    .split('</table>')[0];
  const rows = table
    .split('<tr')
    .map((row) => [...row.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => cell.replace(/<.*?>/g, ' ')));
  return rows.find(([first]) => new RegExp(`^${level}(st|nd|rd|th)`).test(first));
}

const bonusesIn = (cell) => cell.replace(/[–−]/g, '-').split('/').map(Number);

for (const { name, hitDie, skillPoints, classSkills, maxLevel = 20 } of [...classes, ...prestigeClasses]) {
  referenceTest(`the ${name.toLowerCase()} matches its table`, () => {
    for (const level of [1, 3, Math.ceil(maxLevel / 2) + 1, maxLevel]) {
      const { bab, fort, ref, will } = scene({ hero: { ...built(levels(name, level)), allow: true } }).get(
        'hero',
      ).figures;
      // A duelist's grace and a dragon disciple's Constitution are no part of their tables.
      const grace = name === 'Duelist' && level >= 4 ? 2 : 0;
      const [, ...printed] = rowOf(name, level);
      const hardier = name === 'Dragon Disciple' && level >= 6 ? 1 : 0;
      expect([bab, fort - hardier, ref - grace, will], `level ${level}`).toEqual(
        printed.slice(0, 4).map((cell) => bonusesIn(cell)[0]),
      );
    }
    const text = sectionOf(name);
    expect(hitDie).toBe(Number(/Hit Die\W+d(\d+)/.exec(text)[1]));
    expect(skillPoints).toBe(Number(/Skill Points at Each (?:Additional )?Level\W+(\d+)/.exec(text)[1]));
    if (name === 'Expert') return;
    const listed = /class skills \(and the key ability for each skill\) are:? (.*)/
      .exec(text)[1]
      .toLowerCase()
      // The book's misprints.
      .replace(/ \((dex\)\.|int\)) listen/, ', listen')
      .replace('handle animals', 'handle animal')
      .replace(/ \((str|dex|con|int|wis|cha|n\/a|none|all skills[^)]*)\)/g, '')
      .split('.')[0]
      .split(/,? and (?!royalty)|, /);
    expect(classSkills.toSorted()).toEqual(listed.sort());
  });
}

referenceTest('a monk’s flurry, Armor Class and speed match the table', () => {
  for (const level of [1, 5, 9, 11, 20]) {
    const table = scene({ monk: built(levels('Monk', level)) });
    const [flurry, , armor, speed] = rowOf('Monk', level).slice(6);
    expect(table.get('monk').figures).toMatchObject({ ac: 10 + parseInt(armor), speed: 30 + parseInt(speed) });

    const { bab } = table.get('monk').figures;
    const fist = { name: 'Unarmed strike', bonus: bab, damage: '1' };
    const bout = scene({
      monk: { classes: [{ name: 'Monk', level }], bab, attacks: [fist] },
      foe: { role: 'monster', ac: 90 },
    });
    bout.start({ monk: 20, foe: 1 });
    bout.dice(bonusesIn(flurry).map(() => ({ sides: 20, face: 10 })));
    const before = bout.lines.length;
    bout.fullAttack('monk', 'foe', { switches: { flurry: 1 } });
    const rolls = bout.lines
      .slice(before)
      .flatMap(({ parts }) => parts.filter((part) => part.terms?.[0]?.label === 'd20'));
    expect(rolls.map(({ total }) => total - 10)).toEqual(bonusesIn(flurry));
  }
});

referenceTest('every feat in the book is there, with its prerequisites and its place on the fighter’s list', () => {
  const entries = [
    readReference('srd/rules/feats.md'),
    readReference('srd/psionics/psionic-feats.md'),
    readReference('srd/monsters/monster-feats.md').replace(/^## /gm, '### '),
  ]
    .join('\n')
    .split(/^### /m)
    .filter((text) => /^.* <small>\[(?!Type)/.test(text));
  expect(feats.map(({ name }) => name).sort()).toEqual(entries.map((text) => text.split(' <small>')[0]).sort());
  for (const { name, groups = [], prerequisites: needs = {} } of feats) {
    // The SRD prints no prerequisite for it, though its benefit presumes Spell Focus.
    if (name === 'Greater Spell Focus') continue;
    const text = entries.find((each) => each.startsWith(`${name} <small>`));
    const line = /Prerequisites?:\*\*(.*)/.exec(text)?.[1].replace(/\(plus Str 13.*/, '') ?? '';
    const number = (pattern) => Number(pattern.exec(line)?.[1]) || undefined;
    const scores = [...line.matchAll(/(Str|Dex|Con|Int|Wis|Cha) (\d+)/g)].map(([, ability, score]) => [
      ability.toLowerCase(),
      Number(score),
    ]);
    const named = feats.filter(
      (feat) => new RegExp(`(^|,) ${feat.name}( with| \\(|[,.]|$)`, 'i').test(line) && !/Proficiency/.test(feat.name),
    );
    expect
      .soft(
        [
          groups.includes('fighter'),
          needs.bab,
          needs.casterLevel,
          needs.classLevels?.Fighter,
          needs.abilities ?? {},
          (needs.feats ?? []).map((each) => each.replace(/ \(.*/, '')).sort(),
        ],
        name,
      )
      .toEqual([
        /fighter bonus feats|, Fighter\\?]/.test(text),
        number(/attack bonus \+(\d+)/i),
        number(/Caster level (\d+)/),
        number(/fighter level (\d+)/),
        Object.fromEntries(scores),
        named.map((feat) => feat.name).sort(),
      ]);
  }
});
