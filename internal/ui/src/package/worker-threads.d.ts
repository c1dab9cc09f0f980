// As much of Node as the package uses.

declare module "node:worker_threads" {
  export class Worker {
    constructor(script: string, options: { eval: true; execArgv: string[] });
    on(event: "message", listener: (message: string) => void): void;
    on(event: "error", listener: (error: Error) => void): void;
    postMessage(message: string): void;
    ref(): void;
    unref(): void;
    terminate(): Promise<number>;
  }
}
