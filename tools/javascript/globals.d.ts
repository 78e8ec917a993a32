// What the scripts use beyond TypeScript's own description of a page.

declare var registration: ServiceWorkerRegistration;
declare var clients: Clients;
declare function skipWaiting(): Promise<void>;

interface Window {
  parlour: object;
}

// A service worker's messages have this.
interface MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WindowEventMap {
  "parlour:progress": CustomEvent<number>;
  "parlour:failed": CustomEvent<{ why: string }>;
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
}
