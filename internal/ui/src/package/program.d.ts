// The packager writes this module: the worker's script, and the Go program.

export const script: string;
export const wasm: string;
