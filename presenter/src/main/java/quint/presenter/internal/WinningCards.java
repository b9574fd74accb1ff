package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.ZoneRule;

/** Finds the cards to show off at the end of any game. Everybody has seen them. */
final class WinningCards {
  private static final int MOST_LAID_OUT = 11;
  private static final int FEWEST_LAID_OUT = 3;
  private static final int LAST_PLAYED = 5;

  private WinningCards() {}

  /**
   * What a winner has laid out or, if that is too little, the last cards that they played. A winner
   * at the screen comes first.
   */
  static List<Card> of(Transcript finished, Result result, Set<PlayerId> here) {
    return result.winners().players().stream()
        .min(Comparator.comparing(player -> !here.contains(player)))
        .map(
            winner -> {
              List<Card> laid = laidOut(finished, winner);
              int fewest = finished.rules().goalRows().isPresent() ? 1 : FEWEST_LAID_OUT;
              return laid.size() < fewest ? lastPlayed(finished, winner) : laid;
            })
        .orElse(List.of());
  }

  private static List<Card> laidOut(Transcript finished, PlayerId winner) {
    return Sight.PUBLIC.snapshot(finished.rules(), finished.table(), winner).usedPiles().stream()
        .filter(
            pile ->
                pile.look() != PileRule.Look.STACK
                    && isPublic(pile.id(), finished.rules().components()))
        .flatMap(
            pile ->
                pile.cards().stream()
                    .filter(
                        card ->
                            pile.id().holder() == winner
                                || (pile.id().holder() == null && card.owner() == winner)))
        .filter(card -> !card.isHidden() && card.host() == null)
        .limit(MOST_LAID_OUT)
        .toList();
  }

  private static List<Card> lastPlayed(Transcript finished, PlayerId winner) {
    Components box = finished.rules().components();
    List<Card> played = new ArrayList<>();
    String chosen = "";
    for (Event event : finished.events()) {
      if (event instanceof Event.Choose choice
          && choice.by() == winner
          && choice.answer() instanceof Answer.Pick pick) {
        chosen = pick.card();
      } else if (event instanceof Event.MoveCard move
          && move.card().equals(chosen)
          && !move.faceDown()
          && move.to() != null
          && isPublic(move.to().pile(), box)) {
        box.kind(chosen).map(Card::of).ifPresent(played::add);
        chosen = "";
      }
    }
    return List.copyOf(played.subList(Math.max(0, played.size() - LAST_PLAYED), played.size()));
  }

  private static boolean isPublic(Pile pile, Components box) {
    return box.rule(pile).access().seenBy() == ZoneRule.Visibility.BOTH;
  }
}
