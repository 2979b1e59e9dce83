import { startService } from './service';

const sword = { name: 'Sword', bonus: 5, damage: '1d8+2', threat: 20 };
const club = { name: 'Club', bonus: 8, damage: '2d8+7', threat: 20 };

/** The service in round 1 of a fight, on Wren's turn. Grub and then Snag follow. Wren's dice are typed. */
export async function skirmish() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Skirmish', preset: 'by-the-book' });
  await app.run('party.add', {
    name: 'Wren',
    sheet: { hp: 60, classes: [{ name: 'Fighter', level: 4 }], attacks: [sword] },
  });
  const sheet = { hp: 29, ac: 16, touch: 8, flatFooted: 16, attacks: [club] };
  for (const name of ['Grub', 'Snag']) await app.run('fight.add', { name, sheet });
  await app.run('fight.addParty');
  const [wren, grub, snag] = ['Wren', 'Grub', 'Snag'].map((name) => app.named(name).id);
  for (const [index, creature] of [wren, grub, snag].entries())
    await app.run('fight.initiative', { creature, initiative: 20 - 5 * index });
  await app.run('fight.start');

  /** Answers with each of `dice` in turn. */
  async function attack(creature, target, ...dice) {
    await app.run('attack.single', { creature, target, attack: 0 }, 'typed');
    for (const die of dice) await app.answer(die);
    return app.campaign.step;
  }
  async function damage(target, amount) {
    await app.run('hp.damage', { creatures: [target], amount: `${amount}` });
    return app.campaign.step;
  }
  return { app, wren, grub, snag, attack, damage, next: () => app.run('fight.next') };
}

export const hitPoints = (app) => ['Wren', 'Grub', 'Snag'].map((name) => app.named(name)?.hp);
