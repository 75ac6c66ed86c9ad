/** The server's types, from `npm run types`. A build needs none of them. */
import type { OptionInfo, Protocol } from "../generated/protocol.ts";

export type * from "../generated/protocol.ts";
export type ServerMessage = Protocol["server"];
export type ClientMessage = Protocol["client"];
export type OptionValue = OptionInfo["value"];
