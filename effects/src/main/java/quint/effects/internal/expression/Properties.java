package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Spot;
import quint.engine.internal.Formula;
import quint.engine.internal.Run;

/** What can be asked of one card: its numbers, its place, its kind and its tags. */
final class Properties {
  static final Term.One SUBJECT = new Term.One(Run::subject, "it", Term.Nature.SUBJECT);

  private Properties() {}

  static List<String> names(Glossary glossary) {
    return Stream.concat(
            Vocabulary.names(Vocabulary.PROPERTIES).stream(), glossary.constants().stream())
        .toList();
  }

  static Optional<Term> of(Term.One one, String name, Scope scope) {
    Glossary glossary = scope.glossary();
    OneCard card = one.card();
    String who = who(one);
    return Optional.ofNullable(
        switch (name) {
          case "value" ->
              number(one, glossary.valueName(), run -> CardRefs.value(run, card.card(run)));
          case "printed-value" ->
              number(
                  one,
                  "printed " + glossary.valueName(),
                  run -> CardRefs.face(run, card.card(run)).value());
          case "slot" ->
              number(
                  one,
                  "slot",
                  run -> {
                    int found = card.card(run);
                    return CardRefs.isInGame(run, found) ? run.piles().index(found) + 1 : 0;
                  });
          case "first", "last" -> {
            boolean last = name.equals("last");
            yield new Term.Truth(
                who == null
                    ? (last ? Ends.LAST : Ends.FIRST)
                    : run -> CardRefs.isAtEnd(run, card.card(run), last),
                Claim.is(who, name));
          }
          case "changed" ->
              new Term.Truth(
                  run -> {
                    int found = card.card(run);
                    return CardRefs.value(run, found) != CardRefs.face(run, found).value();
                  },
                  Claim.is(who, "changed"));
          case "kind" ->
              new Term.One(
                  run -> CardRefs.ofKind(CardRefs.kind(run, card.card(run))),
                  one.text(),
                  Term.Nature.CARD);
          case "owner" ->
              new Term.Side(0, run -> CardRefs.holder(run, card.card(run)), false, "its owner's");
          default ->
              glossary
                  .constant(name)
                  .map(
                      constant ->
                          number(
                              one,
                              English.spaced(name),
                              scope.kind() == Scope.Kind.BONUS
                                  ? run -> constant.printedOn(run, card.card(run))
                                  : run -> constant.of(run, card.card(run))))
                  .orElse(null);
        });
  }

  /** Whether a card has a tag, or is of the same kind as another. */
  static Term.Truth is(Term.One one, Term what, Spot spot) {
    OneCard card = one.card();
    if (what instanceof Term.Tag tag) {
      BitSet kinds = tag.kinds();
      return new Term.Truth(
          run -> kinds.get(CardRefs.kind(run, card.card(run))),
          Claim.isA(who(one), English.tagged(tag.name())));
    } else if (what instanceof Term.One other) {
      OneCard example = other.card();
      return new Term.Truth(
          run -> CardRefs.kind(run, card.card(run)) == CardRefs.kind(run, example.card(run)),
          other.nature() == Term.Nature.KIND
              ? Claim.isA(who(one), other.text())
              : Claim.is(who(one), Claim.SAME_KIND + other.text()));
    }
    throw Expressions.mismatch("a tag or a kind of card", what, spot);
  }

  /** The card for a {@link Claim}. */
  static @Nullable String who(Term.One one) {
    return one.nature() == Term.Nature.SUBJECT ? null : one.text();
  }

  private static Term.Num number(Term.One one, String property, Formula formula) {
    String text =
        one.nature() == Term.Nature.COUNTER ? one.text() : "the " + property + " of " + one.text();
    return new Term.Num(formula, text, null, who(one) == null ? property : null, null, null);
  }
}
