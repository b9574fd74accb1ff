package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.Yaml;
import quint.engine.internal.program.Formula;

/** Parses an expression by recursive descent, with one method for each level of precedence. */
final class Parser {
  /** Words that can't be used as names. */
  static final Set<String> KEYWORDS =
      Set.of("and", "or", "not", "is", "in", "of", "where", "except");

  /** The words that take a count before "of". */
  static final List<String> QUANTITIES = List.of("top", "bottom", "first", "last", "random");

  /** The operator for an "except" that ends a filter, which format 1 does not have. */
  static final String EXCEPT_AFTER_FILTER = "except after a filter";

  private static final List<String> COMPARISONS =
      List.of("==", "=", "!=", "<", "<=", ">", ">=", "is", "in", "has");

  private final List<Token> tokens;
  private int at;
  private int depth;

  private Parser(List<Token> tokens) {
    this.tokens = tokens;
  }

  static Syntax parse(String text, SourcePosition start) {
    Parser parser = new Parser(Token.split(text, start));
    Syntax whole = parser.either();
    Token rest = parser.peek(0);
    if (!rest.text().isEmpty()) {
      throw rest.spot()
          .error(
              Names.quote(rest.text())
                  + " is not expected here. Is a word such as \"and\" or \"where\", or a sign, missing before it?");
    }
    return whole;
  }

  private Syntax either() {
    Token first = peek(0);
    if (!first.text().equals("if")
        || tokens.stream().skip(at).noneMatch(later -> later.text().equals("then"))) {
      return chain(this::both, List.of("or"));
    }
    at++;
    Syntax test = nested(this::either);
    Syntax yes = branch("then");
    return new Syntax.Either(test, yes, branch("else"), first.spot());
  }

  private Syntax branch(String word) {
    if (!accept(word)) {
      throw peek(0)
          .spot()
          .error(Names.quote(word) + " is needed here, as in \"if rank == ace then 1 else 10\"");
    }
    return nested(this::either);
  }

  private Syntax both() {
    return chain(this::negation, List.of("and"));
  }

  private Syntax negation() {
    SourcePosition spot = peek(0).spot();
    return accept("not") ? new Syntax.Prefix("not", nested(this::negation), spot) : comparison();
  }

  private Syntax comparison() {
    Syntax left = set();
    boolean negated = peek(0).text().equals("not") && peek(1).text().equals("in") && accept("not");
    if (!COMPARISONS.contains(peek(0).text())) {
      return left;
    }
    Token operator = tokens.get(at++);
    String sign = operator.text().equals("=") ? "==" : operator.text();
    if (sign.equals("is")) {
      negated = accept("not");
      sign = accept("in") ? "in" : sign;
      if (List.of("a", "an").contains(peek(0).text())
          && peek(1).isWord()
          && !KEYWORDS.contains(peek(1).text())) {
        at++;
      }
    }
    Syntax compared = new Syntax.Infix(left, sign, set(), operator.spot());
    return negated ? new Syntax.Prefix("not", compared, operator.spot()) : compared;
  }

  private Syntax set() {
    Syntax cards = chain(this::sum, List.of("except"));
    SourcePosition spot = peek(0).spot();
    return accept("where") ? filtered(cards, nested(this::either), spot) : cards;
  }

  /** An "except" at the end of a filter can only be meant for the cards that are filtered. */
  private static Syntax filtered(Syntax cards, Syntax filter, SourcePosition spot) {
    List<Syntax> left = new ArrayList<>();
    Syntax kept = new Syntax.Infix(cards, "where", withoutExcept(filter, left), spot);
    return left.isEmpty() ? kept : new Syntax.Infix(kept, EXCEPT_AFTER_FILTER, left.get(0), spot);
  }

  private static Syntax withoutExcept(Syntax filter, List<Syntax> left) {
    if (filter instanceof Syntax.Prefix not && not.operator().equals("not")) {
      return new Syntax.Prefix("not", withoutExcept(not.operand(), left), not.spot());
    } else if (filter instanceof Syntax.Infix infix && infix.operator().equals("except")) {
      left.add(infix.right());
      return infix.left();
    } else if (filter instanceof Syntax.Infix infix
        && List.of("and", "or", "is", "has", "<", "<=", ">", ">=").contains(infix.operator())) {
      return new Syntax.Infix(
          infix.left(), infix.operator(), withoutExcept(infix.right(), left), infix.spot());
    }
    return filter;
  }

