package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.program.Grammar;

/**
 * Says how one table differs from another in some {@link Topic}, as in "2 cards in your hand, not
 * 3".
 *
 * @param now the one table, as the viewer sees it
 * @param instead the other
 */
public record TopicWords(Phrasing words, PlayerId viewer, Side now, Side instead) {
  /**
   * A table, and how the viewer's side stands on it. The lead of a player who is alone is their
   * score.
   */
  public record Side(Table table, int distance, int rivalDistance, double lead) {}

  /** The topic alone, for where the difference depends on unseen cards. */
  public String subject(Topic topic) {
    return switch (topic.kind()) {
      case CARD -> "the cards that turn up";
      case SIZE -> "the number of cards " + words.in(topic.pile());
      case VALUES -> "the values " + words.in(topic.pile());
      case NUMBERS -> "the changed numbers of the cards " + words.in(topic.pile());
      case SUITS -> "the lengths of the suits " + words.in(topic.pile());
      case RANKS -> "the cards of one rank " + words.in(topic.pile());
      case RUNS -> "the cards that are close in one suit " + words.in(topic.pile());
      case MARKER -> words.whose(topic.holder()) + " " + words.card(topic.id());
      case DISTANCE -> "the distances from the goal";
      case SCORE -> "the scores";
      case TURN, OTHER -> topic.id();
    };
  }

  public String difference(Topic topic) {
    return switch (topic.kind()) {
      case CARD -> whereabouts(topic.id());
      case SIZE -> at(topic, side -> side.table().row(topic.pile()).size());
      case VALUES -> at(topic, side -> values(side.table().row(topic.pile())));
      case MARKER -> at(topic, side -> marker(side.table(), topic));
      case DISTANCE -> distances(topic);
      case SCORE ->
          at(
                  words.whose(viewer)
                      + (words.box().players().size() == 1 ? " score" : " lead in points"),
                  side -> Math.round(side.lead()))
              .orElse(subject(topic));
      default -> subject(topic);
    };
  }

  /** The viewer's side's distance, if it differs. */
  public Optional<String> ownDistance() {
    return at(
        words.whose(viewer) + (hasTeams() ? " team's" : "") + " distance from the goal",
        Side::distance);
  }

  /** The nearest other side's, if it differs. */
  public Optional<String> rivalDistance() {
    List<PlayerId> others =
        words.box().players().stream().filter(player -> player != viewer).toList();
    return at(
        (others.size() == 1 ? words.whose(others.get(0)) : "the nearest rival's") + " distance",
        Side::rivalDistance);
  }

  private boolean hasTeams() {
    return words.box().team(viewer).players().size() > 1;
  }

  private String distances(Topic topic) {
    List<String> both =
        Stream.of(ownDistance(), rivalDistance()).flatMap(Optional::stream).toList();
    return both.isEmpty() ? subject(topic) : String.join(", and ", both);
  }

  private String at(Topic topic, Function<Side, Object> value) {
    return at(subject(topic), value).orElse(subject(topic));
  }

  private Optional<String> at(String subject, Function<Side, Object> value) {
    return value.apply(now).equals(value.apply(instead))
        ? Optional.empty()
        : Optional.of(subject + " at " + value.apply(now) + ", not " + value.apply(instead));
  }

  private static String values(List<Card> row) {
    return row.isEmpty()
        ? "none"
        : row.stream()
            .map(card -> card.isHidden() ? "?" : String.valueOf(card.value()))
            .collect(Collectors.joining(" "));
  }

  /** A counter's value, or how many there are of an effect. */
  private String marker(Table table, Topic topic) {
    if (words
        .box()
        .kind(topic.id())
        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
        .isPresent()) {
      return words
          .box()
          .counter(topic.id())
          .text(
              table
                  .counter(Objects.requireNonNullElse(topic.holder(), viewer), topic.id())
                  .orElse(0));
    }
    return String.valueOf(count(table.markers(Pile.of(topic.holder(), Zone.BOARD)), topic.id()));
  }

  private String whereabouts(String id) {
    List<String> gained = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    for (Pile pile : words.box().piles()) {
      long more = count(now.table().row(pile), id) - count(instead.table().row(pile), id);
      if (more != 0) {
        (more > 0 ? gained : lost).add(words.in(pile));
      }
    }
    if (gained.isEmpty() && lost.isEmpty()) {
      return standing(id);
    }
    return words.card(id)
        + (gained.isEmpty() ? "" : " " + Grammar.list(gained, "and"))
        + (lost.isEmpty()
            ? ""
            : (gained.isEmpty() ? " not " : ", not ") + Grammar.list(lost, "or"));
  }

  /**
   * For a card that hasn't moved. A judgement looks at a pile's top card, and at the best of a
   * trick.
   */
  private String standing(String id) {
    return words.box().piles().stream()
        .filter(pile -> isOnTop(now, pile, id) != isOnTop(instead, pile, id))
        .findFirst()
        .map(
            pile ->
                words.card(id)
                    + (isOnTop(now, pile, id) ? " on top of " : " covered in ")
                    + words.pile(pile))
        .orElse("the standing of " + words.card(id) + " among the cards played");
  }

  private static boolean isOnTop(Side side, Pile pile, String id) {
    List<Card> row = side.table().row(pile);
    return side.table().components().rule(pile).like() != Zone.HAND
        && !row.isEmpty()
        && row.get(row.size() - 1).id().equals(id);
  }

  private static long count(List<Card> cards, String id) {
    return cards.stream().filter(card -> card.id().equals(id)).count();
  }
}
