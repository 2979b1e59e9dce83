import { describe, expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { readReference, referenceTest } from '../../support/reference';
import { summary } from './summary';

const sample = (name) => readStatBlocks(readReference(`samples/pastes/${name}.txt`));
const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

// prettier-ignore
describe('the sample pastes', () => {
  referenceTest('numbered Markdown headings over lists', () => {
    const [chanter, hulk, ...rest] = sample('markdown-headings');
    expect([chanter.name, hulk.name, rest]).toEqual(['Bog Chanter', 'Slag Hulk', []]);
    expect(chanter.summary).toContain('A dead elk that sings.');
    expect(chanter.sheet).toMatchObject({ cr: 5, size: 'Large', type: 'Undead', hp: 45, initiative: 2, speed: 50, ac: 17, touch: 11, flatFooted: 15,
      bab: 3, grapple: 11, fort: 2, ref: 4, will: 6, abilities: scores(18, 14, null, 2, 12, 16),
      powers: [{ name: 'Dirge', area: { feet: 30 }, save: { kind: 'will', dc: 15, half: true }, outcomes: [{ amount: '3d6', type: 'sonic' }] }] });
    expect(summary(chanter.sheet)).toEqual({ full: '6:2d6+4 1:1d4+2 1:1d4+2', dr: '5/bludgeoning' });
    expect(hulk.sheet).toMatchObject({ cr: 8, type: 'Construct', hp: 85, initiative: -1, ac: 20, touch: 8, abilities: scores(23, 8, null, null, 11, 1) });
    expect(summary(hulk.sheet)).toMatchObject({ full: '12:2d6+6 12:2d6+6', crit: '19x2' });
    expect(hulk.remarks).toMatchObject([{ quote: 'Bleed' }]);
  });

  referenceTest('a Markdown table with links', () => {
    const [runner] = sample('markdown-table');
    expect(runner).toMatchObject({ name: 'Roof Runner', remarks: [], sheet: { cr: 2, type: 'Monstrous Humanoid', hp: 26, initiative: 8, ac: 18, touch: 14,
      bab: 4, grapple: 7, fort: 3, ref: 8, will: 6, features: [{ id: 'darkvision', params: { amount: 60 } }] } });
    expect(summary(runner.sheet)).toEqual({ full: '7:1d4+3', dr: '5/silver' });
  });

  referenceTest('a character sheet’s summary', () => {
    const [maren] = sample('sheet-summary');
    expect(maren).toMatchObject({ name: 'Maren Holt', sheet: { alignment: 'Neutral good', classes: [{ name: 'Fighter', level: 4 }], hp: 38, initiative: 2, speed: 20,
      ac: 19, touch: 11, flatFooted: 18, fort: 6, ref: 3, will: 2, bab: 4, abilities: scores(16, 14, 14, 10, 12, 8),
      attacks: [{ range: 'melee' }, { range: 'ranged' }], possessions: [{ name: 'Banded mail' }, { name: 'Heavy steel shield' }] } });
    expect(summary(maren.sheet)).toEqual({ full: '9:1d8+5 | 6:1d8+3', crit: '19x2 20x3' });
  });
});

describe('one block, however it is marked up', () => {
  const rows = Object.entries({
    'Size/Type': 'Medium Animal',
    'Hit Dice': '3d8+6 (19 hp)',
    Initiative: '+4',
    'Armor Class': '15, touch 14, flat-footed 11',
    Attack: 'Bite +6 melee (1d6+3)',
    Saves: 'Fort +5, Ref +7, Will +2',
    'Challenge Rating': '2',
  });
  const each = (row) => rows.map(([label, value]) => row(label, value)).join('\n');
  const plain = each((label, value) => `${label}: ${value}`);

  test.each(
    Object.entries({
      'a forum post': `[b]Fen Cat[/b]\n${each((label, value) => `[b]${label}:[/b] ${value}`)}`,
      'a wiki’s table': `== Fen Cat ==\n{| class="wikitable"\n${each((label, value) => `|-\n! style="x" | [[SRD:${label}|${label}]]:\n| ${value}`)}\n|}`,
      'a wiki’s bold labels': `'''Fen Cat'''\n${each((label, value) => `* '''${label}:''' ${value}`)}`,
      HTML: `<h2>Fen Cat</h2><table>${each((label, value) => `<tr><th>${label}:</th><td>${value.replace(' ', '&nbsp;')}</td></tr>`)}</table>`,
      'a Markdown quotation': `> ## Fen Cat\n${each((label, value) => `> - **${label}** ${value}`)}`,
      'a terminal’s colors': `\u001b[1mFen Cat\u001b[0m\n${plain}`,
      'a table whose name is above Size/Type': `\tFen Cat\n${plain.replaceAll(': ', ':\t')}`,
      'a table whose name is beside Size/Type': `Fen Cat ${plain.replace(': ', ':\n')}`,
    }),
  )('%s', (_, text) => {
    expect(readStatBlocks(text)).toMatchObject([
      {
        name: 'Fen Cat',
        sheet: {
          type: 'Animal',
          hp: 19,
          initiative: 4,
          touch: 14,
          ref: 7,
          cr: 2,
          attacks: [{ name: 'Bite', bonus: 6 }],
        },
      },
    ]);
  });
});

describe('creatures that are jotted down', () => {
  test('one to a line, under a title', () => {
    const text = `Goblins

Snik - AC 15, HP 5, Init +1, Fort +3 Ref +1 Will -1, spear +2 (1d6/x3)
Grub (CR 1/2): 12 hp; ac 13; bite +4 1d6+2; DR 5/silver; saves +4/+2/+0`;
    const [snik, grub] = readStatBlocks(text);
    expect(snik).toMatchObject({ name: 'Snik', sheet: { ac: 15, hp: 5, initiative: 1, fort: 3, ref: 1, will: -1 } });
    expect(grub).toMatchObject({ name: 'Grub', sheet: { cr: 0.5, ac: 13, hp: 12, fort: 4, ref: 2, will: 0 } });
    expect([summary(snik.sheet), summary(grub.sheet)]).toEqual([
      { full: '2:1d6', crit: '20x3' },
      { full: '4:1d6+2', dr: '5/silver' },
    ]);
    expect(grub.remarks.map(({ text }) => text).join()).toContain('No ability scores');
  });

  test('a figure to a line, with a paragraph', () => {
    const [{ name, sheet }] = readStatBlocks(`Cave Horror
Large aberration
Init +2
AC 18 (touch 11, FF 16)
HP: 52 (7d8+21)
Speed 30, climb 20
2 claws +9 (1d6+5) and bite +4 (1d8+2 plus poison)
Str 20 Dex 14 Con 16 Int 4 Wis 12 Cha 6

Poison (Ex): Injury, Fortitude DC 16, initial and secondary damage 1d4 Dex.`);
    expect({ name, ...sheet }).toMatchObject({
      name: 'Cave Horror',
      size: 'Large',
      racialHitDice: 7,
      flatFooted: 16,
      otherSpeeds: { climb: 20 },
    });
    expect(summary(sheet)).toEqual({ full: '9:1d6+5 9:1d6+5 4:1d8+2', plus: '16 1d4 dex 1d4 dex' });
  });

  test('“Atk or Full Atk” is one label', () => {
    const [{ sheet }] = readStatBlocks(
      'Odo: Male human Clr5; CR 5; Medium humanoid; HD 5d8+5; hp 31; Init +0; AC 18; Atk or Full Atk +5 melee (1d8+2, +1 heavy mace); ' +
        'SV Fort +5, Ref +1, Will +7.\nPossessions: +1 heavy mace, wand of cure light wounds (12 charges), 30 gp.',
    );
    expect(sheet.attacks).toMatchObject([{ name: '+1 heavy mace', bonus: 5, damage: '1d8+2', enhancement: 1 }]);
    expect(sheet.possessions).toMatchObject([{ enhancement: 1 }, { kind: 'wand', charges: 12 }, { price: 30 }]);
  });
});
