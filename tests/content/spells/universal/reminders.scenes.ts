// Spells of any school whose only figures are a duration and a clause that the DM applies.
import { playSpells } from '../../../support/spell-scenes';

// prettier-ignore
playSpells([
  ['Hold portal', { gives: { lasts: 100 }, logs: 'Add 5 to the DC' }],
  ['Arcane lock', { logs: 'Add 10 to the DC' }],
  ['Minor creation', { gives: { lasts: 6000 }, logs: 'Craft check' }],
  ['Major creation', { reply: [{ label: 'Precious metal' }], gives: { lasts: 2000 }, logs: 'Craft check' }],
  ['Unseen servant', { gives: { lasts: 6000 }, logs: '6 damage' }],
  ['Transport via plants', { logs: 'destroyed dies' }],
  ['Tree stride', { gives: { lasts: 6000 }, logs: 'felled or burned dies' }],
  ['Detect poison', { gives: { effects: [] }, logs: 'DC 20 Wisdom' }],
  ['Continual flame', { logs: 'darkness spell of no higher level' }],
  ['Light', { gives: { lasts: 1000 }, logs: 'darkness spell of no higher level' }],
  ['Zone of silence', { logs: ['stays for 10 hours', 'reach nobody outside'] }],
  ['Dream', { logs: 'fails every saving throw' }],
  ['Astral projection', { gives: { lasts: null }, logs: 'dies if its cord is cut' }],
  ['Rope trick', { gives: { lasts: 6000 }, logs: 'reach those inside' }],
]);
