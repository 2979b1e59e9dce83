import { browserHost } from '../browser-host/browser-host';
import type { Host } from './host';

export const host: Host = window.ruleZeroHost ?? browserHost();
