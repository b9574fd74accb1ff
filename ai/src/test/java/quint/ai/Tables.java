package quint.ai;

import java.nio.file.Path;
import java.util.List;
import quint.effects.Packs;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.View;
import quint.saves.Positions;

/** Positions and packs for the tests. */
public final class Tables {
  public static final Packs PACKS = new Packs();
  public static final Rules ABBEY = PACKS.load("abbey").rules();

  /** Player 1 wins by playing Pilgrim at the right. */
  public static final String WIN_IN_ONE =
      """
      player1: {board: [novice, gardener, bellringer, cellarer], hand: [pilgrim, prior, abbot]}
      player2: {board: [scribe, prior]}
      """;

  private Tables() {}

  public static Transcript position(String yaml) {
    return new Positions(PACKS).parse("position", yaml, Path.of("")).transcript();
  }

  /** The view of whoever is asked next. */
  public static View asked(Transcript transcript) {
    Game game = transcript.game();
    return game.view(game.askedPlayer());
  }

  /** The transcript after a computer has answered for both seats to the end of the turn. */
  public static Transcript afterTurn(Transcript from, Computer computer) {
    var seats = List.of(computer.strategy(), computer.strategy());
    Transcript now = from.settled();
    while (now.table().turn() == from.table().turn() && now.table().winner() == null) {
      View view = asked(now);
      now = now.answered(seats.get(view.player().ordinal()).choose(view));
    }
    return now;
  }

  public static List<String> spelled(List<Card> cards) {
    return cards.stream().map(Card::toString).toList();
  }
}
