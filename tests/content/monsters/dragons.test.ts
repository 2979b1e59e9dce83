import { describe, expect, test } from 'vitest';
import { dragonColors } from '#shared/content/monsters/dragons/dragon-colors';
import { dragonAges, trueDragon } from '#shared/content/monsters/dragons/true-dragons';
import { movementText } from '#shared/model/movement-text';
import { speedsIn } from './printed';
import { d8, d20, scene } from '../../support/scene';
import { foe, hasReference, powerOf, readReference } from './reference';

describe.skipIf(!hasReference)('against the SRD (skipped without the reference folder)', () => {
  describe.each(Object.keys(dragonColors))('%s dragons', (color) => {
    const chapter = hasReference
      ? readReference('srd/monsters/monsters-dr-dw.md').split(`### ${color} Dragon\n`)[1]
      : '';
    const rowsFor = (age) =>
      chapter
        .split('</tr>')
        .map((row) => [...row.matchAll(/<t[dh][^>]*>(.*?)<\/t[dh]>/g)].map(([, cell]) => cell.replaceAll('–', '-')))
        .filter(([first]) => first?.toLowerCase() === age.toLowerCase());

    test.each(dragonAges)('%s follows the tables', (age) => {
      const { sheet } = trueDragon(color, age);
      const [[, size, ...body], [, speed, , ac, ...magic]] = rowsFor(age);
      const numbers = (text) => (text.match(/-?\d+/g) ?? []).map(Number);
      const [breath] = sheet.powers;
      const presence = sheet.powers.find(({ key }) => key === 'frightful-presence');
      const { hpDice, hp, abilities, bab, grapple, attacks, fort, ref, will } = sheet;
      const ours = [
        hpDice,
        hp,
        ...Object.values(abilities),
        bab,
        grapple,
        attacks[0].bonus,
        fort,
        ref,
        will,
        breath.outcomes[0].amount,
        breath.save.dc,
        presence?.save.dc,
      ];
      expect(sheet.size[0]).toBe(size);
      expect(numbers(ours.join(' '))).toEqual(numbers(body.join(' ')));
      expect([sheet.ac, sheet.touch, sheet.flatFooted]).toEqual(numbers(ac.replace(/\(.*\)/, '')));
      expect(numbers(`${sheet.defenses.spellResistance} ${sheet.spellcasting[0]?.casterLevel ?? ''}`).sort()).toEqual(
        numbers(magic.join(' ').replace(/\d+\/magic/, '')).sort(),
      );
      expect(speedsIn(movementText(sheet))).toEqual(speedsIn(speed));
      expect(
        chapter
          .toLowerCase()
          .match(/challenge ratings?:\*\* (.*)/)[1]
          .split('; '),
      ).toContain(`${age.toLowerCase()} ${sheet.cr}`);
    });
  });
});

test('an adult red dragon has a feat for its first Hit Die and every third, its skills, and a 7th-level sorcerer’s spells', () => {
  const { sheet } = trueDragon('Red', 'Adult');
  expect(sheet.feats).toHaveLength(1 + 7);
  expect(Math.min(sheet.skills.listen, sheet.skills.search, sheet.skills.spot)).toBeGreaterThanOrEqual(25 + 3);
  expect(sheet.spellcasting[0]).toMatchObject({ casterLevel: 7, slots: [6, 7, 7, 5] });
  expect(sheet.spellcasting[0].spells).toHaveLength(7 + 5 + 3 + 2);
});

test('a Huge dragon’s crush pins the Small, and passes over the Medium', () => {
  const table = scene({ halfling: { size: 'Small', hp: 90 }, human: {}, dragon: foe('Adult Red Dragon') });
  table.start({ dragon: 20, halfling: 10, human: 5 });
  table.dice(d20(2), d8(1), d8(1));
  table.use('dragon', powerOf(table, 'dragon', 'Crush'), 'halfling', 'human');
  expect([table.damageTo('halfling'), table.damageTo('human')]).toEqual([2 + 16, 0]);
  expect(JSON.stringify(table.get('halfling').conditions)).toContain('pinned');
});
