import { parseArgs } from 'node:util';
import { Refusal } from '#shared/engine/refusal';
import { calls, options } from './inspect/calls';

try {
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  const [name = '', file] = positionals;
  const call = Object.hasOwn(calls, name) ? calls[name] : undefined;
  if (!call) {
    const usage = Object.entries(calls).map(([each, { takes }]) => `${each} ${takes}`.trim());
    throw new Refusal(`Usage: npm run -s inspect -- ${usage.join(' | ')}`);
  }
  console.log(JSON.stringify(await call.run(file, values), null, 2));
} catch (error) {
  const badArguments = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
  if (!(error instanceof Refusal) && !badArguments) throw error;
  console.error((error as Error).message.replaceAll(/\s+/g, ' '));
  process.exitCode = 1;
}
