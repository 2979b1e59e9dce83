import { built, levels } from './builds';
import { startService } from './service';

/** A campaign file in which a wizard, a cleric and a druid of 12th level, with nothing prepared, face two giants. */
export async function castersCampaign() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Three casters', preset: 'by-the-book' });
  const casters = {
    Ysolde: built(levels('Wizard', 12), { scores: { int: 18, con: 18 } }),
    Osric: built(levels('Cleric', 12, { domains: ['Fire', 'War'] }), { scores: { wis: 18, con: 18 } }),
    Wren: built(levels('Druid', 12), { scores: { wis: 18, con: 18 } }),
  };
  for (const [name, caster] of Object.entries(casters))
    await app.run('build.create', { name, ...caster, allow: true }, 'app');
  await app.run('fight.addParty');
  await app.run('fight.add', { name: 'Giant', count: 2, sheet: { hp: 150, type: 'Giant', size: 'Large' } });
  for (const [index, creature] of Object.keys(app.campaign.creatures).entries()) {
    await app.run('fight.initiative', { creature, initiative: 20 - index });
  }
  return JSON.stringify(await app.exported());
}
