import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startService } from '../support/service';

test('a format 1 fight keeps its aliases, and its effects give away no name and no charm', async () => {
  const file = JSON.parse(readFileSync(join(import.meta.dirname, '../fixtures/version-1/campaign.rulezero'), 'utf8'));
  const { creatures, fight, paused } = Object.assign(file.state, { curtain: null });
  const [ailing, ogre] = ['Ailing', 'Ogre 1'].map((name) =>
    Object.values(creatures).find((each) => each.name === name),
  );
  fight.combatants[ogre.id].alias = 'Hill';
  const waiting = Object.values(paused).at(-1);
  const [kept] = Object.keys(waiting.creatures);
  waiting.fight.combatants[kept].alias = 'Boulder';
  ailing.effects = [
    { id: 'e1', key: 'opportunity-strike', name: 'In Ogre 1’s reach', source: ogre.id, ends: null },
    { id: 'e2', key: 'charm-person', name: 'Charmed', power: 'charm-person', ends: null },
  ];
  ailing.negativeLevels = [];
  const app = await startService();
  await app.request('importCampaign', { text: JSON.stringify(file) });
  expect(app.players.creatures.find(({ name }) => name === 'Ailing').effects).toEqual([
    { name: 'In Hill’s reach', ends: null },
  ]);
  expect((await app.exported()).state.paused[waiting.fight.id].creatures[kept].alias).toBe('Boulder');
});
