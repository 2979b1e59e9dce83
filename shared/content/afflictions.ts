import type { Disease, Poison, Symptom } from '../model/affliction';
import type { Ability } from '../model/vocabulary';

const damageTo =
  (ability: Ability) =>
  (amount: string): Symptom => ({ kind: 'ability', ability, amount });
const str = damageTo('str');
const dex = damageTo('dex');
const con = damageTo('con');
const int = damageTo('int');
const wis = damageTo('wis');
const cha = damageTo('cha');
const drain = (ability: Ability): Symptom => ({ kind: 'ability', ability, amount: '1', drain: true });
const asleep = (rounds: string): Symptom => ({ kind: 'condition', condition: 'unconscious', rounds });

const poison = (name: string, dc: number, initial: Symptom[], secondary: Symptom[]): Poison => ({
  type: 'poison',
  name,
  dc,
  initial,
  secondary,
});

const disease = (
  name: string,
  dc: number,
  incubation: string,
  damage: Symptom[],
  more?: Partial<Disease>,
): Disease => ({
  type: 'disease',
  name,
  dc,
  incubation,
  damage,
  ...more,
});

export const poisons: Poison[] = [
  poison('Arsenic', 13, [con('1')], [con('1d8')]),
  poison('Black adder venom', 11, [con('1d6')], [con('1d6')]),
  poison('Black lotus extract', 20, [con('3d6')], [con('3d6')]),
  poison('Bloodroot', 12, [], [con('1d4'), wis('1d3')]),
  poison('Blue whinnis', 14, [con('1')], [asleep('1d3 * 600')]),
  poison('Burnt othur fumes', 18, [drain('con')], [con('3d6')]),
  poison('Dark reaver powder', 18, [con('2d6')], [con('1d6'), str('1d6')]),
  poison('Deathblade', 20, [con('1d6')], [con('2d6')]),
  poison('Dragon bile', 26, [str('3d6')], []),
  poison('Drow poison', 13, [asleep('10')], [asleep('2d4 * 600')]),
  poison('Giant wasp poison', 18, [dex('1d6')], [dex('1d6')]),
  poison('Greenblood oil', 13, [con('1')], [con('1d2')]),
  poison('Id moss', 14, [int('1d4')], [int('2d6')]),
  poison('Insanity mist', 15, [wis('1d4')], [wis('2d6')]),
  poison('Large scorpion venom', 18, [str('1d6')], [str('1d6')]),
  poison('Lich dust', 17, [str('2d6')], [str('1d6')]),
  poison('Malyss root paste', 16, [dex('1')], [dex('2d4')]),
  poison('Medium spider venom', 14, [str('1d4')], [str('1d4')]),
  poison('Nitharit', 13, [], [con('3d6')]),
  poison('Oil of taggit', 15, [], [asleep('1d3 * 600')]),
  poison('Purple worm poison', 24, [str('1d6')], [str('2d6')]),
  poison('Sassone leaf residue', 16, [{ kind: 'damage', amount: '2d12', type: 'untyped' }], [con('1d6')]),
  poison('Shadow essence', 17, [drain('str')], [str('2d6')]),
  poison('Small centipede poison', 11, [dex('1d2')], [dex('1d2')]),
  poison('Striped toadstool', 11, [wis('1')], [wis('2d6'), int('1d4')]),
  poison('Terinav root', 16, [dex('1d6')], [dex('2d6')]),
  poison('Ungol dust', 15, [cha('1')], [cha('1d6'), drain('cha')]),
  poison('Wyvern poison', 17, [con('2d6')], [con('2d6')]),
];

/** What sets mummy rot apart from other diseases. */
export const rotting: Partial<Disease> = { savesToRecover: null, supernatural: true, curseDc: 20, body: 'remains' };

export const diseases: Disease[] = [
  disease('Blinding sickness', 16, '1d3', [str('1d4')], { complication: 'blindness' }),
  disease('Cackle fever', 16, '1', [wis('1d6')]),
  disease('Demon fever', 18, '1', [con('1d6')], { complication: 'drain', supernatural: true }),
  disease('Devil chills', 14, '1d4', [str('1d4')], { savesToRecover: 3, supernatural: true }),
  disease('Filth fever', 12, '1d3', [dex('1d3'), con('1d3')]),
  disease('Mindfire', 12, '1', [int('1d4')]),
  disease('Mummy rot', 20, '1', [con('1d6')], rotting),
  disease('Red ache', 15, '1d3', [str('1d6')]),
  disease('Shakes', 13, '1', [dex('1d8')]),
  disease('Slimy doom', 14, '1', [con('1d4')], { complication: 'drain' }),
];
