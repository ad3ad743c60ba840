import { changePause, type PauseOptions } from "./pause.ts";

export default function resume(options: PauseOptions, id?: string): Promise<number> {
  return changePause(options, id, false);
}
