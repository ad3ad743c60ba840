import { serve } from "../../tools/lsp/server.ts";

export default function lsp(): number {
  serve(process.stdin, process.stdout);
  return 0;
}
