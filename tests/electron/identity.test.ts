import { expect, test } from 'vitest';
import { databaseName } from '#renderer/storage/dexie-store';
import { browserAddress } from '../../build/server';
import { appName, campaignPartition, origin, playersPartition } from '../../electron/identity';
import manifest from '../../package.json';

test('the names under which campaigns are stored never change', () => {
  expect({
    appName,
    productName: manifest.productName,
    campaignPartition,
    origin,
    databaseName,
    browserAddress,
  }).toEqual({
    appName: 'Rule Zero',
    productName: 'Rule Zero',
    campaignPartition: 'persist:campaigns',
    origin: 'rule-zero://app',
    databaseName: 'rule-zero',
    browserAddress: { host: '127.0.0.1', port: 23535 },
  });
});

test('the players’ partition is in memory', () => {
  expect(playersPartition).not.toMatch(/^persist:|^$/);
});
