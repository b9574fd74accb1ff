package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** What can be asked of one card: its numbers, its place, its kind and its tags. */
final class CardProperties {
  static final Term.One SUBJECT = new Term.One(StepContext::subject, "it", Term.Nature.SUBJECT);

  static final Term.One OUTER =
      new Term.One(StepContext::outerSubject, "the first card", Term.Nature.CARD);

  private CardProperties() {}

  static List<String> names(SymbolTable symbols) {
    return Stream.concat(
            Vocabulary.names(Vocabulary.PROPERTIES, symbols.plan().format()).stream(),
            symbols.constants().stream())
        .toList();
  }

  static Optional<Term> of(Term.One one, String name, Scope scope) {
    SymbolTable symbols = scope.symbols();
    OneCard card = one.card();
    String who = who(one);
    return Optional.ofNullable(
        switch (name) {
          case "value" ->
              number(one, symbols.valueName(), game -> CardRefs.value(game, card.card(game)));
          case "printed-value" ->
              number(
                  one,
                  "printed " + symbols.valueName(),
                  game -> CardRefs.face(game, card.card(game)).value());
          case "slot" ->
              number(
                  one,
                  "slot",
                  game -> {
                    int found = card.card(game);
                    return CardRefs.isInGame(game, found) ? game.table().index(found) + 1 : 0;
                  });
          case "first", "last" -> {
            boolean last = name.equals("last");
            yield new Term.Truth(
                who == null
                    ? (last ? EndsFilter.LAST : EndsFilter.FIRST)
                    : game -> CardRefs.isAtEnd(game, card.card(game), last),
                ConditionText.is(who, name));
          }
          case "changed" ->
              new Term.Truth(
                  game -> {
                    int found = card.card(game);
                    return CardRefs.value(game, found) != CardRefs.face(game, found).value();
                  },
                  ConditionText.is(who, "changed"));
          case "kind" ->
              new Term.One(
                  game -> CardRefs.ofKind(CardRefs.kind(game, card.card(game))),
                  one.text(),
                  Term.Nature.CARD);
          case "owner" ->
              PlayerRef.one(game -> CardRefs.holder(game, card.card(game)), "its owner");
          default ->
              symbols
                  .constant(name)
                  .map(
                      constant ->
                          number(
                                  one,
                                  English.spaced(name),
                                  scope.kind() == Scope.Kind.BONUS
                                      ? game -> constant.printedOn(game, card.card(game))
                                      : game -> constant.of(game, card.card(game)))
                              .of(symbols.plan().attributes().get(name)))
                  .map(Term.class::cast)
                  .orElseGet(() -> symbols.plan().format() < 2 ? null : side(one, name));
        });
  }

  private static @Nullable Term side(Term.One one, String name) {
    if (!name.equals("face-down") && !name.equals("face-up")) {
      return null;
    }
    boolean down = name.equals("face-down");
    return new Term.Truth(
        game -> {
          int card = one.card().card(game);
          return card >= 0 && game.table().isFaceDown(card) == down;
        },
        ConditionText.is(who(one), English.spaced(name)));
  }

  /** Whether a term is a value that cards have, named outright, such as {@code hearts}. */
  static boolean isValue(Term term, Scope scope) {
    return term instanceof Term.Num value
        && value.constant() != null
        && value.attribute() != null
        && scope.symbols().plan().attributes().containsValue(value.attribute());
  }

  /** Whether a card has such a value. */
  static Term.Truth has(Term.One one, Term.Num value, Scope scope) {
    return Comparison.EQUAL.between(
        (Term.Num) of(one, Objects.requireNonNull(value.attribute()).name(), scope).orElseThrow(),
        value);
  }

  /** Whether a card has a tag, or is of the same kind as another. */
  static Term.Truth is(Term.One one, Term what, SourcePosition spot) {
    OneCard card = one.card();
    if (what instanceof Term.Tag tag) {
      BitSet kinds = tag.kinds();
      return new Term.Truth(
          game -> kinds.get(CardRefs.kind(game, card.card(game))),
          ConditionText.isA(who(one), English.tagged(tag.name())));
    } else if (what instanceof Term.One other) {
      OneCard example = other.card();
      return new Term.Truth(
          game -> CardRefs.kind(game, card.card(game)) == CardRefs.kind(game, example.card(game)),
          other.nature() == Term.Nature.KIND
              ? ConditionText.isA(who(one), other.text())
              : ConditionText.is(who(one), ConditionText.SAME_KIND + other.text()));
    }
    throw Expressions.mismatch("a tag or a kind of card", what, spot);
  }

  /** The card for a {@link ConditionText}. */
  static @Nullable String who(Term.One one) {
    return one.nature() == Term.Nature.SUBJECT ? null : one.text();
  }

  private static Term.Num number(Term.One one, String property, Formula formula) {
    String text =
        one.nature() == Term.Nature.COUNTER ? one.text() : "the " + property + " of " + one.text();
    return new Term.Num(formula, text, null, who(one) == null ? property : null, null, null, null);
  }
}
