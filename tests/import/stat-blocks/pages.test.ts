import { describe, expect } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { referenceTest } from '../../support/reference';
import { pageOf } from './pages';
import { summary } from './summary';

const demon = { resist: 'acid 10 cold 10 fire 10', immune: 'electricity poison' };
const devil = { resist: 'acid 10 cold 10', immune: 'fire poison' };
const fiery = { immune: 'fire', weak: 'cold' };

// By page, and after a # the column. `innate` gives each spell-like ability's uses (* at will) and DC.
// prettier-ignore
const answers = {
  Allip: { full: '3:-', plus: '1d4 wis drain' },
  Ankheg: { full: '7:2d6+7', plus: '1d4 acid' },
  Basilisk: { full: '8:1d8+3', breath: 'fort 13 petrified' },
  Behir: { full: '15:2d4+12', immune: 'electricity', breath: 'ref 19 7d6 electricity' },
  Bodak: { full: '6:1d8+1', dr: '10/cold iron', immune: 'electricity', resist: 'acid 10 fire 10', breath: 'fort 15 death' },
  Cockatrice: { full: '9:1d4-2', plus: 'fort 12 petrified' },
  Balor: { full: '31:2d6+8 26:2d6+8 21:2d6+8 16:2d6+8 30:1d4+4 25:1d4+4 | 31:1d10+7 31:1d10+7', crit: '19x2', plus: '1d6 fire; entangle',
    dr: '15/cold iron+good', sr: 28, resist: 'acid 10 cold 10', immune: 'electricity fire poison', innate: 'CL20 *:25 *:27 * * *:25 * *:23 *:26 1:26 1:27' },
  Vrock: { full: '15:2d6+6 15:2d6+6 13:1d8+3 13:1d6+3 13:1d6+3', dr: '10/good', sr: 17, ...demon, innate: 'CL12 * *:18 * 1' },
  Succubus: { full: '7:1d6+1 7:1d6+1', dr: '10/cold iron|good', sr: 18, ...demon, innate: 'CL12 *:22 * *:20 * * *:21 *' },
  'Pit Fiend': { full: '30:2d8+13 30:2d8+13 28:2d6+6 28:2d6+6 28:4d6+6 28:2d8+6', plus: '27 1d6 con death; 27 1d4 str', dr: '15/good+silver',
    sr: 32, ...devil, heals: '5/good+silver|good', innate: 'CL18 *:25 * *:21 * * * * *:27 *:23 * *:26 1:27' },
  Erinyes: { full: '14:1d8+5 9:1d8+5 | 15:1d8+6 10:1d8+6 | 14:-', crit: '19x2 20x3', plus: '1d6 fire; entangle', dr: '5/good', sr: 20, ...devil,
    innate: 'CL12 * *:19 *:17 *:19' },
  Drider: { full: '3:1d6+2 3:1d6+1 1:1d4+1 | 5:1d8', crit: '19x2 20x3', plus: '16 1d6 str 1d6 str', sr: 17,
    innate: 'CL6 1:13 1 1 1 1 1 1 1 1 1:16', casts: 'Sorcerer 6 6/7/6/4' },
  'Dire Rat': { full: '4:1d4', plus: '11 1d3 dex 1d3 con' },
  'Dragon Turtle': { full: '18:4d6+8 13:2d8+4 13:2d8+4', immune: 'fire sleep paralysis', breath: 'ref 21 12d6 fire' },
  Gargoyle: { full: '6:1d4+2 6:1d4+2 4:1d6+1 4:1d6+1', dr: '10/magic' },
  Ghoul: { full: '2:1d6+1 0:1d3 0:1d3', plus: 'fort 12 paralyzed 1d4+1; 12 1d3 con 1d3 dex' },
  'Ghoul#1': { full: '5:1d8+3 3:1d4+1 3:1d4+1', plus: 'fort 15 paralyzed 1d4+1; 15 1d3 con 1d3 dex' },
  Gorgon: { full: '12:1d8+7', breath: 'fort 19 petrified; ref 19 1d8+7 bludgeoning' },
  'Harpy#1': { full: '22:1d8+4 17:1d8+4 12:1d8+4 | 15:1d3+1 15:1d3+1', crit: '19x3', plus: '1d6 cold' },
  'Hell Hound': { full: '5:1d8+1', plus: '1d6 fire', ...fiery, breath: 'ref 13 2d6 fire' },
  'Hell Hound#1': { full: '20:2d6+12', crit: '19x2', plus: '1d8 fire', ...fiery, breath: 'ref 21 3d6 fire' },
  Lamia: { full: '12:- | 12:1d6+4 7:1d6+4 7:1d4+2 7:1d4+2', crit: '19x2', plus: '1d4 wis drain', innate: 'CL9 * * 3:15 3:14 3 3:14 1:14' },
  Lillend: { full: '11:1d8+5 6:1d8+5 6:2d6+2', crit: '19x2', immune: 'poison', resist: 'fire 10', innate: 'CL10 3 3:18 3 3 1:15 1 1', casts: 'Bard 6 3/4/3' },
  Medusa: { full: '8:1d6 3:1d6 | 8:1d4 3:1d4 3:1d4', crit: '20x3 19x2', plus: '14 1d6 str 2d6 str', breath: 'fort 15 petrified' },
  Mummy: { full: '11:1d6+10', plus: '16 1d6 con 1d6 cha', dr: '5/-', weak: 'fire' },
  'Mummy#1': { full: '20:1d6+12', crit: '19x2', plus: '17 1d6 con 1d6 cha', dr: '5/-', weak: 'fire', resist: 'fire 10', casts: 'Cleric 10 6/7/6/5/5/4' },
  Nymph: { full: '6:1d4', crit: '19x2', dr: '10/cold iron', innate: 'CL7 1', casts: 'Druid 7 6/5/4/3/1' },
  'Ogre Mage': { full: '7:3d6+7 | 2:2d6', crit: '19x2 20x3', sr: 19, heals: '5/fire|acid', innate: 'CL9 * * 1:14 1:18 1 1 1:14' },
  'Purple Worm': { full: '25:2d8+12 20:2d6+6', plus: '25 1d6 str 2d6 str' },
  Rakshasa: { full: '8:1d4+1 8:1d4+1 3:1d6', dr: '15/good+piercing', sr: 27, casts: 'Sorcerer 7 6/7/7/5' },
  'Salamander#1': { full: '11:1d8+3 6:1d8+3 9:2d6+1', crit: '20x3', plus: '1d6 fire', dr: '10/magic', ...fiery },
  'Shadow#1': { full: '6:-', plus: '1d8 str' },
  Spectre: { full: '6:1d8', plus: '2 levels 15' },
  Tarrasque: { full: '57:4d8+17 52:1d10+8 52:1d10+8 52:1d12+8 52:1d12+8 52:3d8+8', crit: '18x3', dr: '15/epic', sr: 32, heals: '40/-',
    immune: 'fire poison disease energy drain ability damage' },
  Treant: { full: '12:2d6+9 12:2d6+9', dr: '10/slashing', weak: 'fire', breath: 'ref 22 2d6+13 bludgeoning' },
  Troll: { full: '9:1d6+6 9:1d6+6 4:1d6+3', heals: '5/fire|acid' },
  'Vampire Spawn': { full: '5:1d6+4', plus: '1 levels 14', dr: '5/silver', heals: 2, resist: 'cold 10 electricity 10' },
  Wight: { full: '3:1d4+1', plus: '1 levels 14' },
  'Winter Wolf': { full: '9:1d8+6', plus: '1d6 cold', immune: 'cold', weak: 'fire', breath: 'ref 16 4d6 cold' },
  Wraith: { full: '5:1d4', plus: 'fort 14 1d6 con drain' },
  'Wraith#1': { full: '16:2d6', plus: 'fort 25 1d8 con drain' },
  Wyvern: { full: '10:1d6+4 8:2d8+4 8:1d8+2 8:1d8+2 8:2d6+4 8:2d6+4', plus: '17 2d6 con 2d6 con', immune: 'sleep paralysis' },
};

