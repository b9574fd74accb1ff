package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardNumber;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.LastKnown;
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
              number(
                  one,
                  symbols.valueName(),
                  symbols.plan().format() < 2
                      ? game -> CardRefs.value(game, card.card(game))
                      : game -> lastValue(game, card.card(game)));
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
                    LastKnown was = game.lastKnown(found);
                    return was != null
                        ? was.slot() + 1
                        : CardRefs.isInGame(game, found) ? game.table().index(found) + 1 : 0;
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
          case "owner" -> PlayerRef.one(game -> CardRefs.owner(game, card.card(game)), "its owner");
          default ->
              symbols
                  .constant(name)
                  .map(constant -> typed(one, name, constant, scope))
                  .orElseGet(() -> symbols.plan().format() < 2 ? null : side(one, name));
        });
  }

  private static int lastValue(StepContext game, int card) {
    LastKnown was = game.lastKnown(card);
    return was == null ? CardRefs.value(game, card) : was.value();
  }

  /** A card's named number as what it holds: a number, an attribute's value, or a yes or no. */
  private static Term typed(Term.One one, String name, Constant constant, Scope scope) {
    OneCard card = one.card();
    KindTable fixed =
        scope.symbols().isFixed(constant)
            ? scope.symbols().tabulate(card, constant::printed)
            : null;
    Formula value =
        fixed != null
            ? fixed
            : scope.kind() == Scope.Kind.BONUS
                ? game -> constant.own(game, card.card(game))
                : game -> constant.of(game, card.card(game));
    CardNumber number = constant.number().orElse(null);
    if (number == null || !number.isYesOrNo()) {
      return number(
              one, number == null ? English.spaced(name) : English.small(number.name()), value)
          .of(scope.symbols().plan().attributes().get(name));
    }
    return new Term.Truth(
        game -> value.of(game) > 0,
        number.role() == CardNumber.Role.KEYWORD
            ? ConditionText.has(who(one), number.name())
            : ConditionText.is(who(one), English.small(number.name())));
  }

  /** The cards to which one has a link, or that have one to it. */
  static Optional<Term> linked(Term.One one, String name, Scope scope) {
    OneCard card = one.card();

    return Optional.ofNullable(
        scope.symbols().plan().format() < 2
            ? null
            : switch (name) {
              case "host" ->
                  new Term.One(
                      game -> CardRefs.host(game, card.card(game)),
                      "the card that " + one.text() + " is attached to",
                      Term.Nature.CARD);
              case "attached" ->
                  new Term.Many(
                      game -> game.pushLinked(card.card(game), CardLink.ATTACHED, true),
                      NounPhrase.cardsIn("").qualified("attached to " + one.text()));
              case "remembered" ->
                  new Term.Many(
                      game -> game.pushLinked(card.card(game), CardLink.REMEMBERS, false),
                      NounPhrase.cardsIn("").qualified("that " + one.text() + " remembers"));
              default -> null;
            });
  }

  private static @Nullable Term side(Term.One one, String name) {
    if (name.equals("can-be-played")) {
      return new Term.Truth(
          game -> CardRefs.canBePlayed(game, one.card().card(game)),
          ConditionText.is(who(one), "playable"));
    } else if (!name.equals("face-down") && !name.equals("face-up")) {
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
        value,
        true);
  }

  /** Whether a card has a tag, or is of the same kind as another. */
  static Term.Truth is(Term.One one, Term what, SourcePosition spot, Scope scope) {
    OneCard card = one.card();
    if (what instanceof Term.Tag tag) {
      BitSet kinds = tag.kinds();
      return new Term.Truth(
          ofKind(card, kinds::get, scope), ConditionText.isA(who(one), English.tagged(tag.name())));
    } else if (what instanceof Term.One other) {
      OneCard example = other.card();
      return new Term.Truth(
          example instanceof CardRefs.Kind named
              ? ofKind(card, kind -> kind == named.kind(), scope)
              : game ->
                  CardRefs.kind(game, card.card(game)) == CardRefs.kind(game, example.card(game)),
          other.nature() == Term.Nature.KIND
              ? ConditionText.isA(who(one), other.text())
              : ConditionText.is(who(one), ConditionText.SAME_KIND + other.text()));
    }
    throw Expressions.mismatch("a tag or a kind of card", what, spot);
  }

  private static Condition ofKind(OneCard card, IntPredicate test, Scope scope) {
    KindTable table = scope.symbols().tabulate(card, kind -> test.test(kind) ? 1 : 0);
    return table != null ? table : game -> test.test(CardRefs.kind(game, card.card(game)));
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
