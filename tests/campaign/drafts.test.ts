import { expect, test } from 'vitest';
import { startService } from '../support/service';

async function withDraft() {
  const app = await startService();
  const campaign = await app.request('createCampaign', { name: 'Moor', preset: 'by-the-book' });
  const keep = (fields, dropped = []) => app.request('keepDraft', { campaign, key: 'note 1', fields, dropped });
  await keep({ text: 'Half a thou' });
  return { app, campaign, keep };
}

test('a draft outlasts a restart, is no step and is in no file, and goes when it is emptied', async () => {
  const { app, keep } = await withDraft();
  const again = await app.restart();
  expect(await again.request('drafts')).toEqual({ 'note 1': { text: 'Half a thou' } });
  expect(again.campaign.undo).toBeNull();
  expect(JSON.stringify(await again.exported())).not.toContain('Half a thou');
  await keep({}, ['text']);
  expect(await app.request('drafts')).toEqual({});
});

test('two windows that keep different fields of one draft lose neither', async () => {
  const { app, keep } = await withDraft();
  await keep({ title: 'The moor' });
  expect(await app.request('drafts')).toEqual({ 'note 1': { text: 'Half a thou', title: 'The moor' } });
  await keep({}, ['title']);
  expect(await app.request('drafts')).toEqual({ 'note 1': { text: 'Half a thou' } });
});

test('a draft stays with its campaign, and is erased with it', async () => {
  const { app, campaign, keep } = await withDraft();
  await app.request('createCampaign', { name: 'Fen', preset: 'by-the-book' });
  await keep({ text: 'Half a thought' });
  expect(await app.request('drafts')).toEqual({});
  expect(await app.store.drafts(campaign)).toMatchObject([{ fields: { text: 'Half a thought' } }]);
  await app.request('deleteCampaign', { id: campaign });
  await app.request('purgeCampaign', { id: campaign });
  expect(await app.store.drafts(campaign)).toEqual([]);
});
