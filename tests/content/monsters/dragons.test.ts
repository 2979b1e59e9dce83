import { describe, expect, test } from 'vitest';
import { dragonColors } from '#shared/content/monsters/dragons/dragon-colors';
import { dragonAges, trueDragon } from '#shared/content/monsters/dragons/true-dragons';
import { movementText } from '#shared/model/movement-text';
import { speedsIn } from './printed';
import { hasReference, readReference } from './reference';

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
      expect(numbers(`${sheet.defenses.spellResistance} ${sheet.casterLevel || ''}`).sort()).toEqual(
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
