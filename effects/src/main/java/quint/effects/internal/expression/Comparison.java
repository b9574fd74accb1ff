package quint.effects.internal.expression;

import java.util.Arrays;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.CounterName;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** The six ways to compare two numbers, and how to say each. Opposites stand in pairs. */
enum Comparison {
  EQUAL("==", "exactly", 0b010),
  UNEQUAL("!=", "not", 0b101),
  LESS("<", "less than", 0b001),
  AT_LEAST(">=", "at least", 0b110),
  MORE(">", "more than", 0b100),
  AT_MOST("<=", "at most", 0b011);

  /** How rules text speaks of the amount of a change in value. */
  static final String THE_CHANGE = "the change";

  private final String sign;
  private final String words;

  /** A bit for each way in which it holds: less, equal and more. */
  private final int orders;

  Comparison(String sign, String words, int orders) {
    this.orders = orders;
    this.sign = sign;
    this.words = words;
  }

  static Comparison of(String sign) {
    return Arrays.stream(values())
        .filter(comparison -> comparison.sign.equals(sign))
        .findFirst()
        .orElseThrow();
  }

  /** If the right side is {@code steady}, it is the same for all the cards of a filter. */
  Term.Truth between(Term.Num left, Term.Num right, boolean steady) {
    Comparison opposite = values()[ordinal() ^ 1];
    ConditionText words = ConditionText.of(sentence(left, right), opposite.sentence(left, right));
    if (left.property() != null) {
      words =
          new ConditionText(
              words.sentence(),
              words.denial(),
              qualifier(left.property(), right),
              opposite.qualifier(left.property(), right));
    }
    Formula a = left.formula();
    Formula b = right.formula();
    KindTable both = KindTable.combine(a, b, this::bit);
    if (both != null) {
      return new Term.Truth(both, words);
    } else if (steady && a instanceof KindTable table && table.isOfTheSubject()) {
      return new Term.Truth(new WithSteady(table, this, b), words);
    } else if (right.constant() == null) {
      return new Term.Truth(game -> holds(a.of(game), b.of(game)), words);
    }
    int constant = right.constant();
    if (a.equals(Selection.SET_SIZE) && (this == EQUAL || this == LESS || this == AT_MOST)) {
      Condition size = game -> holds(a.of(game), constant);
      return new Term.Truth(size.withParts(game -> a.of(game) <= constant), words);
    }
    return new Term.Truth(
        a instanceof PileRef.Size size
            ? game -> holds(size.of(game), constant)
            : game -> holds(a.of(game), constant),
        words);
  }

  private record WithSteady(KindTable left, Comparison comparison, Formula right)
      implements Condition {
    @Override
    public boolean holds(StepContext game) {
      return comparison.holds(left.of(game), right.of(game));
    }

    @Override
    public long among(StepContext game, int first, long cards) {
      return cards == 0 ? 0 : left.where(game, first, cards, comparison, right.of(game));
    }
  }

  /** 1 if it holds, else 0, with no branch that a processor could guess wrong. */
  int bit(int a, int b) {
    return orders >> Integer.signum(a - b) + 1 & 1;
  }

  private boolean holds(int a, int b) {
    return bit(a, b) != 0;
  }

  private String sentence(Term.Num left, Term.Num right) {
    NounPhrase counted = left.counted();
    CounterName counter = left.counter();
    if (left.text().equals(THE_CHANGE) && right.is(0) && (this == LESS || this == MORE)) {
      return this == LESS ? "it goes down" : "it goes up";
    } else if (counter != null && right.constant() != null && this != UNEQUAL) {
      return English.words(
          counter.holderHas(),
          right.is(0) && this == EQUAL
              ? "no " + counter.name()
              : words + " " + counter.amount(right.constant()));
    } else if (counted == null || right.constant() == null) {
      return English.words(
          left.text(),
          "is",
          this != EQUAL
              ? words
              : right.constant() == null && right.attribute() == null ? "equal to" : "",
          right.text());
    } else if (right.is(0) && (this == EQUAL || this == AT_MOST)) {
      return "there are no " + counted.bare(true);
    } else if (right.is(0) && (this == UNEQUAL || this == MORE)) {
      return "there is " + English.a(counted.bare(false));
    }
    return English.words(
        right.is(1) ? "there is" : "there are",
        this == LESS ? "fewer than" : words,
        right.quantity(),
        counted.bare(!right.is(1)));
  }

  private String qualifier(String property, Term.Num right) {
    if (right.attribute() != null && (this == EQUAL || this == UNEQUAL)) {
      return "whose " + property + (this == EQUAL ? " is " : " isn't ") + right.text();
    }
    String start = "with " + English.a(property);
    return switch (this) {
      case EQUAL -> start + (right.constant() == null ? " equal to " : " of ") + right.text();
      case UNEQUAL -> start + " other than " + right.text();
      case LESS -> start + " below " + right.text();
      case MORE -> start + " above " + right.text();
      case AT_LEAST, AT_MOST ->
          start
              + " of "
              + (right.constant() == null
                  ? words + " " + right.text()
                  : right.text() + (this == AT_MOST ? " or less" : " or more"));
    };
  }
}