  private Syntax sum() {
    return chain(this::product, List.of("+", "-"));
  }

  private Syntax product() {
    return chain(this::signed, List.of("*", "/", "%"));
  }

  private Syntax signed() {
    Token sign = peek(0);
    return accept("-") || accept("+")
        ? new Syntax.Prefix(sign.text(), nested(this::signed), sign.spot())
        : member();
  }

  private Syntax member() {
    Syntax syntax = primary();
    while (accept(".")) {
      Token name = peek(0);
      if (!name.isWord()) {
        throw name.spot()
            .error(
                name.isNumber()
                    ? "only whole numbers can be used"
                    : "a name is needed after the dot");
      }
      at++;
      syntax = new Syntax.Member(syntax, name.text(), name.spot());
    }
    return syntax;
  }

  private Syntax primary() {
    Token token = peek(0);
    if (accept("(")) {
      Syntax inner = nested(this::either);
      close(token);
      return inner;
    } else if (token.isNumber()) {
      at++;
      return new Syntax.Literal(
          new Node.Scalar(token.text(), false, token.spot()).integer(0, Formula.LIMIT),
          token.spot());
    } else if (!token.isWord() || KEYWORDS.contains(token.text())) {
      throw token
          .spot()
          .error(
              token.text().isEmpty()
                  ? "the expression stops too soon: a number or a name is needed here"
                  : "a number or a name is needed here, not " + Names.quote(token.text()));
    }
    at++;
    return afterWord(token);
  }

  private Syntax afterWord(Token word) {
    Token next = peek(0);
    boolean startsCount =
        next.isNumber()
            || next.text().equals("(")
            || (next.isWord()
                && !KEYWORDS.contains(next.text())
                && (!List.of("then", "else").contains(next.text()) || peek(1).text().equals("of")));
    if (QUANTITIES.contains(word.text()) && startsCount) {
      Syntax count =
          next.isWord() && peek(1).text().equals("of")
              ? new Syntax.Name(tokens.get(at++).text(), next.spot())
              : nested(this::member);
      if (!accept("of")) {
        throw peek(0)
            .spot()
            .error("\"of\" is needed here, as in \"" + word.text() + " 2 of my.deck\"");
      }
      return new Syntax.Of(word.text(), count, nested(this::source), word.spot());
    } else if (accept("of")) {
      return new Syntax.Of(word.text(), null, nested(this::source), word.spot());
    } else if (accept("(")) {
      List<Syntax> arguments = new ArrayList<>();
      do {
        arguments.add(nested(this::either));
      } while (accept(","));
      close(next);
      return new Syntax.Call(word.text(), arguments, word.spot());
    }
    return new Syntax.Name(word.text(), word.spot());
  }

  /** What follows "of": it takes in "where" and "except", but stops at arithmetic. */
  private Syntax source() {
    Syntax cards = chain(this::member, List.of("except"));
    SourcePosition spot = peek(0).spot();
    return accept("where") ? filtered(cards, nested(this::either), spot) : cards;
  }

  private Syntax chain(Supplier<Syntax> operand, List<String> operators) {
    Syntax left = operand.get();
    while (operators.contains(peek(0).text())) {
      Token operator = tokens.get(at++);
      left = new Syntax.Infix(left, operator.text(), operand.get(), operator.spot());
    }
    return left;
  }

  private Syntax nested(Supplier<Syntax> inner) {
    if (++depth > Yaml.MAX_DEPTH) {
      throw peek(0)
          .spot()
          .error(
              "this expression is nested too deeply: the limit is " + Yaml.MAX_DEPTH + " levels");
    }
    Syntax syntax = inner.get();
    depth--;
    return syntax;
  }

  private void close(Token opening) {
    if (peek(0).text().equals("of")) {
      throw peek(0)
          .spot()
          .error(
              "only a name can stand before \"of\". Give that expression one under \"definitions\".");
    } else if (!accept(")")) {
      throw opening
          .spot()
          .error(
              "this bracket is never closed. Between { } or [ ], put an expression that has a comma in quotes.");
    }
  }

  private boolean accept(String text) {
    boolean found = peek(0).text().equals(text);
    at += found ? 1 : 0;
    return found;
  }

  private Token peek(int ahead) {
    return tokens.get(Math.min(at + ahead, tokens.size() - 1));
  }
}
