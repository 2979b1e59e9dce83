import { expect, test } from 'vitest';
import { spell } from '../support/casting';
import { skirmish } from '../support/skirmish';

test('a caster’s own summons and web are dispelled in one step, which undo takes back whole', async () => {
  const { app } = await skirmish();
  const caster = app.campaign.fight.active;
  const use = async (name, targets) => {
    await app.run('power.use', { creature: caster, power: { ...spell(name), action: 'free' }, targets }, 'app');
    while (app.campaign.waiting) await app.answer();
  };
  await app.run('fight.add', { name: 'Wolf', sheet: { hp: 13 }, count: 2, summonedFor: 3 }, 'app');
  const wolves = ['Wolf 1', 'Wolf 2'].map((name) => app.named(name).id);
  await use('web', wolves);
  const before = (await app.exported()).state;
  await app.run(
    'together',
    {
      label: 'Dispel both',
      commands: [wolves, []].map((targets) => ({
        type: 'power.use',
        creature: caster,
        power: { ...spell('dispel magic'), action: 'free' },
        targets,
      })),
    },
    'app',
  );
  while (app.campaign.waiting) await app.answer();
  expect([app.named('Wolf 1'), app.named('Wolf 2'), app.campaign.areas]).toEqual([undefined, undefined, []]);
  await app.request('undo');
  expect((await app.exported()).state).toMatchObject({ creatures: before.creatures, fight: before.fight });
});
