// Powers that work as spells do.
import { MINUTE } from '../../../../model/time';
import type { PowerDraft } from '../../draft';
import { every, forPoints, halved, moreTypes, personal, typesTaken } from '../../notation';

const DC_BY_POINTS = 'Its DC is 1 higher for every 2 points that augment it.';

// prettier-ignore
export const asSpells: PowerDraft[] = [
  { name: 'Psionic charm', spell: 'Charm person', discipline: 'telepathy', tags: 'charm mind-affecting', levels: { telepath: 1 }, display: 'mental', summary: 'A humanoid takes you for a friend.',
    text: `It works as the spell does. ${DC_BY_POINTS}`, augments: [...moreTypes, forPoints(4, 'it lasts a day a level')],
    augmented: ({ a, b, c, extra }) => ({ affects: typesTaken(a, b), duration: c ? '1 day/level' : '1 hour/level', dcBonus: halved(extra) }) },
  { name: 'Psionic darkvision', spell: 'Darkvision', discipline: 'clairsentience', levels: { psion: 3, warrior: 2 }, display: 'visual', ...personal, summary: 'You see 60 feet in the dark.', text: 'It works as the spell does, on you alone.' },
  { name: 'Psionic daze', spell: 'Daze', discipline: 'telepathy', tags: 'compulsion mind-affecting', levels: { psion: 1 }, display: 'material mental', summary: 'A humanoid of up to 4 HD loses its next turn.',
    text: 'It works as the spell does.', augments: [every(1, '+1 Hit Die')], augmented: ({ a }) => ({ affects: `humanoid and hd <= ${4 + a}` }) },
  { name: 'Psionic dimension door', spell: 'Dimension door', discipline: 'psychoportation', tags: 'teleportation', levels: { psion: 4, warrior: 4 }, display: 'visual', summary: 'You and those you touch step to any spot in range.',
    text: 'It works as the spell does.', augments: [forPoints(6, 'a move action')], augmented: ({ a }) => (a ? { action: 'move' } : {}) },
  { name: 'Psionic dimensional anchor', spell: 'Dimensional anchor', discipline: 'psychoportation', levels: { nomad: 4 }, display: 'auditory', summary: 'A ray bars all travel between the planes.', text: 'It works as the spell does.' },
  { name: 'Psionic dismissal', spell: 'Dismissal', discipline: 'psychoportation', levels: { nomad: 4 }, display: 'auditory', save: 'Will negates', summary: 'Sends a creature back to its own plane.', text: 'It works as the spell does.' },
  { name: 'Psionic divination', spell: 'Divination', discipline: 'clairsentience', levels: { psion: 4 }, display: 'mental visual', time: 10 * MINUTE, summary: 'Advice on something within the next week.', text: 'It works as the spell does, and needs no offering.' },
  { name: 'Psionic dominate', spell: 'Dominate person', discipline: 'telepathy', tags: 'compulsion mind-affecting', levels: { telepath: 4 }, display: 'mental', time: 1, range: 'medium', duration: 'concentration',
    summary: 'You command a humanoid while you concentrate.', text: `It works as the spell does, but only while you concentrate. ${DC_BY_POINTS}`, augments: [...moreTypes, every(2, 'one more target, within 15 feet of another')],
    augmented: ({ a, b, c, extra }) => ({ affects: typesTaken(a, b), targets: `${1 + c}`, dcBonus: halved(extra) }) },
  { name: 'Psionic ethereal jaunt', spell: 'Ethereal jaunt', discipline: 'psychoportation', levels: { nomad: 7 }, display: 'visual', summary: 'You become ethereal.', text: 'It works as the spell does.' },
  { name: 'Psionic etherealness', spell: 'Etherealness', discipline: 'psychoportation', levels: { psion: 9 }, range: 'touch', sr: 'yes (harmless)', summary: 'You and your companions become ethereal.', text: 'It works as the spell does.' },
  { name: 'Psionic fabricate', spell: 'Fabricate', discipline: 'metacreativity', tags: 'creation', levels: { shaper: 4 }, display: 'material', timeText: '1 round for every 10 cubic feet, or for each cubic foot of mineral', time: 1, summary: 'Turns raw material into finished goods.', text: 'It works as the spell does.' },
  { name: 'Greater psionic fabricate', like: 'Psionic fabricate', discipline: 'metacreativity', levels: { shaper: 6 }, target: 'Up to 100 cu. ft. a level', summary: 'Turns a great deal of raw material into finished goods.', text: 'It works ten times as much material.' },
  { name: 'Psionic fly', spell: 'Fly', discipline: 'psychoportation', levels: { nomad: 4 }, display: 'auditory', ...personal, duration: '1 min/level (D)', summary: 'You fly at 60 feet.', text: 'It works as the spell does, on you alone.' },
  { name: 'Psionic freedom of movement', spell: 'Freedom of movement', discipline: 'psychoportation', levels: { psion: 4, warrior: 4 }, display: 'auditory', ...personal, summary: 'Nothing holds or slows you.', text: 'It works as the spell does, on you alone.' },
];
