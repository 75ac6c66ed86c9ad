/** Calls to the server, whose paths, parameters and answers are checked against its schema. */
// openapi-fetch is held at 0.16, because the types of 0.17 turn the answers' tuples into arrays.
import createClient, {
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
} from "openapi-fetch";
import { t } from "../i18n.ts";
import type { paths, Problem } from "./types.ts";

const querySerializer = createQuerySerializer({ object: { style: "form", explode: true } });

// After the Back button, a browser would answer from its cache.
export const api = createClient<paths>({ querySerializer, cache: "no-store" });

/** The server was reached, and said no. */
export class Refusal extends Error {}

export const messageOf = (error: unknown) => (error as Error).message;

interface Reply<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** The answer to a call of `api`. Rejects with an error whose message is fit to show. */
export async function dataOf<Data>(call: Promise<Reply<Data>>): Promise<Exclude<Data, undefined>> {
  const reply = await call.catch(() => null);
  if (!reply) throw new Error(t("unreachable"));
  if (isAnswer(reply)) return reply.data;
  const { status } = reply.response;
  const unexplained = t(status === 500 ? "server_failed" : "unreachable");
  throw new (status < 500 ? Refusal : Error)(
    isProblem(reply.error) ? reply.error.reason : unexplained,
  );
}

function isAnswer<Data>(
  reply: Reply<Data>,
): reply is Reply<Data> & { data: Exclude<Data, undefined> } {
  return reply.response.ok;
}

/** A proxy in front of the server may answer with anything. */
function isProblem(body: unknown): body is Problem {
  return body instanceof Object && "reason" in body;
}

/** The address of a route that is followed as a link, such as a download. */
export function addressOf<Path extends keyof paths>(
  path: Path,
  params: NonNullable<paths[Path]["get"]>["parameters"],
): string {
  const pathSerializer = defaultPathSerializer;
  return createFinalURL(path, { baseUrl: "", params, querySerializer, pathSerializer });
}
