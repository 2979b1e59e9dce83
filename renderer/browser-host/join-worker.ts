import type { Role } from '#shared/campaign/contract';
import { asPort, holdLock, type Notice, type Request } from './protocol';

declare global {
  interface WorkerOptions {
    /** Keeps a shared worker, and any write that it has begun, alive through a reload. */
    extendedLifetime?: boolean;
  }
}

export type PageNotice = Notice | { kind: 'failed' };

/** Connects this page to the one worker that runs the service, starting it if need be. */
export function joinWorker(role: Role, onNotice: (notice: PageNotice) => void, key?: string) {
  const worker = new SharedWorker(new URL('./worker.ts', import.meta.url), {
    type: 'module',
    name: 'rule-zero',
    extendedLifetime: true,
  });
  const send = (request: Request, transfer: Transferable[] = []) => worker.port.postMessage(request, transfer);

  worker.onerror = () => onNotice({ kind: 'failed' });
  worker.port.onmessage = ({ data }: MessageEvent<Notice>) => {
    if (data.kind === 'error') reportError(Object.assign(new Error(data.message), { stack: data.stack }));
    else onNotice(data);
  };

  const { port1, port2 } = new MessageChannel();
  const lock = `rule-zero-page-${crypto.randomUUID()}`;
  void holdLock(lock).then(() => send({ role, lock, key }, [port2]));
  return { port: asPort(port1), send };
}
