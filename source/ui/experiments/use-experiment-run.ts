import { useEffect, useMemo, useState } from 'react';
import { useRender } from '../../terminal/use-render.js';
import type { Inquiry, Question } from './question.js';

const REFRESH_MS = 100;

/**
 * Works on a question for as long as it is the one asked, rendering again as results come in.
 * A finished answer is kept until the seed changes.
 */
export function useInquiry(
  question: Question,
  seed: number,
): { inquiry: Inquiry; failure: string | undefined } {
  const [begun] = useState(() => new Map<Question, { seed: number; inquiry: Inquiry }>());
  const inquiry = useMemo(() => {
    const last = begun.get(question);
    if (last?.seed === seed && isFinished(last.inquiry)) return last.inquiry;
    const fresh = question.begin(seed);
    begun.set(question, { seed, inquiry: fresh });
    return fresh;
  }, [begun, question, seed]);
  const refresh = useRender();
  const [failed, setFailed] = useState<{ inquiry: Inquiry; message: string }>();

  useEffect(() => {
    if (isFinished(inquiry)) return;
    const leaving = new AbortController();
    follow(inquiry, leaving.signal, refresh).catch(({ message }: Error) =>
      setFailed({ inquiry, message }),
    );
    return () => leaving.abort();
  }, [inquiry, refresh]);

  return { inquiry, failure: failed?.inquiry === inquiry ? failed.message : undefined };
}

function isFinished(inquiry: Inquiry): boolean {
  const { done, total } = inquiry.progress();
  return done === total;
}

async function follow(inquiry: Inquiry, signal: AbortSignal, refresh: () => void): Promise<void> {
  let pending: NodeJS.Timeout | undefined;
  for await (const _ of inquiry.run(signal)) {
    // The wait comes first, so that however slow a render is, the work has its share of the time.
    pending ??= setTimeout(() => {
      pending = undefined;
      refresh();
    }, REFRESH_MS);
  }
  clearTimeout(pending);
  refresh();
}
