package quint.art.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;

/** Reads what a card's face shows of its constants, counters and keywords. */
public final class CardNumbers {
  /**
   * A constant as it is now.
   *
   * @param full with its changes and bonuses
   * @param lost what counts against it, such as wounds
   */
  public record Stat(CardNumber number, int printed, int full, int lost) {
    public int left() {
      return full - lost;
    }
  }

  /**
   * A keyword, a counter or a lasting effect that a card has.
   *
   * @param amount empty if there is none to show
   */
  public record State(String id, String amount, boolean isKeyword) {}

  /** A rise or fall of the number with an id. */
  public record Change(String id, int by) {}

  private final List<CardNumber> constants;
  private final List<CardNumber> states;
  private final List<CardNumber> against;

  public CardNumbers(Pack pack) {
    Components box = pack.rules().components();
    List<String> shown = pack.presentation().shownConstants();
    constants = shown.stream().flatMap(id -> box.cardNumber(id).stream()).toList();
    List<CardNumber> others =
        box.cardNumbers().stream()
            .filter(
                number ->
                    number.role() != CardNumber.Role.CONSTANT
                        && number.rule().shown()
                        && !shown.contains(number.id()))
            .toList();
    against =
        others.stream()
            .filter(
                number -> number.countsAgainst() != null && shown.contains(number.countsAgainst()))
            .toList();
    states =
        others.stream()
            .filter(number -> !against.contains(number))
            .sorted(Comparator.comparing(number -> number.role() != CardNumber.Role.KEYWORD))
            .toList();
  }

  /** The constants that faces show, in order. */
  public List<CardNumber> constants() {
    return constants;
  }

  /**
   * The keywords and then the counters that faces show, in their own right or against a constant.
   */
  public List<CardNumber> others() {
    return Stream.concat(states.stream(), against.stream()).toList();
  }

  public static int now(Card card, CardNumber number) {
    return card.numbers()
        .getOrDefault(number.id(), card.isHidden() ? 0 : number.printedOn(card.kind()));
  }

  public static boolean isExhausted(Card card) {
    return card.numbers().getOrDefault(CardNumber.EXHAUSTED, 0) > 0;
  }

  /** The shown constants that a card has printed, or has come to have. */
  public List<Stat> stats(Card card) {
    return constants.stream()
        .filter(
            number ->
                !card.isHidden()
                    && (card.kind().constants().containsKey(number.id())
                        || card.numbers().containsKey(number.id())))
        .map(
            number ->
                new Stat(
                    number,
                    number.printedOn(card.kind()),
                    now(card, number),
                    against(number).mapToInt(each -> now(card, each)).sum()))
        .toList();
  }

  /** Whether no card shows more than one constant, or any keyword or counter. */
  public boolean areFew() {
    return constants.size() <= 1 && states.isEmpty();
  }

  /** Whether no card shows any constant, keyword or counter. */
  public boolean areNone() {
    return constants.isEmpty() && states.isEmpty();
  }

  /** The counters that count against a constant. */
  public Stream<CardNumber> against(CardNumber constant) {
    return against.stream().filter(number -> constant.id().equals(number.countsAgainst()));
  }

  /** Its keywords and counters, but for those that are already part of its {@link #stats}. */
  public List<CardNumber> held(Card card) {
    List<Stat> stats = stats(card);
    Stream<CardNumber> loose =
        against.stream()
            .filter(
                number ->
                    stats.stream()
                        .noneMatch(stat -> stat.number().id().equals(number.countsAgainst())));
    return Stream.concat(states.stream(), loose)
        .filter(number -> !card.kind().isMarker() && now(card, number) != 0)
        .toList();
  }

  public List<State> states(Card card, List<Card> effects) {
    return Stream.concat(
            held(card).stream()
                .map(
                    number ->
                        new State(
                            number.id(),
                            number.isYesOrNo() ? "" : String.valueOf(now(card, number)),
                            number.role() == CardNumber.Role.KEYWORD)),
            effects.stream()
                .map(
                    effect ->
                        new State(
                            effect.id(),
                            effect.value() == 0 ? "" : String.valueOf(effect.value()),
                            false)))
        .toList();
  }

  /** How the numbers on a face differ from before. */
  public List<Change> changes(Card before, Card after) {
    List<Change> changes =
        new ArrayList<>(List.of(new Change(PackSymbols.VALUE, after.value() - before.value())));
    if (!before.numbers().equals(after.numbers())) {
      for (CardNumber number : constants) {
        int lost = against(number).mapToInt(each -> now(after, each) - now(before, each)).sum();
        changes.add(new Change(number.id(), now(after, number) - now(before, number) - lost));
      }
      states.stream()
          .filter(number -> !number.isYesOrNo())
          .forEach(
              number ->
                  changes.add(new Change(number.id(), now(after, number) - now(before, number))));
    }
    changes.removeIf(change -> change.by() == 0);
    return changes;
  }

  /** Such as "Guard" or "Poison 2". */
  public static String words(Card card, CardNumber number) {
    return number.name() + (number.isYesOrNo() ? "" : " " + now(card, number));
  }
}
