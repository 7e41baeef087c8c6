/** The formula grammar of foundryvtt.com/article/dice-advanced, read into a flat list of terms. */
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm } from "./terms.js";

const MODIFIERS = /[^\s(){}[\]$+\-*/,%]*/y;
const splitModifiers = (text) => text.match(/[a-z]+[^a-z]*/gi) ?? [];

class Reader {
  at = 0;

  constructor(formula) {
    this.formula = formula;
  }

  take(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.formula);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  fail() {
    const found = this.formula[this.at];
    throw new SyntaxError(`Expected a term or an operator but ${found ? `"${found}"` : "end of input"} found.`);
  }

  /** The comma-separated parts up to the bracket that closes the one just read. */
  bracketed() {
    const parts = [""];
    for (let depth = 1; this.at < this.formula.length;) {
      const character = this.formula[this.at++];
      depth += Number("({".includes(character)) - Number(")}".includes(character));
      if (depth === 0) return parts.map((part) => part.trim() || this.fail());
      if (character === "," && depth === 1) parts.push("");
      else parts[parts.length - 1] += character;
    }
    return this.fail();
  }

  die(number) {
    const start = this.take(/d(?:(\d+)|\()/iy);
    if (!start) return undefined;
    const faces = start[1] ? Number(start[1]) : foundry.dice.Roll.create(this.bracketed()[0]);
    const count = typeof number === "string" ? foundry.dice.Roll.create(number) : number;
    return new CONFIG.Dice.terms.d({ number: count, faces, modifiers: splitModifiers(this.take(MODIFIERS)[0]) });
  }

  term() {
    if (this.take(/\(/y)) {
      const [term] = this.bracketed();
      return this.die(term) ?? new ParentheticalTerm({ term });
    }
    if (this.take(/{/y))
      return new PoolTerm({ terms: this.bracketed(), modifiers: splitModifiers(this.take(MODIFIERS)[0]) });
    const number = this.take(/\d+(\.\d+)?(?=d[\d(]|[^\w.]|$)/iy)?.[0];
    const die = this.die(Number(number ?? 1));
    if (die || number) return die ?? new NumericTerm({ number });
    const call = this.take(/([a-z]\w*)\(/iy);
    if (call) return new FunctionTerm({ fn: call[1], terms: this.bracketed() });
    return new StringTerm({ term: this.take(MODIFIERS)[0] || this.fail() });
  }

  terms() {
    const terms = [];
    for (let operator = ""; ;) {
      const negative = this.take(/[\s+-]*/y)[0].split("-").length % 2 === 0;
      if (operator === "+" || operator === "-")
        terms.push(new OperatorTerm({ operator: negative === (operator === "-") ? "+" : "-" }));
      else
        terms.push(...[operator, negative && "-"].filter(Boolean).map((sign) => new OperatorTerm({ operator: sign })));
      terms.push(this.term());
      const flavor = this.take(/\[([^\]]+)]/y)?.[1];
      if (flavor) terms.at(-1).options.flavor = flavor;
      if (this.take(/\s*$/y)) return terms;
      operator = this.take(/\s*([-+*/%])/y)?.[1] ?? this.fail();
    }
  }
}

export function parse(formula) {
  return formula.trim() ? new Reader(formula).terms() : [];
}

/** Adds up evaluated terms, multiplying and dividing first. */
export function totalOf(terms) {
  const sums = [];
  let [operator, sign] = ["+", 1];
  for (const term of terms) {
    if (term.operator === "-") sign = -sign;
    else if (term.operator) operator = term.operator;
    else {
      const value = sign * term.total;
      const last = operator === "+" ? 0 : sums.pop();
      sums.push({ "+": value, "*": last * value, "/": last / value, "%": last % value }[operator]);
      [operator, sign] = ["+", 1];
    }
  }
  return sums.reduce((sum, value) => sum + value, 0);
}
