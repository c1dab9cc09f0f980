// Runs the Go program, in a worker of a browser or of Node. Its first message is that program, gzipped and in base64.

declare class Go {
  readonly importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The script starts with a port for where it runs. */
declare const port: { listen(hear: (message: string) => void): void; post(message: string): void; fail(error: unknown): void };

const scope: typeof globalThis & { kibitzPost?: (message: string) => void; kibitzTake?: (message: string) => void } = globalThis;

async function start(packed: string): Promise<void> {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const code = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  scope.kibitzPost = port.post;
  go.run(instance).then(() => port.fail(new Error("the program has ended")), port.fail);
}

let started: Promise<void> | undefined;

port.listen((message) => {
  if (started) started.then(() => scope.kibitzTake?.(message)).catch(port.fail);
  else started = start(message).catch(port.fail);
});

export {};
