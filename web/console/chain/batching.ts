// A fetch for JSON-RPC batches that keeps within an endpoint's limits, which nobody publishes.
const TOO_MANY_REQUESTS = 429;
const TOO_LARGE = 413;
const MAX_RETRIES = 4;
const RETRY_MS = 1000;

/** Returns a fetch for one endpoint. It waits out a rate limit, and halves a batch until the endpoint accepts it. */
export function batchingFetch(send: typeof fetch = fetch): typeof fetch {
  let maxCalls = Number.POSITIVE_INFINITY;

  return async (url, init) => {
    async function post(message: unknown, retries = MAX_RETRIES): Promise<Response> {
      const response = await send(url, { ...init, body: JSON.stringify(message) });
      if (response.status !== TOO_MANY_REQUESTS || retries === 0) return response;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      return post(message, retries - 1);
    }

    /** Gives a reply to each call, or the response that failed. */
    async function replies(calls: unknown[]): Promise<unknown[] | Response> {
      if (calls.length <= maxCalls) {
        const response = await post(maxCalls === 1 ? calls[0] : calls);
        if (!response.ok && response.status !== TOO_LARGE) return response;
        const body: unknown = response.ok ? await response.json() : [];
        if (Array.isArray(body) && body.length === calls.length) return body;
        if (maxCalls === 1 && calls.length === 1) return response.ok ? [body] : response;
        maxCalls = Math.min(maxCalls, Math.ceil(calls.length / 2));
      }
      const all: unknown[] = [];
      for (const size = maxCalls; all.length < calls.length; ) {
        const part = await replies(calls.slice(all.length, all.length + size));
        if (part instanceof Response) return part;
        all.push(...part);
      }
      return all;
    }

    const answer = await replies(JSON.parse(String(init?.body)));
    return answer instanceof Response ? answer : Response.json(answer);
  };
}
