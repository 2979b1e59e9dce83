import { career } from '../../../support/careers';
import { expectState, playSpells } from '../../../support/spell-scenes';

const paladin = career([['Paladin', 6]], { scores: { con: 10, cha: 16 }, alignment: 'LG' });

function falls(table) {
  table.act('target', 'break-code');
  expectState(table, 'target', { figures: { fort: 5 } });
}

playSpells([['Atonement', { target: paladin, before: falls, gives: { figures: { fort: 8 }, effects: [] } }]]);
