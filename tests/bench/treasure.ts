import { startService } from '../support/service';
import { heading, row, spread, timed } from './report';

export default async function treasure() {
  heading('Treasure, from the command to the view');
  const app = await startService();
  await app.request('createCampaign', { name: 'Bench', preset: 'by-the-book' });
  const roll = (level) => timed(() => app.run('treasure.roll', { level }));
  row('The first hoard, of level 30, which loads the items', 'ms', await roll(30));
  for (const level of [5, 12, 20, 30]) {
    const samples = [];
    while (samples.length < 30) {
      await app.request('undo', {});
      samples.push(await roll(level));
    }
    row(`A hoard of level ${level}`, 'ms', spread(samples), 100);
  }
}