describe('a whole page of the SRD, pasted', () => {
  for (const [title, answer] of Object.entries(answers)) {
    const [page, column = 0] = title.split('#');
    referenceTest(title, () => expect(summary(readStatBlocks(pageOf(page))[column].sheet)).toEqual(answer));
  }
});

describe('a table of DCs and damage by size', () => {
  const poisons = (text) => readStatBlocks(text).map(({ sheet }) => summary(sheet).plus);
  const twice = (rows) => rows.map((row) => `${row} ${row.replace(/^\d+ /, '')}`);

  // prettier-ignore
  const families = {
    'Monstrous Centipede': twice(['10 1 dex', '10 1d2 dex', '10 1d3 dex', '11 1d4 dex', '14 1d6 dex', '17 1d8 dex', '23 2d6 dex']),
    'Monstrous Scorpion': twice(['12 1 con', '12 1d2 con', '13 1d3 con', '14 1d4 con', '18 1d6 con', '23 1d8 con', '33 1d10 con']),
    'Monstrous Spider': twice(['10 1d2 str', '10 1d3 str', '12 1d4 str', '13 1d6 str', '16 1d8 str', '20 2d6 str', '28 2d8 str']),
  };
  for (const [page, answer] of Object.entries(families)) {
    referenceTest(`gives each ${page} its own poison, with the tabs or without`, () => {
      expect(poisons(pageOf(page))).toEqual(answer);
      expect(poisons(pageOf(page).replaceAll('\t', ' '))).toEqual(answer);
    });
  }

  referenceTest('gives a viper its DC, and leaves the damage to the paragraph', () => {
    const vipers = poisons(pageOf('Snake')).filter(Boolean);
    expect(vipers).toEqual(twice([10, 10, 11, 11, 14].map((dc) => `${dc} 1d6 con`)));
  });

  referenceTest('tells a greater or elder elemental from a Huge one', () => {
    const special = (page, name) =>
      readStatBlocks(pageOf(page)).map(({ sheet }) => {
        const { save, outcomes } = [...sheet.powers, ...sheet.attacks[0].riders].find((power) => power.name === name);
        return [save.dc, outcomes[0].amount, save.half].filter(Boolean).join(' ');
      });
    expect(special('Fire Elemental', 'Burn')).toEqual(['11', '14', '17', '22', '24', '26']);
    expect(special('Air Elemental', 'Whirlwind')).toEqual(['11 1d4', '13 1d6', '16 2d6', '22 2d8', '25 2d8', '28 2d8']);
  });
});
