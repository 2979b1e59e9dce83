import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monsters } from '#shared/content/monsters';
import { importCampaign } from '../e2e/pages/campaigns';
import { launchApp } from '../support/app';
import { countedIds } from '../support/random-play';
import { startService } from '../support/service';
import { prepare } from './painting';

const fiveEffects = ['shaken', 'dazzled', 'deafened', 'entangled', 'sickened'];

/** A campaign file's contents: the sample's party in a running fight of this many, with five effects on each. */
export async function fightOf(combatants) {
  const app = await startService(undefined, { uuid: countedIds(combatants) });
  await app.request('createSample');
  await app.run('campaign.options', { dice: 'app' });
  await app.run('fight.remove', {
    creatures: app.campaign.fight.order.filter((id) => !app.campaign.party.includes(id)),
  });
  for (let index = app.campaign.party.length; index < combatants; index++) {
    const { name, sheet } = monsters[(index * 37) % monsters.length];
    // An aura or a gaze would ask a question on every turn.
    const powers = sheet.powers?.filter(({ passive }) => !passive);
    await app.run('fight.add', { name, sheet: { ...sheet, hp: 500, powers } });
  }
  await app.run('fight.start');
  for (const condition of fiveEffects)
    await app.run('effect.condition', { creatures: app.campaign.fight.order, condition, rounds: 500 });
  return app.exported();
}

/** Starts the browser host on a profile on disk, with this campaign imported through the interface. */
export async function launchWith(file) {
  const app = await launchApp('browser', { prepare });
  const path = join(app.folder, 'bench.rulezero');
  writeFileSync(path, JSON.stringify(file));
  await importCampaign(app, path);
  return app;
}
