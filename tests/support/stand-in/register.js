// Preloaded into the main process, so that the built bundle's `electron` is the stand-in.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

export const resolve = (specifier, context, next) =>
  next(specifier === 'electron' ? process.env.STAND_IN_MODULE : specifier, context);

if (isMainThread) register(import.meta.url);
