import { describe, expect, test } from 'vitest';
import { readMonsters } from '#shared/campaign/read-monsters';
import { summary } from '../import/stat-blocks/summary';
import { readReference, referenceTest } from '../support/reference';
import { startService } from '../support/service';
import { late } from '../support/stat-blocks';

const foundry = (name) => readMonsters(readReference(`samples/foundry-d35e/${name}.json`))[0];

describe('Foundry', () => {
  referenceTest('a troll is the SRD’s, though the file marks its claws as secondary', () => {
    const { sheet, remarks } = foundry('npc-troll');
    expect(sheet).toMatchObject({ size: 'Large', cr: 5, hp: 63, hpDice: '6d8+36', ac: 16, fort: 11, grapple: 14 });
    expect(summary(sheet)).toEqual({ full: '9:1d6+6 9:1d6+6 4:1d6+3', heals: '5/fire|acid' });
    expect(sheet.powers).toMatchObject([{ name: 'Rend', outcomes: [{ amount: '2d6+9' }] }]);
    expect(remarks).toContainEqual(expect.objectContaining({ kind: 'inconsistent', quote: 'Claw' }));
  });

  referenceTest('a wight has no Constitution, and its slam drains', () => {
    const { sheet } = foundry('npc-wight');
    expect(sheet).toMatchObject({ type: 'Undead', hp: 26, abilities: { con: null } });
    expect(summary(sheet)).toEqual({ full: '3:1d4+1', plus: '1 levels 14' });
  });

  referenceTest('a goblin of 2020 has a Small creature’s weapons', () => {
    const { sheet } = foundry('legacy-2020-npc-goblin');
    expect(sheet).toMatchObject({
      cr: 1 / 3,
      hp: 6,
      ac: 16,
      classes: [{ name: 'Warrior', level: 1 }],
      racialHitDice: 0,
    });
    expect(summary(sheet)).toEqual({ full: '4:1d4 | 2:1d4', crit: '20x3 19x2' });
  });

  test('defences and spells are read', () => {
    const total = (value) => ({ total: value });
    const spell = (name, system) => ({ name, type: 'spell', system });
    const actor = {
      name: 'Ash Witch',
      items: [
        spell('Darkness', { spellbook: 'spelllike', atWill: true }),
        spell('Sleep', { spellbook: 'primary', level: 1, preparation: { maxAmount: 2 } }),
      ],
      system: {
        abilities: Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => [key, total(10)])),
        attributes: {
          ac: { normal: total(10), touch: total(10), flatFooted: total(10) },
          savingThrows: { fort: total(0), ref: total(0), will: total(2) },
          hp: { max: 9 },
          sr: total('15'),
          spells: { spellbooks: { primary: { class: 'wizard', cl: total(3) }, spelllike: { cl: total(5) } } },
        },
        damageReduction: {
          types: [
            { uid: 'coldiron', value: 5 },
            { uid: 'good', value: 5, or: true },
          ],
        },
        energyResistance: [
          { uid: 'energy-electric', value: 10 },
          { uid: 'energy-fire', immunity: true },
        ],
      },
    };
    expect(summary(readMonsters(JSON.stringify([actor]))[0].sheet)).toEqual({
      dr: '5/cold iron|good',
      sr: 15,
      resist: 'electricity 10',
      immune: 'fire',
      innate: 'CL5 *',
      casts: 'Wizard 3 0/2',
    });
  });
});

test('a bestiary comes back from its file as it went in', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Fen', preset: 'by-the-book' });
  const monsters = readMonsters(late).map((monster) => ({ ...monster, id: 'priestess' }));
  await app.run('monster.save', { monsters });
  const { name, text } = await app.request('exportBestiary', { name: 'Fen folk' });
  expect(name).toBe('Fen folk.rulezero');
  expect(readMonsters(`\uFEFF${text}`)).toEqual(monsters);
});

test.each([
  [' ', 'the text is empty'],
  ['%PDF-1.7', 'That is a PDF'],
  ['{"name":"Goblin"}', 'not an actor from Foundry’s D35E'],
  ['// Mine\n{"name":"Goblin"}', 'That JSON is damaged'],
  ['{"name":"Gob', 'damaged or cut short'],
  ['{"format":"rulezero","version":1,"kind":"rules"}', 'holds house rules, not a bestiary'],
  ['{"format":"rulezero","version":1,"kind":"bestiary","monsters":[{"id":"a","name":"A","sheet":{"hp":0}}]}', 'hp'],
])('%s is refused', (text, reason) => expect(() => readMonsters(text)).toThrow(reason));
