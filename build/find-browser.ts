import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installedChromium } from './installed-chromium';

/** The Chrome, Edge or Chromium that tests drive: an installed one, else Playwright's. */
export const findBrowser = () => installedChromium() ?? [chromium.executablePath()].find((path) => existsSync(path));
