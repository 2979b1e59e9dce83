import { describe, expect, test } from 'vitest';
import { dragonColors } from '#shared/content/monsters/dragon-colors';
import { monsters } from '#shared/content/monsters/index';
import { dragonAges, trueDragon } from '#shared/content/monsters/true-dragons';
import { extentOf } from '#shared/model/movement';
import { movementText } from '#shared/model/movement-text';
import { answersOf, hasReference, readReference, srdBlocks } from './reference';

/** Where the bestiary departs from the printed block, and why. */
const departures = {
  Spectre: { flatFooted: 12 }, // AC 15 less +3 Dex; the SRD prints 13.
  Mohrg: { flatFooted: 19 }, // AC 23 less +4 Dex; the SRD repeats its touch AC.
  Girallon: { flatFooted: 13 }, // AC 16 less +3 Dex; the SRD prints 15.
  Mimic: { flatFooted: 14 }, // AC 15 less +1 Dex; the SRD prints 15, and it has no uncanny dodge.
  'Astral Deva': { flatFooted: 29 }, // Its uncanny dodge keeps the +4 Dex that the SRD's 25 leaves out.
  Wererat: { firstAttackBonus: 4 }, // +1 base and +3 Dex, as in its full attack; the Attack line prints +5.
};

/** Built from a template, so the SRD prints no block for them. */
const unprinted = ['Lich', 'Vampire'];

const srdNames = {
  'Hell Hound': 'Hellhound',
  Salamander: 'Average Salamander',
};

/** “Bear, Black” and “Black Bear” are one creature. */
const key = (name) =>
  name
    .toLowerCase()
    .replace(/, 1st-level warrior|, hybrid form| \(.*\)|^angel, |^snake, /g, '')
    .split(/[ ,]+/)
    .sort()
    .join(' ');

/** The speeds of a printed line, apart from the squares and the base speed of one in armour. */
const speedsIn = (line) =>
  [
    ...line
      .toLowerCase()
      .matchAll(/(?:(?:burrow|climb|fly|swim) )?\d+ ft\.?(?: \((?:clumsy|poor|average|good|perfect)\))?/g),
  ]
    .map(([speed]) => speed.replace(/ ft\.?/, ''))
    .sort();

describe.skipIf(!hasReference)('against the SRD (skipped without the reference folder)', () => {
  const printed = monsters.filter(({ name }) => !name.endsWith(' Dragon') && !unprinted.includes(name));
  const blocks = new Map(hasReference ? srdBlocks().map((block) => [key(block.name), block]) : []);
  const blockOf = (name) => blocks.get(key(srdNames[name] ?? name));

  test.each(printed)('$name has the printed figures', ({ name, sheet }) => {
    const { cr, ...expected } = { ...blockOf(name).expect, ...departures[name] };
    expect(answersOf(sheet)).toMatchObject(expected);
    if (cr) expect(sheet.cr).toBeCloseTo(cr, 2);
  });

  test.each(printed)('$name has the printed defences and full attack', ({ name, sheet }) => {
    const text = blockOf(name).text.replaceAll('–', '-');
    const amount = (label) => Number(new RegExp(`${label} (\\d+)`, 'i').exec(text)?.[1]) || undefined;
    const { reduction, spellResistance, regeneration, fastHealing } = sheet.defenses;
    expect([reduction?.[0].amount, spellResistance, regeneration?.amount, fastHealing]).toEqual(
      ['damage reduction', 'spell resistance', 'regeneration', 'fast healing'].map(amount),
    );
    const fullAttack = text.match(/^(Full )?Attacks?:.*/gim).at(-1);
    const damages = sheet.routines.flat().map(({ damage }) => damage);
    expect(damages).toEqual(
      expect.arrayContaining(
        [...fullAttack.matchAll(/(?:melee|ranged),? \((\d+d\d+(?:[+-]\d+)?)(?! Str| Wis|\d)/g)].map(
          ([, damage]) => damage,
        ),
      ),
    );
    const bonuses = sheet.routines.flat().map(({ bonus }) => bonus);
    expect(bonuses).toEqual(
      expect.arrayContaining(
        [...fullAttack.matchAll(/[+-]\d+(?=(?:\/[+-]\d+)* (?:melee|ranged))/g)].map(([bonus]) => Number(bonus)),
      ),
    );
  });

  test.each(printed)('$name has the printed speeds, space and reach', ({ name, sheet }) => {
    const line = (label) => new RegExp(`^${label}:?\\s*(.*)`, 'im').exec(blockOf(name).text)[1];
    const speeds = line('Speed').replace(/ ?\(\d+ squares?[^)]*\)|[;,] base .*/g, '');
    expect(speedsIn(movementText(sheet))).toEqual(speedsIn(speeds));
    const [space, reach] = line('Space/Reach').replace('2-1/2', '2.5').replace('1/2', '0.5').split('/').map(parseFloat);
    expect(extentOf(sheet)).toEqual({ space, reach });
  });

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
